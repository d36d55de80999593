"""CSV and TSV files, whichever separator they have. Twin: js/lists/formats/delimited.js."""

from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.formats.quizlet import read_cards
from cardpress.packs.lists.header import header_word, is_header, split_names
from cardpress.packs.lists.rows import TOP_ROWS, Cell, Row, SourceRows, first_lines, split_rows
from cardpress.problems import FileReport

_SEPARATORS = "\t;,|"
_SAMPLE_CHARACTERS = 200_000


def read_delimited(text: str, file: FileReport) -> SourceRows:
    if hint := pattern("excel_hint").match(text):
        separator, text = hint[1], text[hint.end() :]
    elif cards := _unquoted_cards(text, file):
        return SourceRows(cards, sheet=True)
    else:
        separator = _separator(text, file)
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
    if not separator:
        _warn_of_separators(text, file)
    return SourceRows(rows, sheet=True)


def _unquoted_cards(text: str, file: FileReport) -> list[Row]:
    """Quizlet's export saved as a CSV file, in which a definition's commas have no quotes."""
    lines = first_lines(text[:_SAMPLE_CHARACTERS])
    if any(is_header(split_names(line, mark)) for line in lines[:TOP_ROWS] for mark in _SEPARATORS):
        return []
    # Spreadsheets write as many commas on every row.
    ragged = len({line.count(",") for line in lines}) > 1
    return read_cards(text, file) or (read_cards(text, file, by_line=True) if ragged else [])


def _separator(text: str, file: FileReport) -> str:
    """The separator, or "" for a single column, where commas are text."""
    sample = text[:_SAMPLE_CHARACTERS]
    top = [line[:2000] for line in first_lines(sample, 3 * TOP_ROWS)]
    for separator in _SEPARATORS:
        if any(is_header(split_names(line, separator)) for line in top):
            return separator
    lines = [line for line in pattern("quoted_cell").sub('""', sample).split("\n") if line.strip()]
    if not lines or header_word(Cell(top[0].strip('" ')), sure=True).kind == "text":
        return ""
    if file.path.suffix.lower() == ".tsv" and "\t" in sample:
        return "\t"
    separator = max(_SEPARATORS, key=lambda mark: sum(mark in line for line in lines))
    holding = [line for line in lines if separator in line]
    if 2 * len(holding) <= len(lines):
        return ""
    if separator == "," and len(lines) > 1:
        # Spreadsheets write as many commas on every row, and no space after them.
        ragged = len({line.count(",") for line in lines}) > 1
        prose = all(line.count(",") == line.count(", ") for line in holding)
        if (ragged and prose) or all(
            pattern("grouped_number").fullmatch(line.strip()) for line in holding
        ):
            return ""
    return separator


def _warn_of_separators(text: str, file: FileReport) -> None:
    """A file read as one column may yet have had a clue on a few rows."""
    lines = text[:_SAMPLE_CHARACTERS].split("\n")
    plain = [(n, line) for n, line in enumerate(lines, 1) if line.strip() and '"' not in line]
    cut = [(n, line) for n, line in plain if pattern("separator_in_text").search(line)]
    listing = [(n, line) for n, line in plain if "," in line]
    for number, line in (cut or (listing if 2 * len(listing) > len(plain) else []))[:1]:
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
