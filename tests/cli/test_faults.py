"""Faults end in a plain message, with the last good files whole and no process left over."""

import os
import resource
import signal
import subprocess
import sys
import time

import psutil
import pytest

from cardpress.files import write_files
from tests.packs_for_tests import TREES, write_pack
from tests.site.build.test_build import contents


def wait_for(condition):
    for _ in range(3000):
        if result := condition():
            return result
        time.sleep(0.02)
    raise AssertionError("it never happened")


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


@pytest.fixture
def building(cardpress, tmp_path):
    """A full build over an existing site, caught once it has written its first PDFs."""
    for name in ("one", "two", "three"):
        write_pack(tmp_path / f"content/packs/{name}.yaml", [name, *TREES], "cards: 4\ngames: 1")
    cardpress("build", "--no-pdf")
    before = contents(tmp_path / "output")
    with psutil.Popen(
        [sys.executable, "-m", "cardpress", "build", "--jobs", "1"],
        cwd=tmp_path,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        wait_for(lambda: list(tmp_path.glob(".output.cardpress/new/packs/*/*.pdf")))
        yield process, before
        if process.poll() is None:
            process.kill()


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.slow
def test_a_stopped_build_leaves_the_site_whole_and_nothing_running(
    building, cardpress, tmp_path, stop
):
    process, before = building
    family = process.children(recursive=True)
    # Ctrl-C reaches the whole foreground group; `kill` reaches one process.
    (os.killpg if stop == signal.SIGINT else os.kill)(process.pid, stop)
    said = process.communicate(timeout=60)[1]
    if stop != signal.SIGKILL:
        assert process.returncode == 1
        assert [line for line in said.splitlines() if not line.startswith("[")] == [
            "cardpress: stopped. Nothing was left half written."
        ]
    assert family and wait_for(lambda: not any(map(is_running, family)))
    assert contents(tmp_path / "output") == before
    cardpress("build", "--no-pdf")
    assert sorted(os.listdir(tmp_path)) == ["content", "output"]


@pytest.mark.slow
def test_a_second_build_is_refused_and_the_first_finishes(building, cardpress, tmp_path):
    process, _ = building
    process.suspend()
    assert "another build" in cardpress("build", "--no-pdf", status=1).stderr
    process.resume()
    assert process.wait(120) == 0
    assert len(list(tmp_path.glob("output/packs/*/*.pdf"))) == 60


@pytest.mark.slow
def test_a_full_disk_leaves_the_old_files(cardpress, tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))

    cardpress("build", "classic-75", "--no-pdf")
    before = contents(tmp_path)
    write_pack(tmp_path / "many.yaml", TREES, "cards: 900\ngames: 0")
    said = cardpress("build", "many.yaml", "--no-pdf", status=1, preexec_fn=small_disk).stderr
    assert "Free some space" in said
    (tmp_path / "many.yaml").unlink()
    assert contents(tmp_path) == before


def test_no_pdf_is_replaced_unless_all_can_be(tmp_path):
    (tmp_path / "cards.pdf").write_bytes(b"old")
    with pytest.raises(OSError, match=r"host\.pdf"):
        write_files({tmp_path / "cards.pdf": b"new", tmp_path / "missing/host.pdf": b"new"})
    assert contents(tmp_path) == {"cards.pdf": b"old"}


@pytest.mark.parametrize(
    "command", ["print classic-75 -o file/cards.pdf", "build --no-pdf --out file/site"]
)
def test_a_folder_that_cannot_be_written(cardpress, tmp_path, command):
    (tmp_path / "file").touch()
    assert cardpress(*command.split(), status=1).stderr.splitlines()[-1].startswith("file")


@pytest.mark.parametrize("command", ["print classic-75", "build classic-75", "check classic-75"])
@pytest.mark.parametrize(
    ("browser", "said"), [("missing", "not a program"), ("false", "failed twice")]
)
def test_a_missing_or_broken_browser(cardpress, tmp_path, command, browser, said):
    result = cardpress(*command.split(), status=1, env={"CARDPRESS_CHROMIUM": browser})
    assert said in result.stderr and len(result.stderr.splitlines()) <= 3
    assert os.listdir(tmp_path) == []
