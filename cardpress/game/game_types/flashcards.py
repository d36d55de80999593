"""Flashcards: a card for each entry, in the list's order."""

from cardpress.game.chance import Chance
from cardpress.game.deck_items import has_two_sides
from cardpress.game.decks import Card, DeckType
from cardpress.game.game_type import Activity
from cardpress.packs.model import Pack


class Flashcards(DeckType):
    def arrange(self, items: list[int], count: int, chance: Chance) -> list[Card]:
        return [{"item": item} for item in sorted(items)]

    def sides_for(self, pack: Pack) -> str:
        return self.usual_sides if has_two_sides(pack.with_repeated_answers()) else "front"


GAME = Flashcards(
    order=2,
    options=("ask", "sides"),
    repeats_answers=True,
    fewest=1,
    per_page=(1, 2, 4, 6, 8, 9, 12, 16),
    usual_per_page=6,
    usual_sides="duplex",
    in_week=Activity(day=1, minutes=10),
)
