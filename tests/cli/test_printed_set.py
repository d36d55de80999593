"""Which files `print` replaces, and that it replaces them together."""

import itertools
import os
import shutil
import sys
from pathlib import Path

import pikepdf
import pytest

from cardpress.files import write_files
from tests.conftest import ROOT, in_thread
from tests.packs_for_tests import write_pack
from tests.printing.pdfs import Pdf
from tests.site.build.test_build import contents

RELEASED_KIT = ROOT / "tests/released/printed-2/old-host.pdf"


@pytest.fixture
def trees(tmp_path):
    write_pack(tmp_path / "trees.yaml", keys="cards: 2\ngames: 1")


def is_stopped_at(line, *arguments):
    """Runs write_files, and acts as Ctrl-C does once so many of its lines have run."""
    lines = itertools.count()

    def trace(frame, event, _):
        if frame.f_globals is not write_files.__globals__:
            return None
        if event == "line" and next(lines) == line:
            raise KeyboardInterrupt
        return trace

    sys.settrace(trace)
    try:
        write_files(*arguments)
    except KeyboardInterrupt:
        return True
    return False


# A stop on the last line of a "with" leaves its file for the garbage collector to close.
@pytest.mark.filterwarnings("ignore::ResourceWarning")
def test_an_interruption_at_any_line_leaves_the_old_files_or_the_new(tmp_path):
    old = {"cards": b"old", "host": b"old", "stale": b"old"}
    new = {"cards": b"new", "program": b"new", "host": b"new"}
    for line in itertools.count():
        (folder := tmp_path / str(line)).mkdir()
        for name, data in old.items():
            (folder / name).write_bytes(data)
        files = {folder / name: data for name, data in new.items()}
        if not in_thread(is_stopped_at, line, files, {folder / "stale": folder / "aside"}):
            break
        assert contents(folder) == old or contents(folder).items() >= new.items(), line
    assert line > 20 and contents(folder) == new | {"aside": b"old"}


def test_a_rename_that_fails_brings_back_the_old_files(tmp_path):
    for name in ("cards", "host"):
        (tmp_path / name).write_bytes(b"old")
    with pytest.raises(OSError, match="host"):
        write_files({tmp_path / "cards": b"new"}, {tmp_path / "host": tmp_path / "missing/host"})
    assert contents(tmp_path) == {"cards": b"old", "host": b"old"}


def edited(path):
    with pikepdf.open(RELEASED_KIT) as document:
        document.add_blank_page()
        document.save(path)


def read_only(path):
    shutil.copy(RELEASED_KIT, path).chmod(0o444)


@pytest.mark.parametrize(
    ("name", "make", "options"),
    [
        ("party-host.pdf", Path.touch, "-o party.pdf"),
        ("party-host.pdf", Path.mkdir, "-o party.pdf"),
        ("party-host.pdf", edited, "-o party.pdf"),
        ("party-host.pdf", read_only, "-o party.pdf"),
        ("trees.pdf", Path.touch, ""),
        ("trees.pdf", Path.touch, "-o ."),
        ("trees-pairs-host.pdf", Path.touch, "--as pairs"),
    ],
)
def test_what_print_did_not_make_is_kept(cardpress, tmp_path, trees, name, make, options):
    make(tmp_path / name)
    before = contents(tmp_path)
    assert f"{name}: " in cardpress("print", "trees.yaml", *options.split(), status=1).stderr
    assert contents(tmp_path) == before


def test_a_kit_stays_only_beside_cards_that_it_fits(cardpress, tmp_path, trees):
    def run(*options, status=0):
        return cardpress("print", "trees.yaml", "-o", "party.pdf", *options, status=status).stderr

    host = tmp_path / "party-host.pdf"
    (tmp_path / "party.pdf").write_text("Named by -o")
    shutil.copyfile(RELEASED_KIT, host)
    shutil.copyfile(RELEASED_KIT, tmp_path / "party-program.pdf")
    assert "party-program-for-earlier-cards.pdf" in run()
    kit = host.read_bytes()
    assert "Trees" in Pdf(kit).text()
    assert "full set" in run("--only", "2", status=1)
    run("--no-host", "--per-page", "4")
    assert host.read_bytes() == kit

    (tmp_path / "party-host-for-earlier-cards.pdf").touch()
    assert "party-host-for-earlier-cards-2.pdf" in run("--no-host", "--pattern", "blackout")
    assert (tmp_path / "party-host-for-earlier-cards-2.pdf").read_bytes() == kit
    assert "full set" in run("--only", "2", status=1)
    assert not host.exists() and len(os.listdir(tmp_path)) == 5
