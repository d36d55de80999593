"""Each cell gives what it shows, from both readers and from each kind of workbook."""

import random
from datetime import date, datetime, time, timedelta

import openpyxl
import pytest
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.utils.datetime import CALENDAR_MAC_1904

from tests.packs.lists.test_office import edited, ods, ods_row, saved, strict

DAY = date(2026, 3, 5)
SHOWN = [
    (7.0, "General", "7"),
    (0.1 + 0.2, "General", "0.3"),
    (-5, "General", "-5"),
    (7, "@", "7"),
    (0.5, "0%", "50%"),
    (0.285, "0%", "29%"),
    (7, "000", "007"),
    (1.1, "0.00", "1.10"),
    (1234567, "#,##0", "1,234,567"),
    (2.5, '"$"#,##0.00', "$2.50"),
    (2.5, r"#,##0.00\ [$€-407]", "2.50 €"),
    (-3, "0;[Red](0)", "(3)"),
    (5, '0" cm"', "5 cm"),
    (5550123, "000-0000", "555-0123"),
    (12000, "0.00E+00", "1.20E+04"),
    (0.75, "# ?/?", "3/4"),
    (1.5, r"#\ ??/??", "1 1/2"),
    (1.5, "?/?", "3/2"),
    (0.5, "# ?/8", "4/8"),
    (True, "General", "TRUE"),
    (time(1, 30), "h:mm", "1:30"),
    (time(13, 5), "h:mm AM/PM", "1:05 PM"),
    (timedelta(hours=25, minutes=5), "[h]:mm", "25:05"),
    (date(2026, 1, 2), "d-mmm", "2-Jan"),
    (date(2026, 2, 14), "yyyy-mm-dd", "2026-02-14"),
    (1 / 3, "General", "0.3333333333"),
    (123456789012, "General", "123456789012"),
    (1.5e20, "General", "1.5E+20"),
    (2.5, 'General" kg"', "2.5 kg"),
    (-0.001, "0.00", "0.00"),
    (1234567, '0.0,,"M"', "1.2M"),
    (12345, "##0.0E+0", "12.3E+3"),
    (0, '+0;-0;"zero"', "zero"),
    (1, '[=1]0" apple";0" apples"', "1 apple"),
    (5551234567, "[<=9999999]###-####;(###) ###-####", "(555) 123-4567"),
    (3, '"a;b [c] "0', "a;b [c] 3"),
    (3, "0 m", "3 m"),
    (3, "0m", "3"),
    ("oak", '"an "@', "an oak"),
    ("oak", "0.00", "oak"),
    (time(9, 30), 'h"h"mm', "9h30"),
    (time(9, 30), "hh.mm", "09.30"),
    (time(15, 5), "h:mm Am/Pm", "3:05 PM"),
    (time(0, 2, 5, 700_000), 'm" min "s.0', "2 min 5.7"),
    (timedelta(hours=2, seconds=9), "[mm]:ss", "120:09"),
    (DAY, "dd.mm.yyyy", "05.03.2026"),
    (DAY, "mm-dd-yy", "3/5/2026"),
    (DAY, "[$-407]dddd, d. mmmm", "Donnerstag, 5. März"),
    (DAY, '[$-C0A]d "de" mmmm', "5 de marzo"),
    (DAY, "[$-fr-CA]dddd d mmmm", "jeudi 5 mars"),
    (DAY, "[$-F800]dddd, mmmm d", "Thursday, March 5"),
    (DAY, 'yyyy"年"m"月"d"日"', "2026年3月5日"),
    (datetime(2026, 3, 5, 8, 9), "yyyymmdd hhmm", "20260305 0809"),
]
# A text, and then by turns one that is raised or lowered and one that is not.
RAISED = [
    (["10", "-3"], "superscript", "10⁻³"),
    (["H", "2", "O"], "subscript", "H₂O"),
    (["🐮 m", "2"], "superscript", "🐮 m²"),
    (["2", "x"], "superscript", "2^x"),
    (["4", "th", " of July"], "superscript", "4th of July"),
]


def xlsx_of(cells, iso_dates=False, from_1904=False):
    book = openpyxl.Workbook(iso_dates=iso_dates)
    if from_1904:
        book.epoch = CALENDAR_MAC_1904
    for line, (value, code, *_) in enumerate(cells, 1):
        book.active.cell(line, 1, value).number_format = code
    return saved(book.save)


def xls_of(cells, from_1904=False):
    book = xlwt.Workbook()
    book.dates_1904 = from_1904
    sheet = book.add_sheet("One")
    for line, (value, code, *_) in enumerate(cells):
        value = value / timedelta(days=1) if isinstance(value, timedelta) else value
        if isinstance(value, time):
            value = (datetime.combine(date.min, value) - datetime.min) / timedelta(days=1)
        sheet.write(line, 0, value, xlwt.easyxf(num_format_str=code))
    return saved(book.save)


@pytest.mark.parametrize("from_1904", [False, True])
@pytest.mark.parametrize(
    "make", [xlsx_of, xls_of, lambda cells, **more: strict(xlsx_of(cells, True, **more))]
)
def test_values_as_shown(opened, make, from_1904):
    assert opened(make(SHOWN, from_1904=from_1904)) == [text for *_, text in SHOWN]


def test_days_of_the_week_from_their_numbers(opened):
    assert opened(xlsx_of([(1, "dddd"), (7, "ddd")])) == ["Sunday", "Sat"]


@pytest.mark.parametrize(
    ("id", "text"), [(20, "12:00"), (22, "3/5/2026 12:00"), (31, "2026/3/5"), (44, "$46,086.50")]
)
def test_formats_that_have_only_a_number(opened, id, text):
    def with_id(xml):
        return xml.replace('numFmtId="2"', f'numFmtId="{id}"')

    assert opened(edited(xlsx_of([(46086.5, "0.00")]), "xl/styles.xml", with_id)) == [text]


def test_both_readers_format_any_usual_number_alike(opened):
    chance = random.Random(1)
    codes = [code for value, code, _ in SHOWN if not isinstance(value, str)]
    numbers = [round(chance.random() * 10 ** chance.randrange(6), 3) for _ in range(30)]
    cells = [(number, code) for number in numbers for code in codes]
    assert len(opened(xlsx_of(cells))) == len(cells)


def test_raised_text(opened):
    wanted = [text for *_, text in RAISED]
    book, rich = xlwt.Workbook(), []
    sheet = book.add_sheet("One")
    for line, (texts, position, _) in enumerate(RAISED):
        old, new = xlwt.easyfont(f"escapement {position}"), InlineFont(vertAlign=position)
        rich += [CellRichText([TextBlock(new, t) if at % 2 else t for at, t in enumerate(texts)])]
        # xlwt counts an emoji as one character, and Excel as two.
        plain = [text.replace("🐮", "牛") for text in texts]
        sheet.write_rich_text(line, 0, [(t, old) if at % 2 else t for at, t in enumerate(plain)])
    assert opened(xlsx_of((text, "General") for text in rich)) == wanted
    assert opened(saved(book.save)) == [text.replace("🐮", "牛") for text in wanted]

    styles = "".join(
        f'<style:style style:name="{name}">'
        f'<style:text-properties style:text-position="{height} 58%"/></style:style>'
        for name, height in (("superscript", "super"), ("subscript", "-33%"))
    )
    rows = "".join(
        ods_row(f'{a}<text:span text:style-name="{position}">{b}</text:span>{"".join(rest)}')
        for (a, b, *rest), position, _ in RAISED
    )
    assert opened(ods(rows, styles))[-len(wanted) :] == wanted


def test_a_stored_pronunciation_is_not_shown(opened):
    def with_reading(xml):
        return xml.replace("</t>", '</t><rPh sb="0" eb="2"><t>ガッコウ</t></rPh>')

    data = xlsx_of([("学校", "General")])
    assert opened(edited(data, "xl/worksheets/sheet1.xml", with_reading)) == ["学校"]


def test_a_value_that_was_saved_without_its_text(opened):
    row = '<table:table-row><table:table-cell office:value="12"/></table:table-row>'
    assert opened(ods(row))[-1] == "12"


def test_texts_that_run_over_an_old_workbooks_records(opened):
    texts = [f"{n} {'ab' * 40}{'é語'[n % 2] * n}" for n in range(1, 200)]
    assert opened(xls_of((text, "General") for text in texts)) == texts
