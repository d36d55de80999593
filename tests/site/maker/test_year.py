"""A year in one file, in the maker."""

import json
import re

import pytest
import yaml
from playwright.sync_api import expect

from tests.packs.lists.readers import as_bytes
from tests.packs.lists.test_office import zipped
from tests.packs.lists.years import LAYOUTS, WEEK_COLUMN, YEAR
from tests.site.conftest import check_accessible
from tests.site.maker.test_files import open_files
from tests.site.maker.test_maker import code_shown, paste, save_pack
from tests.site.pack.test_pack_page import downloaded


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def expect_week(page, title, words):
    expect(page.get_by_label("Your words")).to_have_value("\n".join(words))
    expect(page.locator("#preview")).to_contain_text(title)


def test_next_week_is_one_tap_on_a_later_visit(visit, site):
    page = visit("make/", viewport={"width": 360, "height": 740})
    paste(page, YEAR[16])
    code_shown(page)
    expect(page.locator("#weeks")).to_be_hidden()
    paste(page, [LAYOUTS["headings.md"]])
    press(page, "Start with Week 1")
    expect_week(page, "Spelling: Week 1", YEAR[1])
    page.locator("[name=title]").fill("Owls, Week 1")
    page.locator("[name=cards]").fill("4")
    page.locator("[name=kit]").uncheck()
    downloaded(page, re.compile("Download PDF"))

    page.goto(site.url)
    page.goto(f"{site.url}make/")
    page.locator("[name=kit]").uncheck()
    press(page, "Next: Week 2")
    expect_week(page, "Owls, Week 2", YEAR[2])
    expect(page.locator("[name=subtitle]")).to_have_value("silent k")
    expect(page.locator("[name=kit]")).to_be_checked()
    expect(page.locator("[name=cards]")).to_have_value("4")
    expect(page.locator("#advice")).not_to_contain_text("download")
    check_accessible(page)

    press(page, "Next: Week 6")
    page.get_by_label("Review from").select_option(index=1)
    expect_week(page, "Owls, Week 1–6", [*YEAR[1], *YEAR[2][:-1], *YEAR[6]])
    expect(page.locator("#warnings")).to_be_hidden()
    expect(page.locator("[name=subtitle]")).to_have_value("")
    press(page, "Next: Week 16")
    expect_week(page, "Owls, Week 16", YEAR[16])
    expect(page.locator("#next-week")).to_be_hidden()
    press(page, "My packs")
    # The weeks that were only looked at are gone.
    kept = page.locator("#pack-list li").filter(has_text="Owls")
    expect(kept).to_have_text([re.compile("Week 16"), re.compile("Week 1(?!6)")])

    paste(page, YEAR[1])
    expect(page.locator("#weeks")).to_be_hidden()


@pytest.mark.parametrize("name", ["tabs.xlsx", "rows-header.xlsx"])
def test_a_files_week_has_the_commands_cards(visit, site, tmp_path, name):
    (path := tmp_path / name).write_bytes(as_bytes(LAYOUTS[name]))
    page = visit("make/")
    open_files(page, path)
    page.get_by_label("Which week?").select_option(label="Week 6")
    expect_week(page, ": Week 6", YEAR[6])
    expect(page.locator("#file-problem")).to_be_hidden()
    page.locator("[name=cards]").fill("4")
    assert code_shown(page) == site.deal(path, "--where", "Week=6", "--cards", 4)["code"]


def test_a_pack_file_opens_only_with_its_list(visit, site, tmp_path):
    keys = "title: Spelling\nwords: lists/year.csv\neach: Week\nwhere: Week=2-16\ncards: 4\n"
    (tmp_path / "spell.yaml").write_text(keys)
    (tmp_path / "both.zip").write_bytes(
        zipped({"a/spell.yaml": keys, "a/lists/year.csv": WEEK_COLUMN})
    )
    page = visit("make/")
    open_files(page, tmp_path / "spell.yaml")
    expect(page.locator("#file-problem")).to_contain_text("takes its words from “lists/year.csv”")
    open_files(page, tmp_path / "both.zip")
    expect_week(page, "Spelling: Week 2", YEAR[2])
    press(page, "Next: Week 6")
    expect_week(page, "Spelling: Week 6", YEAR[6])
    assert code_shown(page) == site.deal(tmp_path / "both.zip", "--where", "Week=6")["code"]


def test_what_the_cards_do_not_show_is_kept(visit, tmp_path):
    words = [{"text": word, "say": f"/{word}/", "translation": word.upper()} for word in YEAR[1]]
    keys = {"notes": "Aim:\n\n- short *a*", "standards": ["RF.1.3, b"], "shout": "Got it!"}
    (tmp_path / "a.yaml").write_text(json.dumps({"title": "A", "cards": 4, **keys, "words": words}))
    page = visit("make/")
    open_files(page, tmp_path / "a.yaml")
    expect(page.locator("#carried")).to_contain_text("Standards")
    box = page.get_by_label("Your words")
    box.fill(box.input_value() + "\nrat | | /rat/ | RAT")
    page.reload()
    expect(page.locator("#count")).to_contain_text("7 words")
    page.locator("#share").click()
    expect(page.locator("#share-link")).to_have_value(re.compile("pack="))
    other = visit("make/#" + page.locator("#share-link").input_value().partition("#")[2])
    code_shown(other)
    saved = yaml.safe_load(save_pack(other, tmp_path).read_text())
    assert saved["words"] == [*words, {"text": "rat", "say": "/rat/", "translation": "RAT"}]
    assert {name: saved[name] for name in keys} == keys
