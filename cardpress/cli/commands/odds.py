import json
from argparse import Namespace

from cardpress.cli.batches import read_source
from cardpress.cli.console import Console
from cardpress.game import Batch
from cardpress.game.evening import Evening
from cardpress.game.odds import PROMISES, Advice, Odds, odds
from cardpress.game.patterns import pattern_name
from cardpress.game.prize_odds import PrizeOdds, prize_odds
from cardpress.game.winners import lopsided
from cardpress.messages import Catalog
from cardpress.problems import counted
from cardpress.project.folders import Project


def run(options: Namespace, console: Console) -> None:
    pack, _ = read_source(options, Project.find(), console)
    evening = Evening(pack, options.seed, options.everyone_wins, console.progress)
    console.report.add(*evening.problems)
    reports, texts = [], []
    for one, batch, games in evening.rounds:
        console.progress("Playing random games")
        result, prizes = odds(batch), prize_odds(batch)
        if unfair := lopsided(games):
            result.advice.append(Advice(unfair.code, unfair.facts))
        reports.append(result.to_json() | ({"prizes": list(map(vars, prizes))} if prizes else {}))
        texts.append(
            f"Round {one.number}\n" * bool(pack.bingo.rounds) + _in_words(batch, result, prizes)
        )
    data = reports[0] | ({"rounds": reports} if pack.bingo.rounds else {})
    console.done(json.dumps(data, indent=2) if options.json else "\n\n".join(texts))


def _clause(id: str) -> str:
    return Catalog().text(id).lower().removesuffix(".")


def _in_words(batch: Batch, result: Odds, prizes: list[PrizeOdds]) -> str:
    pack, whole = batch.pack, result.outcomes[-1]
    grid = f"{pack.bingo.rows}x{pack.bingo.columns}"
    chance = result.duplicate_chance
    duplicate = f"{chance:.1%}" if chance >= 0.001 or not chance else f"about {chance:.0e}"
    lines = [
        f"{pack.title}: {counted(pack.cards, 'card')} of {grid} from "
        f"{len(pack.items):,} items (seed {batch.seed}, code {batch.code})",
        "",
        "Variety",
        f"  Different cards that exist: {result.layouts:,}",
        f"  Different sets of items: {result.item_sets:,}",
        f"  Chance of two cards alike, had each been shuffled on its own: {duplicate}",
        "",
        "In this batch",
        *(
            f"  {'yes' if result.promises[name] else 'NO '}  {_clause(id)}"
            for name, id in PROMISES.items()
        ),
        "",
        f"A random draw, playing for {pattern_name(pack)} "
        f"({result.games_simulated:,} simulated games)",
        f"  The first win takes {whole.mean:.1f} calls on average (median {whole.median}), "
        f"and {whole.p10} to {whole.p90} in 80% of games.",
        f"  {whole.tie_chance:.0%} of games end in a tie.",
        "",
        "  Players   Calls    Ties",
        *(f"  {o.players:7,} {o.mean:7.1f} {o.tie_chance:7.0%}" for o in result.outcomes),
    ]
    if prizes:
        lines += ["", f"  {'Prize':16} Place   Calls    Ties"]
        lines += [f"  {p.pattern:16} {p.place:5} {p.mean:7.1f} {p.tie_chance:7.0%}" for p in prizes]
    if result.advice:
        lines += ["", "Advice", *(f"  {advice.english}" for advice in result.advice)]
    return "\n".join(lines)
