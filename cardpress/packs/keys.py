"""The types of key. A declaration reads a value, and describes it to editors and the browser.

js/draft/keys.js has a reader for each `type` here.
"""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, Literal, TypedDict, Unpack

from cardpress.packs import limits
from cardpress.packs.document import Node, stop_flood
from cardpress.packs.text import clean
from cardpress.problems import FileReport, quoted

Schema = dict[str, Any]
# An editor types `7` as a number and `yes` as true, where the reader sees text.
ANY_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
YES = ("yes", "true", "on")
NO = ("no", "false", "off")
WHOLE = r"-?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)(\.0+)?"


class Wrong(ValueError):
    """A value that its key cannot take. The message follows the key's name."""


class Use(TypedDict, total=False):
    """What any key may say beside its type."""

    required: bool
    # Written as in a pack file.
    default: str | int | bool
    # A key beside it that cannot be set as well.
    instead_of: str
    # It is an option too: of `print`, or of every command that deals a batch.
    flag: Literal["print", "batch"]
    # The part of the maker's form that has its control. make.html lays out "own" ones itself.
    form: Literal["heading", "grid", "look", "game", "more", "own"]
    # What the control starts with, if not the default.
    start: str | int | bool
    # The control has a placeholder, which is `key-NAME-hint` in the catalog.
    hint: bool
    # Parts of the rule that are tighter in the browser.
    in_browser: Mapping[str, object]


@dataclass(frozen=True)
class Key:
    help: str
    parse: Callable[[Node], Any]
    schema: Schema
    # The reader's name in js/draft/keys.js, and the limits or choices that it goes by.
    type: str = ""
    rule: Mapping[str, Any] = field(default_factory=dict)
    use: Use = field(default_factory=lambda: Use())


def scalar(node: Node, most: int = limits.ENTRY_CHARACTERS) -> str:
    if not isinstance(node.value, str):
        raise Wrong("takes one value. If it holds a colon or brackets, put it in quotes.")
    text = clean(node.value)
    if len(text) > most:
        raise Wrong(f"is over the limit of {most:,} characters. Shorten it.")
    return text


def text(help: str, most: int = limits.ENTRY_CHARACTERS, **use: Unpack[Use]) -> Key:
    schema = {**ANY_SCALAR, "maxLength": most}
    return Key(help, lambda node: scalar(node, most), schema, "text", {"most": most}, use)


def matching(help: str, pattern: str, example: str, **use: Unpack[Use]) -> Key:
    def parse(node: Node) -> str:
        value = scalar(node)
        if not re.fullmatch(pattern, value, re.ASCII):
            raise Wrong(f"cannot be {quoted(value)}. Write it like {example}.")
        return value

    schema = {**ANY_SCALAR, "pattern": f"^(?:{pattern})$"}
    return Key(help, parse, schema, "text", {"pattern": pattern}, use)


def whole(help: str, low: int, high: int, **use: Unpack[Use]) -> Key:
    def parse(node: Node) -> int:
        value = scalar(node)
        if not re.fullmatch(WHOLE, value) or not (
            low <= (number := int(value.replace(",", "").partition(".")[0])) <= high
        ):
            raise Wrong(f"cannot be {quoted(value)}. Use a whole number from {low:,} to {high:,}.")
        return number

    schema = {"type": "integer", "minimum": low, "maximum": high}
    return Key(help, parse, schema, "whole", {"low": low, "high": high}, use)


def choice(help: str, *options: str | int, **use: Unpack[Use]) -> Key:
    by_text = {str(option): option for option in options}

    def parse(node: Node) -> str | int:
        value = scalar(node)
        if value.lower() not in by_text:
            raise Wrong(f"cannot be {quoted(value)}. Use {either(by_text)}.")
        return by_text[value.lower()]

    return Key(help, parse, {"enum": list(options)}, "choice", {"choices": options}, use)


def yes_no(help: str, **use: Unpack[Use]) -> Key:
    def parse(node: Node) -> bool:
        value = scalar(node)
        if value.lower() not in YES + NO:
            raise Wrong(f"cannot be {quoted(value)}. Use yes or no.")
        return value.lower() in YES

    return Key(help, parse, {"enum": ["yes", "no", True, False]}, "yes_no", {}, use)


def any_of(help: str, *options: Key, expected: str = "", **use: Unpack[Use]) -> Key:
    """A value of the first type that takes it. `expected`, or the last type, explains a refusal."""

    def parse(node: Node) -> Any:
        for option in options if expected else options[:-1]:
            with suppress(Wrong):
                return option.parse(node)
        if expected:
            raise Wrong(f"cannot be {quoted(scalar(node))}. Use {expected}.")
        return options[-1].parse(node)

    schema = {"anyOf": [option.schema for option in options]}
    return Key(help, parse, schema, "any_of", {"options": options}, use)


def list_of(help: str, each: Key, **use: Unpack[Use]) -> Key:
    """A YAML list, or one line with commas."""

    def parse(node: Node) -> tuple[Any, ...]:
        if isinstance(node.value, list):
            return tuple(each.parse(part) for part in node.value)
        parts = filter(str.strip, scalar(node).split(","))
        return tuple(each.parse(Node(part, node.line)) for part in parts)

    schema = {"anyOf": [{"type": "array", "items": each.schema}, ANY_SCALAR]}
    return Key(help, parse, schema, "list", {"each": each}, use)


def group(help: str, keys: Mapping[str, Key], **use: Unpack[Use]) -> Key:
    """Keys of its own. `read_keys` reads them to a dict, in a list too."""
    return Key(help, lambda node: node, object_schema(keys), "group", {"keys": keys}, use)


def section(help: str, schema: Schema) -> Key:
    """A value that its own reader takes apart."""
    return Key(help, lambda node: node, schema)


def defaults(keys: Mapping[str, Key]) -> dict[str, Any]:
    return {
        name: key.parse(Node(str(key.use["default"])))
        for name, key in keys.items()
        if "default" in key.use
    }


def either(options: Iterable[object]) -> str:
    *first, last = map(str, options)
    return f"{', '.join(first)} or {last}" if first else last


def did_you_mean(name: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    names = list(known)
    close = get_close_matches(name[:60], names, n=1)
    return f'Did you mean "{close[0]}"?' if close else f"Use {either(names)}."


def read_keys(node: Node, keys: Mapping[str, Key], file: FileReport) -> dict[str, Any]:
    """The values that are present and right. Every other one is reported."""
    if not isinstance(node.value, dict):
        raise file.refuse(
            node.line, f'expected "key: value" pairs here. Use the keys {", ".join(keys)}.'
        )
    values = {}
    for name, child in node.value.items():
        stop_flood(file, child.line)
        if name not in keys:
            file.error(child.line, f"unknown key {quoted(name)}. {did_you_mean(name, keys)}")
        elif child.value != "":
            try:
                values[name] = _read(keys[name], child, file)
            except Wrong as wrong:
                file.error(child.line, f'"{name}" {wrong}')
    for name, key in keys.items():
        absent = name not in node.value or node.value[name].value == ""
        if key.use.get("required") and (absent or values.get(name) == ""):
            file.error(node.line, f'"{name}" is missing. Add it: {key.help}')
        if name in values and (other := key.use.get("instead_of")) in values:
            file.error(node.line, f'"{other}" and "{name}" are both set. Keep one.')
    return values


def read_with_defaults(node: Node, keys: Mapping[str, Key], file: FileReport) -> dict[str, Any]:
    """The values, with the default of each that is left out. Refuses if any is wrong."""
    given = read_keys(node, keys, file)
    file.stop_on_errors()
    return defaults(keys) | given


def _read(key: Key, node: Node, file: FileReport) -> Any:
    if key.type == "group":
        return read_keys(node, key.rule["keys"], file)
    if key.type == "list" and key.rule["each"].type == "group":
        return tuple(_read(key.rule["each"], part, file) for part in key.parse(node))
    return key.parse(node)


def object_schema(keys: Mapping[str, Key]) -> Schema:
    def described(key: Key) -> Schema:
        default = {"default": key.use["default"]} if "default" in key.use else {}
        return {"description": key.help, **default, **key.schema}

    return {
        "type": "object",
        "properties": {name: described(key) for name, key in keys.items()},
        "required": [name for name, key in keys.items() if key.use.get("required")],
        "additionalProperties": False,
    }
