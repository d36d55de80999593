"""Stages: patterns that are won in turn on one call order."""

from itertools import combinations

from cardpress.game.patterns import Shape, pattern_name, shapes
from cardpress.messages import Catalog
from cardpress.packs.model import Pack
from cardpress.problems import Refusal


def stage_packs(pack: Pack) -> list[Pack]:
    """The pack once for each stage, with that stage as its pattern. Without stages, just itself."""
    return [pack.with_bingo(pattern=stage, stages=()) for stage in pack.bingo.stages] or [pack]


def stage_shapes(pack: Pack) -> list[list[Shape]]:
    """The shapes that win each stage. Refuses a stage that is always won by an earlier one."""
    stages = [(stage, shapes(stage)) for stage in stage_packs(pack)]
    for (earlier, before), (later, after) in combinations(stages, 2):
        covered = [{*shape, pack.bingo.free_square} for shape in before]
        if all(any(squares.issuperset(shape) for shape in after) for squares in covered):
            names = {"earlier": pattern_name(earlier), "later": pattern_name(later)}
            raise Refusal(pack.problem("pattern", Catalog().text("game-stages-order", **names)))
    return [winning for _, winning in stages]
