"""CSV and TSV files, whichever separator they have. Twin: js/lists/formats/delimited.js."""

from cardpress.packs.dialects import pattern, separators, size
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.formats.quizlet import read_quizlet_cards
from cardpress.packs.lists.header import header_word, is_header, split_names
from cardpress.packs.lists.options import ListOptions
from cardpress.packs.lists.rows import TOP_ROWS, Cell, Row, SourceRows, first_lines, split_rows
from cardpress.problems import FileReport

_CANDIDATES = separators("delimited")


def read_delimited(text: str, options: ListOptions, file: FileReport) -> SourceRows:
    if hint := pattern("excel_hint").match(text):
        separator, text = hint[1], text[hint.end() :]
    elif cards := _quizlet_cards(text, file):
        return SourceRows(cards, sheet=True, text=text)
    else:
        separator = _separator_of(text, file)
    rows = list(split_rows(text, separator, file, sheet=True))
    for row in rows:
        row.cells = [
            Cell(found[1].strip())
            if (found := pattern("text_formula").fullmatch(cell.text))
            else cell
            for cell in row.cells
        ]
    rows = [row for row in rows if row.filled]
    _warn_of_quotes(rows, file)
    if not separator and not options.whole_lines:
        _warn_of_separators(text, file)
    return SourceRows(rows, sheet=True, text=text)


def _is_ragged(lines: list[str]) -> bool:
    """A spreadsheet would have written as many commas on every line."""
    return len({line.count(",") for line in lines}) > 1


def _header_separator(lines: list[str]) -> str:
    """The separator that makes a header of one of these lines, or ""."""
    fitting = (m for m in _CANDIDATES if any(is_header(split_names(line, m)) for line in lines))
    return next(fitting, "")


def _quizlet_cards(text: str, file: FileReport) -> list[Row]:
    """Quizlet's export saved as a CSV file, in which a definition's commas have no quotes."""
    lines = first_lines(text[: size("sample_characters")])
    if _header_separator(lines[:TOP_ROWS]):
        return []
    cards = read_quizlet_cards(text, file)
    return cards or (read_quizlet_cards(text, file, by_line=True) if _is_ragged(lines) else [])


def _separator_of(text: str, file: FileReport) -> str:
    """The separator, or "" for a single column, where commas are text."""
    sample = text[: size("sample_characters")]
    top = first_lines(sample, 3 * TOP_ROWS)
    if separator := _header_separator(top):
        return separator
    lines = [line for line in pattern("quoted_cell").sub('""', sample).split("\n") if line.strip()]
    if not lines or header_word(Cell(top[0].strip('" ')), sure=True).kind == "text":
        return ""
    if file.path.suffix.lower() == ".tsv" and "\t" in sample:
        return "\t"
    separator = max(_CANDIDATES, key=lambda mark: sum(mark in line for line in lines))
    with_separator = [line for line in lines if separator in line]
    if 2 * len(with_separator) <= len(lines):
        return ""
    if separator == "," and len(lines) > 1:
        # Spreadsheets write no space after a comma.
        prose = all(line.count(",") == line.count(", ") for line in with_separator)
        if (_is_ragged(lines) and prose) or all(
            pattern("grouped_number").fullmatch(line.strip()) for line in with_separator
        ):
            return ""
    return separator


def _warn_of_separators(text: str, file: FileReport) -> None:
    """A file read as one column may yet have had a clue on a few rows."""
    lines = text[: size("sample_characters")].split("\n")
    unquoted = [(n, line) for n, line in enumerate(lines, 1) if line.strip() and '"' not in line]
    cut = [(n, line) for n, line in unquoted if pattern("separator_in_text").search(line)]
    with_commas = [(n, line) for n, line in unquoted if "," in line]
    for number, line in (cut or (with_commas if 2 * len(with_commas) > len(unquoted) else []))[:1]:
        warn(file, number, "list-one-column", text=line)


def _warn_of_quotes(rows: list[Row], file: FileReport) -> None:
    for row, following in zip(rows, [*rows[1:], None], strict=False):
        for cell in row.filled:
            if cell.text.startswith('"') and cell.text.count('"') == 1:
                warn(file, row.line, "list-open-quote")
                return
        if following and not following.after_gap and following.line - row.line > 3:
            warn(file, row.line, "list-joined-by-quotes", last=str(following.line - 1))
            return
