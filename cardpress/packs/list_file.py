"""The keys of a pack whose words are in a list: one set of them, or one for each week.

Twin: js/draft/list-file.js.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from cardpress.packs import keys
from cardpress.packs.declare.list_keys import LIST_KEYS
from cardpress.packs.dialects import size
from cardpress.packs.document import Node
from cardpress.packs.kinds.words import FILE_NAME
from cardpress.packs.lists import read_list, shortened_title, words_node
from cardpress.packs.lists.header import same_name
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.parts import Part, chosen, joined, parts_by
from cardpress.packs.model import Course
from cardpress.packs.picture_files import EarlierFile
from cardpress.packs.text import clean
from cardpress.problems import FileReport, Refusal, quoted


@dataclass(frozen=True)
class Asked:
    """What the options of these names say about a list."""

    columns: str = ""
    encoding: str = ""
    where: str = ""
    language: str = ""


@dataclass(frozen=True)
class Written:
    """One pack's keys, with its words written out."""

    id: str
    keys: dict[str, Node]
    # The file that the words' lines are in, if it is not the pack's.
    list_file: Path | None = None
    course: Course | None = None
    line: int | None = 1


def named_list(given: Mapping[str, Node], file: FileReport) -> Path | None:
    """The file that `words` names."""
    node = given.get("words", Node(""))
    if not isinstance(node.value, str) or not re.fullmatch(FILE_NAME, name := clean(node.value)):
        return None
    folder = file.path.parent
    path = folder / name.replace("\\", "/")
    try:
        is_inside = path.resolve().is_relative_to(folder.resolve()) and not re.search(
            r"^[/\\]|(^|[/\\])\.\.[/\\]", name
        )
        exists = isinstance(file, EarlierFile) or path.is_file()
    except (OSError, RuntimeError, ValueError):
        is_inside, exists = True, False
    if not is_inside:
        message = f"{quoted(name)} is outside the pack's folder. Put the list in it, or below it."
        raise file.refuse(node.line, message, "unsafe")
    if not exists:
        message = f"there is no list {quoted(name)}. Put it beside the pack, or correct its name."
        raise file.refuse(node.line, message)
    return path


def from_list(file: FileReport, asked: Asked) -> list[Written]:
    """A list that has no pack file."""
    return _written({}, {}, file, file, asked)


def from_pack_file(
    given: dict[str, Node], file: FileReport, asked: Asked, list_bytes: bytes | None = None
) -> list[Written]:
    own = {name: node for name, node in given.items() if name not in LIST_KEYS}
    about = {name: node for name, node in given.items() if name in LIST_KEYS and node.value}
    if path := named_list(given, file):
        values = keys.read_keys(Node(about), LIST_KEYS, file)
        if len(values) < len(about):
            file.stop_on_errors()
        columns = ",".join(values.get("columns", ()))
        try:
            ListOptions.parse(columns)
        except Refusal as refusal:
            message = refusal.problems[0].message.replace("--columns", '"columns"')
            raise file.refuse(about["columns"].line, message) from None
        language = asked.language or str(given.get("language", Node("")).value)
        asked = replace(asked, columns=asked.columns or columns, language=language)
        list_file = type(file)(path, file.report)
        if isinstance(list_file, EarlierFile):
            list_file.data = list_bytes
        return _written(own, values, file, list_file, asked)
    for name, node in about.items():
        file.error(node.line, f'"{name}" is for a list file. Add one, as in "words: year.xlsx".')
    if asked.where:
        raise file.refuse(None, "--where is for a list, and this pack has none. Leave it out.")
    if asked.columns:
        file.warn(None, "--columns is for lists, and this is a pack. Leave the option out.")
    return [Written(file.path.stem, own)]


def _conditions(where: str) -> list[tuple[str, str]]:
    pairs = (one.partition("=") for one in where.split(";") if one)
    return [(clean(name), clean(value)) for name, _, value in pairs]


def _written(
    own: dict[str, Node],
    values: Mapping[str, str],
    file: FileReport,
    list_file: FileReport,
    asked: Asked,
) -> list[Written]:
    each = values.get("each", "")
    # An option takes the place of the pack's condition on the same column.
    options = [(name or each, value) for name, value in _conditions(asked.where)]
    kept = [
        (name, value)
        for name, value in _conditions(values.get("where", ""))
        if not any(same_name(name, other) for other, _ in options)
    ]
    names = (*(name for name, _ in kept + options), *[each] * bool(each))
    how = replace(ListOptions.parse(asked.columns, asked.encoding), asked=names)
    title, entries = read_list(list_file, how, asked.language)
    if list_file is file:
        own = {"title": Node(title, 1)}

    stem, weeks = file.path.stem, []
    picked: list[Part] = []
    # The weeks come last, as their numbers may start again in each term.
    for name, value in sorted(kept + options, key=lambda one: same_name(one[0], each or "Week")):
        found = chosen(parts_by(name, entries, list_file), value, list_file)
        entries = joined(found).entries
        if each and same_name(name, each):
            weeks = found
        if (name, value) in options:
            picked.append(joined(found))

    def pack(parts: list[Part], words: Node, course: Course | None = None) -> Written:
        id = "-".join([stem, *(part.key for part in parts)])
        if list_file is file:
            return Written(id, _named(own, parts) | {"words": words})
        words = Node(words.value, own["words"].line)
        return Written(id, _named(own, parts) | {"words": words}, list_file.path, course)

    is_asked = any(same_name(name, each) for name, _ in options)
    if not each or (is_asked and (len(weeks) > 1 or len(picked) > 1)):
        return [pack(picked, words_node(entries))]
    weeks = weeks or parts_by(each, entries, list_file)
    if len(weeks) > size("most_weeks"):
        message = f'"each" would make {len(weeks):,} packs, over the limit of {size("most_weeks")}.'
        raise file.refuse(own["words"].line, f"{message} Name a column such as Week.", "limit")
    title = clean(str(own.get("title", Node("")).value))
    last = max(week.number for week in weeks)
    return [
        pack(
            [week] if is_asked else [*picked, week],
            words_node(week.entries),
            Course(
                stem, title, week.label, week.number if week.key[:1].isdigit() else last + at, each
            ),
        )
        for at, week in enumerate(weeks, 1 - sum(one.key[:1].isdigit() for one in weeks))
    ]


def _named(own: dict[str, Node], parts: list[Part]) -> dict[str, Node]:
    """The title names the week, and the week's topic is the subtitle if there is no other."""
    title = own.get("title", Node(""))
    if not parts or not title.value or not isinstance(title.value, str):
        return own
    text = f"{clean(title.value)}: {', '.join(part.name for part in parts)}"
    named = own | {"title": Node(shortened_title(text), title.line)}
    if parts[-1].topic and not own.get("subtitle", Node("")).value:
        named["subtitle"] = Node(shortened_title(parts[-1].topic), title.line)
    return named
