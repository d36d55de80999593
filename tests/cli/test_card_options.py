"""`print --blank`, `--names` and `--only`."""

import re

import pytest

from tests.packs_for_tests import TREES, write_pack
from tests.printing.pdfs import Pdf

PRINT = ("print", "trees.yaml", "--per-page", "1")


@pytest.fixture(autouse=True)
def trees(tmp_path):
    write_pack(tmp_path / "trees.yaml", keys="cards: 3\ngames: 1")


def test_blank_cards_list_every_word_once_and_get_no_planned_games(cardpress, tmp_path):
    cardpress(*PRINT, "--blank")
    assert [word for word in Pdf(tmp_path / "trees.pdf").text(0).split() if word in TREES] == TREES
    kit = Pdf(tmp_path / "trees-host.pdf").text()
    assert "word bank" in kit and "Game 1" not in kit


def test_names_set_the_cards_and_the_kit_names_the_winner(cardpress, tmp_path):
    names = ["Ana Reyes", "Łukasz", "Ana Reyes", "Tom"]
    (tmp_path / "class.txt").write_text("\n".join(names), "utf-8")
    cardpress(*PRINT, "--names", "class.txt")
    cards = Pdf(tmp_path / "trees.pdf")
    assert len(cards) == 4 and all(name in cards.text(n) for n, name in enumerate(names))
    number, name = re.search(
        r"Card (\d) \((.*?)\) wins", Pdf(tmp_path / "trees-host.pdf").text()
    ).groups()
    assert name == names[int(number) - 1]


def test_a_roster_gives_only_the_columns_of_the_name(cardpress, tmp_path):
    (tmp_path / "class.csv").write_text("Reyes,Ana,ADHD\nLi,Tom,asthma\n")
    said = cardpress(*PRINT, "--names", "class.csv", "--name-columns", "2,1").stderr
    assert "2 names, such as Ana Reyes; 1 column left out." in said
    printed = Pdf(tmp_path / "trees.pdf").text() + Pdf(tmp_path / "trees-host.pdf").text()
    assert "Tom Li" in printed and not re.search("ADHD|asthma", printed + said)
    assert "Add --names FILE" in cardpress(*PRINT, "--name-columns", "2", status=1).stderr


@pytest.mark.slow
def test_only_prints_the_same_cards_and_says_when_the_kit_lacks_them(cardpress, tmp_path):
    cardpress(*PRINT, "--cards", "5", "--no-host")
    assert "does not cover cards above 3" in cardpress(*PRINT, "--only", "2,4-5").stderr
    whole, extra = Pdf(tmp_path / "trees.pdf"), Pdf(tmp_path / "trees-extra.pdf")
    assert [extra.text(n) for n in range(len(extra))] == [whole.text(n) for n in (1, 3, 4)]
    assert "does not cover" not in cardpress(*PRINT, "--only", "3").stderr
    assert not list(tmp_path.glob("*host.pdf"))


def test_only_prints_one_book_of_an_evening(cardpress, tmp_path):
    write_pack(tmp_path / "trees.yaml", keys="cards: 3\nrounds: [{color: red}, {color: blue}]")
    cardpress(*PRINT, "--only", "2")
    book = Pdf(tmp_path / "trees-extra.pdf")
    assert len(book) == 2 and book.text().count("Card 2") == 2


@pytest.mark.parametrize("numbers", ["0", "5-2", "a", "", "1-9999999"])
def test_only_refuses_what_is_not_card_numbers(cardpress, numbers):
    assert "such as 7,21-40" in cardpress(*PRINT, "--only", numbers, status=2).stderr
