"""From a file to a checked Pack."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import permutations
from pathlib import Path
from typing import cast

from cardpress.packs import keys, limits
from cardpress.packs.auto_pattern import settle_pattern
from cardpress.packs.contents import Item
from cardpress.packs.declare.prize_keys import settle_prizes
from cardpress.packs.declare.settings import GRID_KEYS, SETTINGS
from cardpress.packs.document import Node, parse_yaml
from cardpress.packs.grid import is_short, settle_grid
from cardpress.packs.kinds import all_kinds
from cardpress.packs.markup import with_markup
from cardpress.packs.model import Pack
from cardpress.packs.picture_files import PICTURE_HELP, EarlierFile, find_picture
from cardpress.packs.spoken import Speech
from cardpress.packs.text import checked_encoding, decode, read_bytes
from cardpress.problems import FileReport, Report

PACK_TYPES = (".yaml", ".yml")


def load_pack(
    path: Path | str,
    report: Report | None = None,
    overrides: Mapping[str, str] | None = None,
    *,
    columns: str = "",
    encoding: str = "",
    for_deck: bool = False,
) -> Pack:
    """Read a pack file or a list.

    `overrides` replaces keys, written as in a pack file. `columns` and `encoding` say how to read
    a list, as the options do. A pack read `for_deck` need not fill a bingo card. Warnings go to
    `report`, and errors are raised together as a Refusal.
    """
    file = FileReport(Path(path), Report() if report is None else report)
    root = None
    if file.path.suffix.lower() in PACK_TYPES:
        root = parse_yaml(decode(read_bytes(file), file, checked_encoding(encoding)), file)
    if root is None or isinstance(root.value, list):
        from cardpress.packs.lists import read_list

        file.stop_on_errors()
        root = read_list(file, columns, encoding)
    elif columns:
        file.warn(None, "--columns is for lists, and this is a pack. Leave the option out.")
    if not isinstance(root.value, dict):
        raise file.refuse(
            root.line,
            'a pack is made of keys. Start with "title:" and "words:", or save a list as .txt.',
        )
    given = root.value | {key: Node(value) for key, value in (overrides or {}).items()}
    for one, other in permutations(("pattern", "stages")):
        if overrides and one in overrides and other not in overrides:
            given.pop(other, None)
    own_free = root.value.get("free", Node("no")).value
    if given.get("free") == Node("yes") and str(own_free).lower() not in ("", *keys.NO):
        given["free"] = Node(own_free)  # Turning the free square on keeps the pack's text for it.
    return _settle(Node(given, root.line), file, for_deck)


def _with_sayings(
    items: tuple[Item, ...], sayings: tuple[str, ...], line: int | None, file: FileReport
) -> tuple[Item, ...]:
    if not sayings:
        return items
    if len(sayings) != len(items):
        raise file.refuse(
            line, f"there are {len(sayings)} sayings for {len(items)} items. Give one for each."
        )
    return tuple(replace(item, sentence=said) for item, said in zip(items, sayings, strict=True))


def earlier_pack(source: bytes | Mapping[str, object], path: Path) -> Pack:
    """The pack that `path` would hold with these bytes or keys. Its pictures need not exist."""
    file = EarlierFile(path, Report())
    if isinstance(source, bytes) and len(source) > limits.FILE_BYTES:
        raise file.refuse(None, "this file is too large.")
    root = (
        parse_yaml(decode(source, file, ""), file) if isinstance(source, bytes) else _node(source)
    )
    if not isinstance(root.value, dict):
        raise file.refuse(root.line, 'a pack is made of keys. Start with "title:".')
    return _settle(root, file, False)


def _node(plain: object) -> Node:
    """The reverse of `Node.plain`."""
    if isinstance(plain, Mapping):
        return Node({name: _node(part) for name, part in plain.items()})
    return Node(list(map(_node, plain)) if isinstance(plain, list) else str(plain))


def _settle(root: Node, file: FileReport, for_deck: bool) -> Pack:
    given = cast(dict[str, Node], root.value)
    unread = dict.fromkeys(all_kinds(), keys.section("", {}))
    found = keys.read_keys(root, SETTINGS | unread, file)
    values = {name: found[name] for name in SETTINGS if found.get(name, "") != ""}
    lines = {key: node.line for key, node in given.items() if node.line}
    kinds = [key for key in given if key in all_kinds()]
    if not kinds:
        raise file.refuse(
            root.line, f"this pack has nothing for its squares. Add {keys.either(all_kinds())}."
        )
    kind = kinds[0]
    if len(kinds) > 1:
        raise file.refuse(
            lines.get(kinds[1]),
            f'a pack has one kind, and this one already has "{kind}". Keep one.',
        )

    # The kind reports apart, so that a wrong key elsewhere does not hide its problems.
    inner = type(file)(file.path, file.report)
    with file.report.collecting():
        contents = all_kinds()[kind].read(given[kind], inner, Speech(values.get("language", "en")))
    file.errors += inner.errors
    if inner.errors or any(
        given.get(k, Node("")).value and k not in found for k in ("grid", "free")
    ):
        file.stop_on_errors()
    prize_settings, prize_lines = settle_prizes(values, given, file)
    usual = all_kinds()[kind].DEFAULTS
    settings = (
        keys.defaults(SETTINGS)
        | {name: SETTINGS[name].parse(Node(str(value))) for name, value in usual.items()}
        | values
        | prize_settings
    )
    if "logo" in values:
        remedy = f"Use {PICTURE_HELP}."
        settings["logo"] = find_picture(values["logo"], lines.get("logo"), file, remedy)
    places = {**lines, "items": given[kind].line or 1}
    grid_file = FileReport(file.path, Report()) if for_deck else file
    grid = settle_grid(contents, all_kinds()[kind].TRAITS, settings, values, places, grid_file)
    file.stop_on_errors()

    items = _with_sayings(contents.items, values.get("sayings", ()), lines.get("sayings"), file)
    if settings["markup"]:
        items = tuple(map(with_markup, items))
    if contents.by_column and grid.header and not grid_file.errors:
        each = len(items) // grid.columns
        items = tuple(
            replace(item, call=f"{grid.header[index // each]} {item.call}")
            for index, item in enumerate(items)
        )
    pack = Pack(
        id=file.path.stem,
        kind=kind,
        items=items,
        rows=grid.rows,
        columns=grid.columns,
        free=grid.free,
        header=grid.header,
        variant=contents.variant,
        by_column=contents.by_column,
        tickets=kind == "tickets",
        path=file.path,
        lines=lines | prize_lines,
        options=contents.options,
        written={name: node.plain() for name, node in given.items() if node.value != ""},
        **{name: value for name, value in settings.items() if name not in GRID_KEYS},
    )
    return settle_pattern(pack, values, is_short(contents, settings, values))
