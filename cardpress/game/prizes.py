"""Plans a pack's places, stages and exact length, and says what its cards cannot do."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from cardpress.game.chance import Chance
from cardpress.game.model import Order
from cardpress.game.patterns import Card, held
from cardpress.game.prize_planner import PrizePlanner, Prizes
from cardpress.game.stages import stage_shapes
from cardpress.messages import Catalog
from cardpress.packs.model import Pack
from cardpress.problems import Refusal


def has_prize_rules(pack: Pack) -> bool:
    """Does the pack ask for more than the planner of planning.py gives?"""
    bingo = pack.bingo
    return bingo.places > 1 or len(bingo.stages) > 1 or isinstance(bingo.length, int)


def prize_orders(
    pack: Pack, cards: Sequence[Card], chance_for: Callable[[str | int], Chance]
) -> list[Order]:
    """`pack.bingo.games` orders. `chance_for` gives the random source for games of a length.

    Where some prize cannot be kept free of ties, the earlier prizes still are.
    """
    bingo = pack.bingo
    count, stages = len(pack.items), stage_shapes(pack)
    fewest_items = [min(len(held(cards[0], shape)) for shape in shapes) for shapes in stages]
    # How many stages can be planned: two cards that both need every item always tie.
    plannable = (
        fewest_items.index(count) if len(cards) > 1 and count in fewest_items else len(stages)
    )

    def start(prizes: Prizes) -> tuple[PrizePlanner, list[int]] | None:
        if isinstance(prizes.length, int) and not fewest_items[0] <= prizes.length <= count:
            return None
        planner = PrizePlanner(cards, count, prizes, chance_for(prizes.length))
        calls = planner.next_game()
        return (planner, calls) if calls else None

    most = bingo.places
    # How many places of each stage to keep free of ties, from all of them to only the first.
    choices = [
        (most,) * plannable,
        (most,) + (1,) * (plannable - 1),
        (1,) * plannable,
        (most,),
        (1,),
    ]
    for places in dict.fromkeys(choices if plannable else ()):
        prizes = Prizes(stages[: len(places)], places, bingo.length)
        if started := start(prizes):
            why = "" if places == (most,) * len(stages) else "game-tie-later-prizes"
            return _orders(*started, bingo.games, why)
        if isinstance(bingo.length, int) and (
            lengths := _length_range(start, prizes, fewest_items[0], count)
        ):
            message = Catalog().text("game-length-impossible", asked=bingo.length, **lengths)
            raise Refusal(pack.problem("length", message, "length"))
    chance = chance_for(bingo.length)
    why = "game-tie-not-found" if plannable else "game-tie-needs-all"
    return [Order(chance.shuffled(range(count)), why) for _ in range(bingo.games)]


def _orders(planner: PrizePlanner, first: list[int], games: int, why: str) -> list[Order]:
    orders = [Order(first, why, len(planner.passed_over))]
    while len(orders) < games and (calls := planner.next_game()):
        orders.append(Order(calls, why, len(planner.passed_over)))
    return orders


def _length_range(
    start: Callable[[Prizes], object], prizes: Prizes, fewest: int, count: int
) -> dict[str, int] | None:
    """The shortest and longest games that planning finds, having failed at `prizes.length`."""

    def works(length: int) -> bool:
        return length != prizes.length and bool(start(replace(prizes, length=length)))

    # Lines through a free square are a call shorter than the rest, and may all be shared.
    shortest = next(filter(works, (fewest, fewest + 1)), None)
    if shortest is None:
        return None
    asked = prizes.length
    longest = shortest
    too_long = asked if isinstance(asked, int) and shortest < asked <= count else count + 1
    while longest + 1 < too_long:
        # A failure takes far longer than a success, so steps are small, and end one by one.
        length = longest + max((too_long - longest) // 16, 1)
        if works(length):
            longest = length
        else:
            too_long = length
    return {"shortest": shortest, "longest": longest}
