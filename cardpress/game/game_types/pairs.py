"""Pairs, or memory: two cards for each entry, in sets that fit on a table."""

from dataclasses import dataclass

from cardpress.game.chance import Chance
from cardpress.game.deck_items import unmistakable
from cardpress.game.decks import CLASS_OPTIONS, Card, DeckType
from cardpress.game.game_type import Activity
from cardpress.packs.model import Pack


@dataclass(frozen=True, kw_only=True)
class Pairs(DeckType):
    most_pairs_in_a_set: int

    def usable(self, pack: Pack, ask: str) -> list[int]:
        self.refuse_plain_numbers(pack, ask)
        return unmistakable(pack, self.forms(pack, ask), mixed=True)

    def arrange(self, items: list[int], count: int, chance: Chance) -> list[Card]:
        """The sets differ by one pair at most."""
        sets = -(-count // self.most_pairs_in_a_set)
        return [
            {"set": number + 1, "item": item, "shows": shows}
            for number in range(sets)
            for item in sorted(items[number::sets])
            for shows in ("question", "answer")
        ]


GAME = Pairs(
    order=3,
    options=("ask", "sides", *CLASS_OPTIONS),
    fewest=4,
    cards_per_entry=2,
    most_pairs_in_a_set=12,
    per_page=(4, 6, 9, 12, 16, 20, 24),
    usual_per_page=12,
    usual_sides="duplex",
    played_face_down=True,
    players_per_set=4,
    in_week=Activity(day=3, minutes=15),
)
