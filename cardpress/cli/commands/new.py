import re
from argparse import Namespace
from pathlib import Path

from cardpress.cli.console import Console
from cardpress.files import write_files
from cardpress.problems import Problem, Refusal, quoted

STARTERS = Path(__file__).parent.parent / "starters"


def run(options: Namespace, console: Console) -> None:
    if not re.fullmatch(r"[A-Za-z0-9]+([ _-][A-Za-z0-9]+)*", options.name):
        raise Refusal(
            f"{quoted(options.name)} cannot be part of a web address. "
            "Use letters, digits and hyphens, such as farm-words."
        )
    name = re.sub("[ _]", "-", options.name.lower())
    if options.what == "pack":
        made = Path("content/packs", f"{name}.yaml")
        sources = {made: STARTERS / "pack.yaml"}
        trial = f"cardpress print {name}"
    else:
        made = Path("themes", name)
        sources = {made / path.name: path for path in (STARTERS / "theme").iterdir()}
        trial = f"cardpress print classic-75 --theme {name}"
    if made.exists():
        raise Refusal(Problem("this already exists. Edit it, or choose another name.", made))
    title = name.replace("-", " ").title()
    next(iter(sources)).parent.mkdir(parents=True, exist_ok=True)
    write_files(
        {to: path.read_bytes().replace(b"$TITLE", title.encode()) for to, path in sources.items()}
    )
    console.done(f'Edit it, then try "{trial}". The new {options.what} is {made}')
