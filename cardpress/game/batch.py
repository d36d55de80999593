"""A batch: the cards that a pack and a seed give."""

from collections.abc import Callable
from itertools import islice

from cardpress.game.chance import Chance
from cardpress.game.dealers import dealer_for
from cardpress.game.edition import Edition
from cardpress.game.model import Batch
from cardpress.game.patterns import shapes
from cardpress.game.pick import picked
from cardpress.game.rounds import rounds_of
from cardpress.game.stages import stage_shapes
from cardpress.packs.auto_pattern import for_everyone_wins
from cardpress.packs.model import Pack
from cardpress.problems import Refusal


def bingo_edition(pack: Pack, everyone_wins: bool = False) -> Edition:
    """A title, a theme, a clue or a file's name does not decide the cards."""
    bingo = pack.bingo
    columns = f"columns {' '.join(bingo.dealt_header)}" if pack.by_column else "anywhere"
    dealt_for = shapes(for_everyone_wins(pack)) if everyone_wins else []
    winning = ";".join(",".join(map(str, shape)) for shape in dealt_for)
    grid = f"{bingo.rows}x{bingo.columns}{'' if bingo.free is None else ' free'}"
    setup = (grid, pack.kind, pack.variant, pack.series, columns, winning)
    # No cards have this edition: they are dealt from what `picked` gives.
    unpicked = [f"pick {pack.pick}"] if pack.pick else []
    return Edition((*setup, *unpicked), tuple(item.key for item in pack.items))


def deal(
    pack: Pack,
    seed: str,
    everyone_wins: bool = False,
    progress: Callable[[int], None] | None = None,
) -> Batch:
    """Deal `pack.cards` bingo cards. `progress` hears the count after each thousand."""
    pack = picked(pack, seed)
    if everyone_wins:
        pack = for_everyone_wins(pack)
    for one in rounds_of(pack):
        stage_shapes(one.pack)  # A pattern that does not suit the grid is refused before any work.
    dealer = dealer_for(pack)
    if pack.cards > (layouts := dealer.count(pack)[0]):
        raise Refusal(
            pack.problem(
                "cards",
                f"{pack.cards:,} cards were asked for, but only {layouts:,} different ones exist. "
                "Ask for fewer, or add items.",
                "too-few-items",
            )
        )
    edition = bingo_edition(pack, everyone_wins)
    chance = Chance(edition.fingerprint(seed))
    together = None
    if everyone_wins:
        if not dealer.everyone_wins or not pack.caller:
            reason = (
                "it has no caller" if dealer.everyone_wins else "a strip holds each number once"
            )
            message = f"everyone cannot win at once in this pack: {reason}. Use another."
            raise Refusal(pack.problem("", message))
        together = dealer.everyone_wins(pack, chance)
    stream = together.cards() if together else dealer.cards(pack, chance)
    cards = []
    for card in islice(stream, pack.cards):
        cards.append(card)
        if progress and len(cards) % 1000 == 0:
            progress(len(cards))
    return Batch(
        pack, seed, edition.code(seed), tuple(cards), tuple(together.calls if together else ())
    )
