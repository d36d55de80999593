import datetime
from argparse import Namespace

from cardpress.cli.console import Console
from cardpress.site.terms import move_term


def run(options: Namespace, console: Console) -> None:
    path = options.content / "site.yaml"
    old, new = move_term(path, options.date or datetime.date.today(), console.report)
    if old == new:
        console.done(f"The seed is already {new}, so nothing changed in {path}")
    else:
        console.done(f"Moved the seed from {old} to {new} in {path}")
