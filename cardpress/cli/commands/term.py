import datetime
from argparse import Namespace
from pathlib import Path

from cardpress.cli.console import Console
from cardpress.cli.starting import settings_file
from cardpress.files import write_files
from cardpress.site.terms import move_term


def run(options: Namespace, console: Console) -> None:
    path = options.content / "site.yaml"
    if not path.exists() and path.parent == Path("content"):
        # Until now this folder went by the built-in seed, so that is the one to move on from.
        path.parent.mkdir(exist_ok=True)
        write_files(
            {
                path: settings_file(
                    "cardpress", listed="[]" if any(path.parent.glob("packs/*")) else "all"
                )
            }
        )
    day = options.date or datetime.date.today()
    console.done(move_term(path, day, console.report, options.if_due))
