"""A word search, in an easy and a hard form."""

from cardpress.game.game_type import Activity
from cardpress.game.worksheets import WorksheetType
from cardpress.packs.model import Pack


class WordSearch(WorksheetType):
    def why_not(self, pack: Pack) -> str:
        has_letters = any(letter.isalpha() for item in pack.items for letter in item.text)
        return "" if has_letters else "its entries have no letters. Use a list of words."


GAME = WordSearch(order=22, in_week=Activity(day=3, minutes=15))
