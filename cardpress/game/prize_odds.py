"""How stages and places play out on a random draw."""

from dataclasses import dataclass

from cardpress.game.chance import Chance
from cardpress.game.marking import MarkedCards
from cardpress.game.model import MOST_PLANNED, Batch
from cardpress.game.patterns import pattern_name, shapes
from cardpress.game.stages import stage_packs

_DRAWS = 1_000
# Long lists play fewer draws, so that the answer stays quick.
_MOST_CALLS = 90_000


@dataclass(frozen=True)
class PrizeOdds:
    pattern: str
    place: int
    # The call on which the place is taken, on average, and how often that call has other winners.
    mean: float
    tie_chance: float


def prize_odds(batch: Batch) -> list[PrizeOdds]:
    """One entry for each place of each stage. A plain game has none: odds.py covers it."""
    pack, cards = batch.pack, batch.cards[:MOST_PLANNED]
    bingo = pack.bingo
    if bingo.places == 1 and not bingo.stages:
        return []
    items, places = len(pack.items), min(bingo.places, len(cards))
    chance = Chance(f"odds\n{batch.code}")
    draws = [chance.shuffled(range(items)) for _ in range(min(_DRAWS, _MOST_CALLS // items))]
    found = []
    for stage in stage_packs(pack):
        marked = MarkedCards(cards, shapes(stage), items)
        games = [_places(marked, calls, places) for calls in draws]
        for place, results in enumerate(zip(*games, strict=True), 1):
            mean, tied = (sum(column) / len(draws) for column in zip(*results, strict=True))
            found.append(PrizeOdds(pattern_name(stage), place, round(mean, 1), round(tied, 3)))
    return found


def _places(marked: MarkedCards, calls: list[int], places: int) -> list[tuple[int, bool]]:
    """For each place, the call on which it is taken and whether several cards win on that call."""
    marks = marked.start
    taken: list[tuple[int, bool]] = []
    for call, item in enumerate(calls, 1):
        marks = marked.after(marks, [item])
        new = marked.winners(marks).bit_count() - len(taken)
        taken += [(call, new > 1)] * new
        if len(taken) >= places:
            break
    return taken[:places]
