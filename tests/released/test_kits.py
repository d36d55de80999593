"""Host kits that version 2 printed. kits-2/kits.json has each one's key and its last call list."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.conftest import Server, run_cardpress
from tests.site.caller.calling import call, fill, press, refusal, start
from tests.site.conftest import Site

PROJECT = Path(__file__).with_name("kits-2")
KITS = json.loads((PROJECT / "kits.json").read_text())


@pytest.fixture(scope="module")
def kits_site(tmp_path_factory):
    out = tmp_path_factory.mktemp("kits") / "output"
    run_cardpress("build", "--no-pdf", "--out", out, cwd=PROJECT)
    server = Server(out)
    yield Site(PROJECT, server.url)
    server.close()


@pytest.mark.parametrize("name", KITS)
def test_a_key_leads_to_the_list_on_paper(visit, kits_site, name):
    kit = KITS[name]
    page = visit(f"packs/{name}/call.html", base=kits_site.url)
    expect(page.locator("#expected")).to_contain_text(kit["code"])
    page.get_by_role("radio", name="From the host kit").check()
    fill(page, "Kit key", kit["key"].replace("-", ""))
    fill(page, "Game", kit["game"])
    if kit["game"] > 10:
        expect(refusal(page)).to_contain_text("from 1 to 10")
        press(page, "My kit has more than 10 games")
    start(page, answer="Yes" if kit["game"] > 10 else None)
    batch = kits_site.deal(name, "--seed", "2026-autumn")
    called = call(page, batch, len(kit["calls"]))
    assert [batch["items"][item]["call"] for item in called] == kit["calls"]
