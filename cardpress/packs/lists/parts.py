"""A list's weeks or other parts, and the ones that `where` asks for. Twin: js/lists/parts.js."""

import re
from dataclasses import dataclass, replace

from cardpress.packs.dialects import pattern, rewrite, size
from cardpress.packs.list_messages import refusal, warn
from cardpress.packs.lists.entries import Entry
from cardpress.packs.lists.header import same_name
from cardpress.packs.lists.rows import mostly
from cardpress.problems import FileReport


@dataclass(frozen=True)
class Part:
    # "Week 6: silent k" has the name "Week 6" and the topic "silent k".
    label: str
    name: str
    topic: str
    # Its own number, or else its place. 0 for one such as "Review" among numbered ones.
    number: int
    # What tells it from the others in an address: "6", "6a" or "review".
    key: str
    entries: list[Entry]
    # Its index among all the parts.
    place: int = 0


def weeks_of(entries: list[Entry]) -> list[Part]:
    """Empty unless there are several."""
    weeks = _parts(entries, _week_labels(entries), "Week")
    return weeks if len(weeks) > 1 else []


def parts_by(name: str, entries: list[Entry], file: FileReport) -> list[Part]:
    labels = labels_under(name, entries)
    if not any(labels):
        names = _column_names(entries)
        code = "list-no-such-name" if names else "list-no-weeks"
        raise refusal(file, None, code, text=name, choices=_listed(names))
    lost = [entry for entry, label in zip(entries, labels, strict=True) if not label]
    if lost and pattern("week_header").match(name):
        warn(file, lost[0].line, "list-in-no-week", text=lost[0].text.text, count=len(lost))
    return _parts(entries, labels, name)


def _column_names(entries: list[Entry]) -> list[str]:
    return list(dict.fromkeys(name for entry in entries for name in entry.place.cells))


def labels_under(name: str, entries: list[Entry]) -> list[str]:
    """Each entry's cell in the column of that name, or else what the name can stand for."""
    weeks = _week_labels(entries)
    if pattern("week_header").match(name) and any(weeks):
        return weeks
    if same := [one for one in _column_names(entries) if same_name(one, name)]:
        return [entry.place.cells.get(same[0], "") for entry in entries]
    terms, groups = [e.place.term for e in entries], [e.place.group for e in entries]
    if pattern("term_header").match(name):
        return terms if any(terms) else groups
    if any(name.lower() in label.lower().split(" ") for label in set(weeks)):
        return weeks
    is_general = any(pattern(f"{one}_header").match(name) for one in ("week", "unit", "group"))
    return groups if is_general else [""] * len(entries)


def _week_labels(entries: list[Entry]) -> list[str]:
    """Where the weeks start again each term, the term is part of their names."""
    places = [entry.place for entry in entries]
    pairs = {(place.term, place.week) for place in places if place.week}
    numbered = {(term, _numbered(week, "week_number")[1] or week) for term, week in pairs}
    start_again = len({number for _, number in numbered}) < len(numbered)
    return [f"{p.term}, {p.week}" if start_again and p.term and p.week else p.week for p in places]


def _numbered(label: str, way: str) -> tuple[str, str, str]:
    """What stands before a label's number, that number with any letter, and the label up to it."""
    found = pattern(way).match(label)
    return (found[1] or "", found[2].lower(), found[0]) if found else (label, "", label)


def _parts(entries: list[Entry], labels: list[str], noun: str) -> list[Part]:
    """`noun` makes "Week 6" of a tab that is called "6"."""
    distinct = list(dict.fromkeys(filter(None, labels)))
    has_weeks = mostly(map(pattern("week_number").match, distinct), 1 / 2)
    way = "week_number" if has_weeks else "unit_number"
    same: dict[tuple[str, str], Part] = {}
    by_label = {}
    for label in distinct:
        before, key, name = _numbered(label, way)
        topic = rewrite("week_topic", label[len(name) :])
        start = f"{noun} " if pattern("bare_week").match(label) else ""
        number = int(re.sub("[a-z]", "", key) or 0)
        part = Part(start + label, start + name, topic, number, key, [])
        by_label[label] = same.setdefault((before.lower(), key), part)
    for entry, label in zip(entries, labels, strict=True):
        if label:
            by_label[label].entries.append(entry)
    parts = list(same.values())
    keys = [part.key for part in parts if part.key]
    if len(set(keys)) < len(keys) or not mostly((part.key for part in parts), 1 / 2):
        parts = [replace(part, number=at, key=str(at)) for at, part in enumerate(parts, 1)]
    parts.sort(key=lambda part: (not part.key, part.number))
    return [replace(p, key=p.key or _as_key(p.label), place=at) for at, p in enumerate(parts)]


def _as_key(text: str) -> str:
    return "-".join(re.findall(r"[^\W_]+", text.lower()))


def chosen(parts: list[Part], value: str, file: FileReport) -> list[Part]:
    """Those that a value such as "6", "1-6", "1,3" or "Animals" names."""
    keys = set()
    for piece in [value] if _matching(parts, value) else value.split(","):
        if not (found := _matching(parts, piece.strip(" "))):
            choices = _listed([part.name for part in parts])
            raise refusal(file, None, "list-no-such-part", text=piece.strip(" "), choices=choices)
        keys |= {part.key for part in found}
    return [part for part in parts if part.key in keys]


def _matching(parts: list[Part], value: str) -> list[Part]:
    value = value.lower()
    if found := [p for p in parts if value in (p.label.lower(), p.name.lower(), p.topic.lower())]:
        return found if value else []
    if not (span := pattern("week_span").match(value)):
        return [part for part in parts if part.key == value]
    low, high = int(span[1]), int(span[2] or span[1])
    return [part for part in parts if part.key[:1].isdigit() and low <= part.number <= high]


def joined(parts: list[Part]) -> Part:
    """The parts as one, for a review. A word that several of them have is there once."""
    if len(parts) == 1:
        return parts[0]
    first_with: dict[tuple[str, str], Part] = {}
    entries = [
        entry
        for part in parts
        for entry in part.entries
        if first_with.setdefault(_square_of(entry), part) is part
    ]
    first, last = parts[0], parts[-1]
    is_run = last.place - first.place == len(parts) - 1
    rest = [_after(first, part) for part in parts[1:]]
    has_numbers = bool(re.search("[0-9]", first.name))
    name = f"{first.name}–{rest[-1]}" if is_run and has_numbers else ", ".join([first.name, *rest])
    key = "-".join(part.key for part in ((first, last) if is_run else parts))
    return Part(name, name, "", 0, key, entries)


def _square_of(entry: Entry) -> tuple[str, str]:
    return entry.text.text or entry.fields["picture"].text, entry.fields["note"].text


def _after(first: Part, part: Part) -> str:
    """After "Week 1", "Week 6" is only "6"."""
    start = re.sub("[0-9]+[a-z]?$", "", first.name)
    return part.name.removeprefix(start) if start != first.name else part.name


def _listed(names: list[str]) -> list[str]:
    most = size("most_listed_parts")
    return names if len(names) <= most else [*names[: most - 2], "…", names[-1]]
