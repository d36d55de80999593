"""Text as it is typed or pasted, cut at tabs and bars. Twin: js/lists/formats/plain.js."""

import re

from cardpress.packs.dialects import pattern, rewrite
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.rows import SourceRows, first_lines, mostly, split_rows
from cardpress.problems import FileReport


def read_plain(text: str, file: FileReport) -> SourceRows:
    text = _without_markdown(_without_comments(rewrite("typed", text), file))
    lines = first_lines(text)
    tabs = any(re.search(r"\t *[^\t ]", line) for line in lines)
    with_bars = [line for line in lines if "|" in line and not (tabs and "\t" in line)]
    unspaced = [
        line for line in with_bars if line[0] != "|" and not pattern("spaced_bar").search(line)
    ]
    has_bars = bool(with_bars)
    separators = "\t" * tabs + "|" * has_bars
    rows = list(split_rows(text, separators, file, spaced=2 * len(unspaced) <= len(lines)))
    return SourceRows(rows, has_bars=has_bars, text=text)


def _without_comments(text: str, file: FileReport) -> str:
    """Their line breaks stay, so that the other lines keep their numbers."""
    if first := pattern("comment").search(text):
        line = text.count("\n", 0, first.start()) + 1
        warn(file, line, "list-comment", text=first[0].strip())
    text = pattern("comment").sub(lambda found: "\n" * found[0].count("\n"), text)
    return pattern("name_line").sub("", text)


def _without_markdown(text: str) -> str:
    """Stars are markup only in a list whose terms are bold, or around the headings of a list."""
    lines = first_lines(text)
    if mostly(map(pattern("list_line").match, lines)):
        text = rewrite("bold_headings", text)
    return (
        rewrite("markdown", text) if mostly(map(pattern("bold_term").match, lines), 1 / 2) else text
    )
