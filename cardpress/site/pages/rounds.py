"""An evening's rounds, as its pack's page lists them."""

from dataclasses import dataclass

from cardpress.game.patterns import pattern_name, shapes
from cardpress.game.rounds import Round, rounds_of
from cardpress.game.stages import stage_packs
from cardpress.packs import Pack
from cardpress.packs.declare.colors import COLORS


@dataclass(frozen=True)
class ListedStage:
    # A built-in pattern's name, for the catalog to word, or the name of the pack's own.
    name: str
    own: bool
    # The squares of one way to win.
    shape: tuple[int, ...]


@dataclass(frozen=True)
class ListedRound:
    round: Round
    color: str
    stages: list[ListedStage]


def listed_rounds(pack: Pack) -> list[ListedRound]:
    """Empty for a pack without rounds."""
    return [
        ListedRound(one, COLORS.get(one.pack.color, one.pack.color), listed_stages(one.pack))
        for one in (rounds_of(pack) if pack.bingo.rounds else ())
    ]


def listed_stages(pack: Pack) -> list[ListedStage]:
    return [
        ListedStage(pattern_name(stage), bool(stage.bingo.pattern.shapes), tuple(shapes(stage)[0]))
        for stage in stage_packs(pack)
    ]
