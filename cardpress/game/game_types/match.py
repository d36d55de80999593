"""Match: any two cards share exactly one picture or word."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardpress.game.chance import Chance
from cardpress.game.deck_items import appearance, has_picture
from cardpress.game.decks import CLASS_OPTIONS, Card, DeckType
from cardpress.game.game_type import Activity
from cardpress.packs.contents import Item
from cardpress.packs.model import Pack

# A longer phrase cannot be taken in at a glance.
_LONGEST_TEXT = 24
# For each size of game, a perfect difference set: card n holds the items at these distances from
# item n. Each distance occurs once between them, so any two cards share exactly one item.
_PLANES = {
    7: (0, 1, 3),
    13: (0, 1, 3, 9),
    21: (0, 1, 4, 14, 16),
    31: (0, 1, 3, 8, 12, 18),
    57: (0, 1, 3, 13, 32, 36, 43, 52),
}


@dataclass(frozen=True, kw_only=True)
class Match(DeckType):
    longest_text: int
    planes: Mapping[int, tuple[int, ...]]

    dealing_options = ("cards",)
    entry_needs = "a picture or a short text of its own"
    why_unfit = f"a match game takes each picture once, and texts of up to {_LONGEST_TEXT} letters"

    def usable(self, pack: Pack, ask: str) -> list[int]:
        """Of two items that look alike, the first stays."""
        first: dict[str, int] = {}
        for index, item in enumerate(pack.items):
            first.setdefault(self._appearance(pack, item), index)
        return [index for shown, index in first.items() if shown]

    def _appearance(self, pack: Pack, item: Item) -> str:
        """Empty for an item that is too long. A card has no room for notes."""
        if has_picture(pack, item):
            return appearance(item, "picture")
        text = appearance(replace(item, note=""), "text")
        return text if len(text) <= self.longest_text else ""

    def item_count(self, pack: Pack, usable: int, cards: int | None) -> int:
        most = super().item_count(pack, usable, cards)
        return max(size for size in self.planes if size <= most)

    def arrange(self, items: list[int], count: int, chance: Chance) -> list[Card]:
        distances = self.planes[count]
        return [
            {"items": chance.shuffled(items[(start + step) % count] for step in distances)}
            for start in chance.shuffled(range(count))
        ]


GAME = Match(
    order=5,
    options=("sides", *CLASS_OPTIONS),
    fewest=min(_PLANES),
    longest_text=_LONGEST_TEXT,
    planes=_PLANES,
    per_page=(2, 4, 6, 12),
    usual_per_page=6,
    usual_sides="front",
    players_per_set=4,
    in_week=Activity(day=4, minutes=10),
)
