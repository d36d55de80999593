"""Finds the pack file or list in SOURCE, and the options that its first line gives."""

import re
import tempfile
from argparse import Namespace
from pathlib import Path

from cardpress.cli.console import Console
from cardpress.game.deck_rules import ASKS, DECKS
from cardpress.packs import keys
from cardpress.packs.document import Node
from cardpress.packs.load import PACK_TYPES
from cardpress.packs.text import read_bytes
from cardpress.problems import FileReport
from cardpress.project.config import SEED
from cardpress.project.folders import Project


def open_source(options: Namespace, project: Project, console: Console) -> Path:
    """The file to read. Options that the user left out are filled in from its first line."""
    path = project.source(options.source)
    if path.suffix.lower() in (".pdf", ".zip"):
        path = _unpacked(FileReport(path, console.report), options, console)
    # A pack's id means the site's pack, whose seed moves on each term. With --seed, a pack file
    # deals what it always has.
    elif path.suffix.lower() not in PACK_TYPES or path != Path(options.source) or options.seed:
        return path
    _take_first_line(FileReport(path, console.report), options)
    return path


def _unpacked(file: FileReport, options: Namespace, console: Console) -> Path:
    from cardpress.packs.pack_zip import MOST_BYTES, unpack_zip

    if file.path.suffix.lower() == ".pdf":
        from cardpress.printing.pdf.contents import carried_zip

        data = carried_zip(file)
    else:
        with file.path.open("rb") as stream:
            data = stream.read(MOST_BYTES)
    folder = Path(options.cleanup.enter_context(tempfile.TemporaryDirectory())).resolve()
    console.show_folder_as(folder, file.path)
    return unpack_zip(data, folder, file)


def _take_first_line(file: FileReport, options: Namespace) -> None:
    from cardpress.packs.pack_file import read_dealing

    line = re.split("[\r\n]", read_bytes(file)[:1000].decode("utf-8-sig", "replace"))[0]
    if not (dealing := read_dealing(line.rstrip())):
        return
    try:
        seed = SEED.parse(Node(dealing.seed))
    except keys.Wrong:
        seed = ""
    if not seed or dealing.game not in ("bingo", *DECKS) or dealing.ask not in (None, *ASKS):
        raise file.refuse(
            1, "this line's options cannot be used. Correct them, or remove the line."
        )
    options.seed = options.seed or seed

    names_a_game = any(re.match("--as(=|$)", argument) for argument in options.arguments)
    if options.command != "odds" and not names_a_game:
        options.game = dealing.game
    # The other options were chosen for that game, and may not suit another.
    if getattr(options, "game", "bingo") == dealing.game:
        for name in ("everyone_wins", "blank") if dealing.game == "bingo" else ("cards", "ask"):
            if name in options and not getattr(options, name):
                setattr(options, name, getattr(dealing, name))
