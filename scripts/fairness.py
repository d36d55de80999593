"""Rewrites the table of even games in docs/reference/fairness.md, by planning real kits."""

import re
from collections import Counter
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from cardpress.game import Game, deal, plan
from cardpress.packs import Pack, load_pack
from cardpress.packs.auto_pattern import is_auto

PAGE = Path(__file__).parent.parent / "docs/reference/fairness.md"
SEEDS = [f"seed {number}" for number in range(10)]
CARDS = (15, 26, 36)
# Words, and the options given besides --cards.
LISTS: list[tuple[int, dict[str, str]]] = [
    *((count, {}) for count in (10, 12, 15, 18, 20, 24, 30, 40)),
    (12, {"grid": "3x3"}),
    (30, {"pattern": "auto"}),
    (30, {"stages": "line,blackout"}),
    (40, {"stages": "line,blackout"}),
]
HEADER = [
    "Words",
    "Grid, played for",
    "Mean calls",
    "Fewest calls",
    "Cards for one winner",
    "Most for a third",
    "Most for a card",
    "Gap",
]


def pack_of(count: int, options: dict[str, str]) -> Pack:
    with TemporaryDirectory() as folder:
        path = Path(folder, "words.txt")
        path.write_text("\n".join(f"word{number}" for number in range(count)), encoding="utf-8")
        return load_pack(path, overrides=options)


def kit_figures(games: list[Game], items: int) -> tuple[int, int, int]:
    """The most of one prize for a third, the most prizes for a card, and the gap in practice."""
    cards = len(games[0].wins)
    winners = [
        (prize, wins.index(min(wins)))
        for game in games
        for prize, wins in enumerate([stage.wins for stage in game.stages] or [game.wins])
    ]
    practice = Counter(item for game in games for item in game.calls[: min(game.wins)])
    return (
        max(Counter((prize, card * 3 // cards) for prize, card in winners).values()),
        max(Counter(card for _, card in winners).values()),
        max(practice.values()) - min(practice[item] for item in range(items)),
    )


def figures(count: int, options: dict[str, str], cards: int) -> list[object]:
    pack = pack_of(count, options | {"cards": str(cards)})
    kits = [plan(deal(pack, seed)) for seed in SEEDS]
    games = [game for kit in kits for game in kit]
    lengths = [min(game.wins) for game in games]
    unplanned = any(game.tie_reason and game.fewest_cards == 1 for game in games)
    fewest = max(game.fewest_cards for game in games)
    bingo = pack.bingo
    grid = f"{bingo.rows}x{bingo.columns}{' free' * bool(bingo.free)}"
    grid += " (chosen)" * ("grid" in options)
    patterns = " then ".join(stage.name for stage in bingo.stages or [bingo.pattern])
    return [
        count,
        f"{grid}, {patterns}{' (auto)' * is_auto(pack)}",
        f"{mean(lengths):.1f}",
        min(lengths),
        "can tie" if unplanned else fewest,
        *map(max, zip(*(kit_figures(kit, count) for kit in kits), strict=True)),
    ]


def row(count: int, options: dict[str, str]) -> list[str]:
    """Each cell has a figure for each class size, or one where they agree."""
    cells = zip(*(figures(count, options, cards) for cards in CARDS), strict=True)
    return ["/".join(map(str, cell if len(set(cell)) > 1 else cell[:1])) for cell in cells]


def table() -> str:
    rows = [row(*one) for one in LISTS]
    lines = [f"| {' | '.join(cells)} |" for cells in (HEADER, *rows)]
    return "\n".join([lines[0], "|---" * len(HEADER) + "|", *lines[1:]]) + "\n"


if __name__ == "__main__":
    old = re.compile(rf"^\| {HEADER[0]} \| {HEADER[1]} .*\n(?:\|.*\n)*", re.M)
    PAGE.write_text(old.sub(table(), PAGE.read_text(encoding="utf-8")), encoding="utf-8")
