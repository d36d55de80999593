"""How long a game takes: the figure that a pack's page and its host kit both give."""

from collections.abc import Sequence

from cardpress.game.chance import Chance
from cardpress.game.marking import MarkedCards
from cardpress.game.model import MOST_PLANNED, Batch, Game
from cardpress.game.patterns import shapes

_DRAWS = 120
# Long lists play fewer draws, so that the answer stays quick.
_MOST_CALLS = 20_000


def typical_calls(batch: Batch, games: Sequence[Game]) -> int:
    """Calls to the first win, on average: in these games, or on a random draw if there are none."""
    if games:
        lengths = [min(game.wins) for game in games]
    else:
        items, chance = len(batch.pack.items), Chance(batch.code)
        marked = MarkedCards(batch.cards[:MOST_PLANNED], shapes(batch.pack), items)
        lengths = [marked.random_length(chance) for _ in range(min(_DRAWS, _MOST_CALLS // items))]
    # A half rounds up, as it does in JavaScript.
    return (2 * sum(lengths) + len(lengths)) // (2 * len(lengths))
