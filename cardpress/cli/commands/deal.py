import json
import sys
from argparse import Namespace

from cardpress.cli.batches import play_rounds, read_source
from cardpress.cli.console import Console
from cardpress.cli.decks import dealt_deck
from cardpress.cli.seeds import new_seed_advice
from cardpress.game.evening import evening_json
from cardpress.problems import counted
from cardpress.project.folders import Project


def run(options: Namespace, console: Console) -> None:
    pack, config = read_source(options, Project.find(), console)
    if options.game != "bingo":
        deck = dealt_deck(options, pack, config, console)
        _write(deck.to_json(), console)
        made = f"{counted(len(deck.cards), 'card')} for {deck.name}"
        console.done(f"Dealt {made} (seed {deck.seed}, code {deck.code}) to standard output.", True)
        return
    rounds = play_rounds(options, pack, console)
    _, batch, games = rounds[0]
    _write(evening_json(pack, rounds), console)
    made = f"{counted(pack.cards, 'card')} and {counted(len(games), 'game')}"
    if pack.rounds:
        made = f"{counted(len(rounds), 'round')} of {made}"
    codes = f"code{'s' * (len(rounds) > 1)} {', '.join(one.batch.code for one in rounds)}"
    result = f"Dealt {made} (seed {batch.seed}, {codes}) to standard output."
    console.done(new_seed_advice(options) + result, True)


def _write(data: object, console: Console) -> None:
    console.show_problems()
    # Escaped to ASCII, it survives any terminal's or shell's encoding.
    sys.stdout.write(json.dumps(data) + "\n")
    sys.stdout.flush()
