"""Finding the browser, confining it, and outliving it."""

import asyncio

import psutil
import pytest

from cardpress.printing.browser import open_browser
from cardpress.printing.finding import find_browser
from cardpress.problems import Refusal
from tests.conftest import Server, in_thread
from tests.shared_browser import with_browser

PAGE = b"""<script>
const press = { hang() { for (;;); }, answer: () => 42,
  reach: (url) => fetch(url, { mode: "no-cors" }).then(() => true, () => false) };
</script>"""


def use_browser(work):
    async def run():
        async with open_browser() as browser:
            return await browser.use({"index.html": PAGE, "given.txt": b""}, work)

    return in_thread(lambda: asyncio.run(run()))


def test_browsers_are_found_in_order(tmp_path, monkeypatch):
    order = [
        "own-choice",
        "chromium-headless-shell",
        "cache/chromium_headless_shell-1200/chrome-linux/headless_shell",
        "cache/chromium_headless_shell-999/chrome-linux/headless_shell",
        "cache/chromium-1200/chrome-linux/chrome",
        "chromium",
        "google-chrome",
        "microsoft-edge",
    ]
    for name in order:
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path / "cache"))
    monkeypatch.setenv("CARDPRESS_CHROMIUM", "own-choice")
    for name in order:
        assert find_browser() == tmp_path / name
        (tmp_path / name).unlink()
        monkeypatch.delenv("CARDPRESS_CHROMIUM", raising=False)
    monkeypatch.setattr("cardpress.printing.finding._MAC_APPS", ())
    with pytest.raises(Refusal, match="playwright install"):
        find_browser()


def test_a_page_reaches_only_the_files_it_is_given(tmp_path):
    (tmp_path / "private.txt").write_text("private")
    server = Server(tmp_path)
    urls = [
        "given.txt",
        "other.txt",
        f"{server.url}private.txt",
        (tmp_path / "private.txt").as_uri(),
    ]

    async def work(tab):
        return [await tab.call("reach", f'"{url}"') for url in urls]

    assert use_browser(work) == ["true", "false", "false", "false"]
    server.close()


def test_a_job_sees_nothing_of_the_one_before():
    page = b"""<script src="own.js"></script><script>
    const press = { look: async () => [own, window.seen = (window.seen ?? 0) + 1,
      await fetch("note.txt").then((note) => note.text(), () => null)] };
    </script>"""
    jobs = [
        {"own.js": b"const own = 1", "note.txt": b"first"},
        {"own.js": b"const own = 1", "note.txt": b"second"},
        {"own.js": b"const own = 1"},
        {"own.js": b"const own = 2"},
    ]

    async def run(browser):
        return [
            await browser.use({"index.html": page, **files}, lambda tab: tab.call("look"))
            for files in jobs
        ]

    assert with_browser(run) == ['[1,1,"first"]', '[1,1,"second"]', "[1,1,null]", "[2,1,null]"]


@pytest.mark.parametrize("fault", ["kill", "suspend", "page hangs"])
@pytest.mark.parametrize("failures", [1, 2])
@pytest.mark.slow
def test_a_crash_or_a_hang_is_retried_once(fault, failures):
    before = set(psutil.Process().children(recursive=True))
    started = set()
    attempts = []

    async def work(tab):
        new = set(psutil.Process().children(recursive=True)) - before
        started.update(new)
        attempts.append(tab)
        if len(attempts) > failures:
            return await tab.call("answer")
        if fault != "page hangs":
            for process in new:
                if "node" not in process.name().lower() and "driver" not in " ".join(
                    process.cmdline()
                ):
                    getattr(process, fault)()
        return await tab.call("hang", effort=0.02)

    if failures == 1:
        assert use_browser(work) == "42"
    else:
        with pytest.raises(Refusal, match="failed twice"):
            use_browser(work)
    assert len(attempts) == 2
    _, alive = psutil.wait_procs(started, timeout=2)
    assert [process for process in alive if process.status() != psutil.STATUS_ZOMBIE] == []
