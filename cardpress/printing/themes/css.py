"""A theme's style.css, confined to its card."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import tinycss2

from cardpress.printing.fixed_position import may_be_fixed
from cardpress.problems import FileReport

_OUTSIDE = re.compile(
    r"(^|[\s>+~(])(html|body|:root|\.slot|\.sheet|\.face|\.words)(?![\w-])|^[+~]|&"
)
_LOADS = {"url", "src", "image", "image-set", "-webkit-image-set"}
_MOST_DEPTH = 100
# Its selectors, and its declarations as text.
_Rule = tuple[list[str], str]
# A line, a message and the name of a check, as FileReport.error takes them.
_Fault = tuple[int, str, str]


def confine(css: str, scope: str, file: FileReport) -> str:
    """The same rules, each under the selector `scope`."""
    rules, faults = _read(css)
    for fault in faults:
        file.error(*fault)
    confined = "\n".join(
        ",".join(f"{scope} {selector}" for selector in selectors) + f"{{{declarations}}}"
        for selectors, declarations in rules
    )
    # An escape can name a lone surrogate, which a browser reads as the replacement character.
    return re.sub("[\ud800-\udfff]", "\ufffd", confined)


@lru_cache(maxsize=128)
def _read(css: str) -> tuple[list[_Rule], list[_Fault]]:
    """Cached, since a parent's sheet is read for each of its children."""
    rules: list[_Rule] = []
    faults: list[_Fault] = []

    def note(node: Any, message: str, check: str = "invalid") -> None:
        faults.append((node.source_line, message, check))

    def reaches_outside(node: Any, what: str, remedy: str) -> None:
        note(node, f"{what} reaches outside the card. {remedy}", "outside-card")

    def invalid(node: Any) -> None:
        note(node, 'this is not a plain CSS rule. Write "selector { a: b; }".')

    try:
        sheet = tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True)
    except ValueError:
        digits = re.search(r"\d{600}", css)
        line = css.count("\n", 0, digits.start() if digits else 0) + 1
        return [], [(line, "this number is too long. Shorten it.", "limit")]
    for rule in sheet:
        if rule.type == "at-rule":
            reaches_outside(
                rule, f"@{rule.at_keyword}", "Use plain rules, and theme.yaml for fonts."
            )
            continue
        if rule.type == "error" or any(_is_broken(token) for token, _ in _walk(rule.prelude)):
            invalid(rule)
            continue
        if any(depth > _MOST_DEPTH for _, depth in _walk([*rule.prelude, *rule.content])):
            message = f"brackets are nested over the limit of {_MOST_DEPTH} levels. Flatten them."
            note(rule, message, "limit")
            continue
        selectors = _selectors(rule.prelude)
        if any(_OUTSIDE.search(selector) or not selector for selector in selectors):
            reaches_outside(rule, "this selector", "Style only .card and the parts inside it.")
        declarations = []
        for part in tinycss2.parse_blocks_contents(rule.content, True, True):
            tokens = [t for t, _ in _walk(part.value)] if part.type == "declaration" else None
            if tokens is None or any(_is_broken(t) or t.type == "{} block" for t in tokens):
                invalid(part)
            elif any(t.type == "url" or getattr(t, "lower_name", "") in _LOADS for t in tokens):
                reaches_outside(part, "loading a file", "Put pictures in the theme's SVG files.")
            elif may_be_fixed(part):
                reaches_outside(part, 'this "position"', 'Write "absolute" or "relative".')
            elif part.important:
                note(part, "a theme's rules already win. Remove !important.")
            else:
                declarations.append(part.serialize())
        rules.append((selectors, ";".join(declarations)))
    return rules, faults


def _is_broken(token: Any) -> bool:
    # A lone backslash would escape the bracket that is written after it.
    return bool(token.type == "error" or token == "\\")


def _selectors(prelude: list[Any]) -> list[str]:
    selectors: list[list[Any]] = [[]]
    for token in prelude:
        if token == ",":
            selectors.append([])
        elif selectors[-1] or token.type != "whitespace":
            selectors[-1].append(token)
    for tokens in selectors:
        while tokens and tokens[-1].type == "whitespace":
            tokens.pop()
    return [tinycss2.serialize(tokens) for tokens in selectors]


def _walk(tokens: list[Any]) -> Iterator[tuple[Any, int]]:
    """Every token, with the number of brackets around it."""
    waiting = [(token, 0) for token in tokens]
    while waiting:
        token, depth = waiting.pop()
        yield token, depth
        inside = getattr(token, "arguments", None) or getattr(token, "content", None) or []
        waiting += ((inner, depth + 1) for inner in inside)
