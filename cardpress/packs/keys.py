"""Typed keys. Each declaration both reads a value and describes it in JSON Schema."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from cardpress.packs import limits
from cardpress.packs.document import Node, stop_flood
from cardpress.packs.text import clean
from cardpress.problems import FileReport, quoted

Schema = dict[str, Any]
# An editor types `7` as a number and `yes` as true, where the reader sees text.
ANY_SCALAR: Schema = {"type": ["string", "number", "boolean"]}
YES = ("yes", "true", "on")
NO = ("no", "false", "off")


class Wrong(ValueError):
    """A value that its key cannot take. The message follows the key's name."""


@dataclass(frozen=True)
class Key:
    help: str
    parse: Callable[[Node], Any]
    schema: Schema
    required: bool = False


def scalar(node: Node, most: int = limits.ENTRY_CHARACTERS) -> str:
    if not isinstance(node.value, str):
        raise Wrong("takes one value. If it holds a colon or brackets, put it in quotes.")
    text = clean(node.value)
    if len(text) > most:
        raise Wrong(f"is over the limit of {most:,} characters. Shorten it.")
    return text


def text(help: str, most: int = limits.ENTRY_CHARACTERS, required: bool = False) -> Key:
    return Key(help, lambda node: scalar(node, most), {**ANY_SCALAR, "maxLength": most}, required)


def matching(help: str, pattern: str, example: str) -> Key:
    def parse(node: Node) -> str:
        value = scalar(node)
        if not re.fullmatch(pattern, value, re.ASCII):
            raise Wrong(f"cannot be {quoted(value)}. Write it like {example}.")
        return value

    return Key(help, parse, {**ANY_SCALAR, "pattern": f"^(?:{pattern})$"})


def whole(help: str, low: int, high: int, required: bool = False) -> Key:
    def parse(node: Node) -> int:
        value = scalar(node)
        if not re.fullmatch(r"-?([0-9]+|[0-9]{1,3}(,[0-9]{3})+)(\.0+)?", value) or not (
            low <= (number := int(value.replace(",", "").partition(".")[0])) <= high
        ):
            raise Wrong(f"cannot be {quoted(value)}. Use a whole number from {low:,} to {high:,}.")
        return number

    return Key(help, parse, {"type": "integer", "minimum": low, "maximum": high}, required)


def choice(help: str, *options: str | int, required: bool = False) -> Key:
    by_text = {str(option): option for option in options}

    def parse(node: Node) -> str | int:
        value = scalar(node)
        if value.lower() not in by_text:
            raise Wrong(f"cannot be {quoted(value)}. Use {either(by_text)}.")
        return by_text[value.lower()]

    return Key(help, parse, {"enum": list(options)}, required)


def yes_no(help: str) -> Key:
    def parse(node: Node) -> bool:
        value = scalar(node)
        if value.lower() not in YES + NO:
            raise Wrong(f"cannot be {quoted(value)}. Use yes or no.")
        return value.lower() in YES

    return Key(help, parse, {"enum": ["yes", "no", True, False]})


def list_of(help: str, each: Key) -> Key:
    """A YAML list, or one line with commas."""

    def parse(node: Node) -> tuple[Any, ...]:
        if isinstance(node.value, list):
            return tuple(each.parse(part) for part in node.value)
        return tuple(each.parse(Node(part)) for part in scalar(node).split(",") if part.strip())

    return Key(help, parse, {"anyOf": [{"type": "array", "items": each.schema}, ANY_SCALAR]})


def section(help: str, schema: Schema) -> Key:
    """A value that its own reader takes apart."""
    return Key(help, lambda node: node, schema)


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
                values[name] = keys[name].parse(child)
            except Wrong as wrong:
                file.error(child.line, f'"{name}" {wrong}')
    for name, key in keys.items():
        absent = name not in node.value or node.value[name].value == ""
        if key.required and (absent or values.get(name) == ""):
            file.error(node.line, f'"{name}" is missing. Add it: {key.help}')
    return values


def object_schema(keys: Mapping[str, Key]) -> Schema:
    return {
        "type": "object",
        "properties": {name: {"description": k.help, **k.schema} for name, k in keys.items()},
        "required": [name for name, key in keys.items() if key.required],
        "additionalProperties": False,
    }
