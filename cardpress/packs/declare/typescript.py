"""The browser's types for a pack, written from the dataclasses. See schemas/pack.d.ts."""

from collections.abc import Mapping
from dataclasses import MISSING, fields
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, get_args, get_origin

from cardpress.packs.contents import Item, Traits
from cardpress.packs.declare.export import PYTHON_ONLY, camel_case
from cardpress.packs.model import BingoSettings, Pack, Pattern, PrintChoices

_NAMES = {str: "string", Path: "string", int: "number", bool: "boolean", NoneType: "null"}


def _type(hint: Any) -> str:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is UnionType:
        return " | ".join(map(_type, parts))
    if origin is tuple:
        return f"Array<{_type(parts[0])}>"
    if origin is Mapping:
        return f"Record<string, {_type(parts[1])}>"
    return "any" if hint in (Any, object) else _NAMES.get(hint, hint.__name__)


def pack_types() -> str:
    lines = ["// Written by `make generated` from the dataclasses in cardpress/packs."]
    for model in (Item, Pattern, Traits, Pack):
        lines += ["", f"export interface {model.__name__} {{"]
        parts = (Pack, BingoSettings, PrintChoices) if model is Pack else (model,)
        for field in (field for part in parts for field in fields(part)):
            if field.name not in PYTHON_ONLY:
                # An item leaves its empty fields out.
                required = field.default is field.default_factory is MISSING
                optional = "?" if model is Item and not required else ""
                written = _type(field.type).removesuffix(" | null" * bool(optional))
                lines.append(f"  {camel_case(field.name)}{optional}: {written};")
        lines += ["  traits: Traits;"] * (model is Pack) + ["}"]
    return "\n".join(lines) + "\n"
