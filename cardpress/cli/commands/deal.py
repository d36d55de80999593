import json
from argparse import Namespace

from cardpress.cli.batches import read_source
from cardpress.cli.console import Console
from cardpress.cli.game_options import dealing_of
from cardpress.cli.seeds import new_seed_advice
from cardpress.game.game_types import game_of
from cardpress.project.folders import Project


def run(options: Namespace, console: Console) -> None:
    pack, _ = read_source(options, Project.find(), console)
    dealt = game_of(pack).deal(pack, dealing_of(options, pack), console.progress)
    console.report.add(*dealt.problems)
    # Escaped to ASCII, it survives any terminal's or shell's encoding.
    console.done(json.dumps(dealt.to_json()))
    result = f"Dealt {dealt.description} to standard output."
    console.done(new_seed_advice(options) + result, aside=True)
