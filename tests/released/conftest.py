import json
from pathlib import Path

import pytest

from tests.conftest import Server, run_cardpress
from tests.site.conftest import Site, visit

__all__ = ["MADE", "PROJECT", "made", "visit"]

PROJECT, MADE = Path(__file__).with_name("project"), Path(__file__).with_name("made")


def made(name):
    return json.loads((MADE / name).read_bytes())


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """Today's site for the released project, at the path under which its storage was saved."""
    folder = tmp_path_factory.mktemp("released")
    run_cardpress("build", "--no-pdf", "--out", folder / "public/bingo", cwd=PROJECT)
    server = Server(folder / "public", lasting=True)
    yield Site(folder, f"{server.url}bingo/")
    server.close()
