"""Finds CSS that could fix an element to the window, and so take it off its card."""

from typing import Any

import tinycss2


def leaves_its_place(style: str) -> bool:
    """Whether a style attribute could fix its element to the window."""
    parts = tinycss2.parse_blocks_contents(style, True, True)
    return any(part.type == "declaration" and may_be_fixed(part) for part in parts)


def may_be_fixed(declaration: Any) -> bool:
    """Only a plain word shows what a position is: var() and its like could stand for anything."""
    return declaration.lower_name == "position" and any(
        token.type != "whitespace" and (token.type != "ident" or token.lower_value == "fixed")
        for token in declaration.value
    )
