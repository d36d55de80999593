"""Pack files whose words are in a list, and courses."""

import json

import pytest
from PIL import Image

from cardpress.packs import Course, load_pack, load_packs
from cardpress.packs.load import earlier_list_file, earlier_pack, earlier_packs
from cardpress.problems import Refusal, Report
from tests.packs.lists.years import WEEK_COLUMN, YEAR

COURSE = "title: Spelling\nwords: lists/year.csv\neach: Week\n"


@pytest.fixture
def course(tmp_path):
    def course(keys=COURSE, words=WEEK_COLUMN):
        (tmp_path / "lists").mkdir(exist_ok=True)
        (tmp_path / "lists/year.csv").write_text(words)
        (tmp_path / "spell.yaml").write_text(keys)
        return tmp_path / "spell.yaml"

    return course


def test_each_week_is_a_pack_that_stands_alone(course, tmp_path):
    path = course(words=WEEK_COLUMN.replace("\n6,", "\n6: silent k,").replace("\n2,", "\nReview,"))
    packs = load_packs(path)
    assert [pack.id for pack in packs] == ["spell-1", "spell-6", "spell-16", "spell-review"]
    assert [pack.course.number for pack in packs] == [1, 6, 16, 17]
    week = packs[1]
    assert week.course == Course("spell", "Spelling", "Week 6: silent k", 6)
    assert week.source.list_file == tmp_path / "lists/year.csv"
    written = {"title": "Spelling: Week 6", "subtitle": "silent k", "words": YEAR[6]}
    assert week.source.written == written
    assert earlier_pack(written, path).items == week.items
    assert str(week.problem(week.items[0], "x")) == f"{tmp_path}/lists/year.csv:14: x"


def test_a_picture_lies_beside_its_list(course, tmp_path):
    path = course("title: T\nwords: lists/year.csv", "Word,Picture\na,a.png\nb,\nc,🐄\nd,\ne,")
    with pytest.raises(Refusal, match=r'year\.csv:2: there is no picture "a\.png"'):
        load_pack(path)
    Image.new("RGB", (9, 9)).save(tmp_path / "lists/a.png")
    pack = load_pack(path)
    assert pack.course is None and pack.id == "spell"
    assert earlier_pack(pack.source.written, path).items == pack.items


def test_an_earlier_course_is_read_from_the_lists_earlier_bytes(course, tmp_path):
    path, then = course(), WEEK_COLUMN.replace("knee", "kneel").encode()
    (tmp_path / "lists/year.csv").unlink()
    assert earlier_list_file(COURSE.encode(), path) == tmp_path / "lists/year.csv"
    assert earlier_packs(COURSE.encode(), path, then)[2].items[0].text == "kneel"
    assert earlier_pack(COURSE.encode(), path, then, "spell-6").items[0].text == "kneel"
    with pytest.raises(Refusal, match="spell-7"):
        earlier_pack(COURSE.encode(), path, then, "spell-7")


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ("words: ../year.csv", ":2: .* outside the pack's folder"),
        ("words: lists/link.csv", ":2: .* outside the pack's folder"),
        ("words: lists/gone.csv", ":2: there is no list"),
        ("words: [a, b, c, d]\neach: Week", ':3: "each" is for a list file'),
        ("words: lists/year.csv\nwhere: Week 6", ":3: .* Write it like Week=6"),
        ("words: lists/year.csv\ncolumns: clue", ':3: "columns" cannot be'),
        ("words: lists/year.csv\neach: Week\ngrid: 2x3", r'\A[^\n]*in "Week 2", [^\n]*\Z'),
    ],
)
def test_refusals(course, tmp_path, tmp_path_factory, keys, message):
    path = course(f"title: T\n{keys}", WEEK_COLUMN.replace("\n2,web", ""))
    (outside := tmp_path_factory.mktemp("outside") / "year.csv").write_text(WEEK_COLUMN)
    (tmp_path / "lists/link.csv").symlink_to(outside)
    with pytest.raises(Refusal, match=message):
        load_packs(path)


def test_a_wrong_key_is_told_once(course):
    with pytest.raises(Refusal):
        load_packs(course(COURSE + "colour: red"), report := Report())
    (error,) = (one.message for one in report.problems if one.level == "error")
    assert error.startswith("unknown key")


def test_the_command_takes_one_week_or_a_review(course, cardpress, tmp_path):
    path = course()

    def dealt(*arguments):
        return json.loads(cardpress("deal", *arguments, "--seed", "s", "--cards", 4).stdout)

    assert "--where Week=1," in cardpress("print", "spell.yaml", status=1).stderr
    (tmp_path / "alone.yaml").write_text(json.dumps(load_packs(path)[2].source.written))
    week = dealt("spell.yaml", "--where", "Week=6")
    assert week["cards"] == dealt("alone.yaml")["cards"]
    assert week["cards"] == dealt("lists/year.csv", "--where", "Week=6")["cards"]
    review = load_pack(path, where="Week=1-6")
    assert (review.id, review.title) == ("spell-1-6", "Spelling: Week 1–6")
    assert (
        "Year: Week 16"
        in cardpress("odds", "lists/year.csv", "--where", "Week=16", "--cards", 4).stdout
    )
    assert (
        "this pack has none" in cardpress("deal", "alone.yaml", "--where", "a=b", status=1).stderr
    )


def test_a_week_is_dealt_by_its_id_on_the_site(course, cardpress, tmp_path):
    course()
    (tmp_path / "content/packs").mkdir(parents=True)
    for name in ("spell.yaml", "lists"):
        (tmp_path / name).rename(tmp_path / "content/packs" / name)
    by_id = cardpress("deal", "spell-6", "--cards", 4).stdout
    assert by_id == cardpress("deal", "spell", "--where", "Week=6", "--cards", 4).stdout
