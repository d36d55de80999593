"""What each deck allows. The browser reads the same data as js/deck-rules.js."""

from dataclasses import dataclass

from cardpress.packs import limits
from cardpress.packs.declare.export import as_data

SIDES = ("duplex", "fold", "front")
# What a word is paired with, where it has both.
ASKS = ("picture", "clue")
MOST_PAIRS_IN_A_SET = 12
# The largest class for which a deck repeats its entries, in further loops or sets.
MOST_PLAYERS = 200
# A longer phrase cannot be taken in at a glance, so a match game leaves it out.
LONGEST_MATCH_TEXT = 24
# For each size of match game, a perfect difference set: card n holds the items at these distances
# from item n. Each distance occurs once between them, so any two cards share exactly one item.
PLANES = {
    7: (0, 1, 3),
    13: (0, 1, 3, 9),
    21: (0, 1, 4, 14, 16),
    31: (0, 1, 3, 8, 12, 18),
    57: (0, 1, 3, 13, 32, 36, 43, 52),
}


@dataclass(frozen=True)
class DeckRules:
    # The fewest cards that make a game.
    fewest: int
    per_page: tuple[int, ...]
    usual_per_page: int
    usual_sides: str
    usual_ask: str
    # How it serves a class, if it does: with a card for each player, or a set for each table.
    card_for_each_player: bool = False
    players_per_set: int = 0


DECKS = {
    "flashcards": DeckRules(1, (1, 2, 4, 6, 8, 9, 12, 16), 6, "duplex", "picture"),
    "pairs": DeckRules(4, (4, 6, 9, 12, 16, 20), 12, "duplex", "picture", players_per_set=4),
    "loop": DeckRules(2, (2, 4, 6, 8, 9), 6, "front", "clue", card_for_each_player=True),
    "match": DeckRules(min(PLANES), (2, 4, 6, 12), 6, "front", "picture", players_per_set=4),
}


def rules_data() -> dict[str, object]:
    return {
        "decks": as_data(DECKS),
        "sides": SIDES,
        "asks": ASKS,
        "mostPairsInASet": MOST_PAIRS_IN_A_SET,
        "mostPlayers": MOST_PLAYERS,
        "longestMatchText": LONGEST_MATCH_TEXT,
        "mostPieParts": limits.FRACTION_PARTS,
        "planes": PLANES,
    }
