import re
import signal
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from cardpress.cli.commands import serve
from cardpress.packs.kinds import all_kinds
from cardpress.site.pages.theme_views import samples, views
from tests.packs_for_tests import TREES, write_pack


@pytest.mark.slow
def test_serve_rebuilds_what_changed_reloads_and_shows_mistakes(browser, tmp_path):
    def write(name, keys):
        write_pack(
            tmp_path / f"content/packs/{name}.yaml", [name, *TREES], f"cards: 4\ngames: 1\n{keys}"
        )

    def await_heading(text):
        expect(page.locator("h1")).to_have_text(text, timeout=90_000)

    write("one", "title: First")
    write("two", "")
    command = [sys.executable, "-m", "cardpress", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://127.0.0.1:\d+/", process.stdout.readline())[0]
            page = browser.new_page()
            page.goto(f"{url}packs/one/")
            await_heading("First")
            write("one", "title: Second\ngrid: <b>")
            await_heading("The site did not build")
            expect(page.get_by_role("listitem")).to_contain_text(
                'one.yaml:4: "grid" cannot be "<b>"'
            )
            write("one", "title: Third")
            await_heading("Third")
            assert page.request.get(f"{url}packs/two/two-2up-a4.pdf").body().startswith(b"%PDF")
            assert page.request.get(f"{url}..%2fcontent/packs/one.yaml").status == 404
            page.close()
        finally:
            process.send_signal(signal.SIGTERM)
        said = process.communicate(timeout=30)[0]
    assert "(1 made anew: one)" in said and said.endswith("The site is in output\n")
    assert process.returncode == 0


def test_a_fault_in_the_build_itself_is_shown_and_does_not_end_serving(monkeypatch, capsys):
    monkeypatch.setattr(serve.build, "run", lambda *_: 1 / 0)
    (problem,) = serve._rebuild(None)
    assert "ZeroDivisionError" in problem.message and problem.message in capsys.readouterr().err


@pytest.mark.slow
def test_serve_shows_a_theme_on_every_card_and_reloads_as_it_is_edited(
    browser, cardpress, tmp_path
):
    cardpress("new", "theme", "lagoon")
    command = [sys.executable, "-m", "cardpress", "serve", "lagoon", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+/themes/lagoon/", process.stdout.readline())[0]
            page = browser.new_page(viewport={"width": 1280, "height": 6000})
            page.goto(url)
            expect(page.locator(".views .scaled")).to_have_count(2 * len(views()), timeout=90_000)
            expect(page.locator(".notice")).to_have_count(0)
            page.set_viewport_size({"width": 1280, "height": 600})
            with (tmp_path / "themes/lagoon/style.css").open("a") as style:
                style.write(".card { outline: 7px solid }")
            expect(page.locator(".card").first).to_have_css("outline-width", "7px", timeout=90_000)
            page.close()
        finally:
            process.send_signal(signal.SIGTERM)
        assert "0 PDFs" in process.communicate(timeout=30)[0]


def test_the_samples_have_every_kind_of_pack():
    assert {samples()[view.sample].kind for view in views()} == set(all_kinds())
