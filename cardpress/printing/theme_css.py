"""A theme's style.css, confined to its card."""

import re
from collections.abc import Iterator
from typing import Any

import tinycss2

from cardpress.problems import FileReport

_OUTSIDE = re.compile(
    r"(^|[\s>+~(])(html|body|:root|\.slot|\.sheet|\.face|\.words)(?![\w-])|^[+~]|&"
)
_LOADS = {"url", "src", "image", "image-set", "-webkit-image-set"}


def confine(css: str, scope: str, file: FileReport) -> str:
    """The same rules, each under the selector `scope`."""

    def reaches_outside(node: Any, what: str, remedy: str) -> None:
        file.error(node.source_line, f"{what} reaches outside the card. {remedy}", "outside-card")

    def invalid(node: Any) -> None:
        file.error(node.source_line, 'this is not a plain CSS rule. Write "selector { a: b; }".')

    rules = []
    for rule in tinycss2.parse_stylesheet(css, skip_comments=True, skip_whitespace=True):
        if rule.type == "at-rule":
            reaches_outside(
                rule, f"@{rule.at_keyword}", "Use plain rules, and theme.yaml for fonts."
            )
            continue
        if rule.type == "error" or any(token.type == "error" for token in _walk(rule.prelude)):
            invalid(rule)
            continue
        selectors = [""]
        for token in rule.prelude:
            if token == ",":
                selectors.append("")
            else:
                selectors[-1] += token.serialize()
        if any(_OUTSIDE.search(selector.strip()) or not selector.strip() for selector in selectors):
            reaches_outside(rule, "this selector", "Style only .card and the parts inside it.")
        declarations = []
        for part in tinycss2.parse_blocks_contents(rule.content, True, True):
            tokens = list(_walk(part.value)) if part.type == "declaration" else None
            if tokens is None or any(token.type in ("error", "{} block") for token in tokens):
                invalid(part)
            elif any(t.type == "url" or getattr(t, "lower_name", "") in _LOADS for t in tokens):
                reaches_outside(part, "loading a file", "Put pictures in the theme's SVG files.")
            elif part.lower_name == "position" and "fixed" in part.serialize().lower():
                reaches_outside(part, '"position: fixed"', 'Use "position: absolute".')
            elif part.important:
                file.error(part.source_line, "a theme's rules already win. Remove !important.")
            else:
                declarations.append(part.serialize())
        confined = ",".join(f"{scope} {selector.strip()}" for selector in selectors)
        rules.append(f"{confined}{{{';'.join(declarations)}}}")
    return "\n".join(rules)


def _walk(tokens: list[Any]) -> Iterator[Any]:
    waiting = list(tokens)
    while waiting:
        token = waiting.pop()
        yield token
        waiting += getattr(token, "arguments", None) or getattr(token, "content", None) or []
