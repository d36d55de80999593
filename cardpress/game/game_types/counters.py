"""Counters to cut out, in the theme's art."""

from cardpress.game.game_type import Activity
from cardpress.game.worksheets import WorksheetType
from cardpress.packs.model import Pack


class Counters(WorksheetType):
    def why_not(self, pack: Pack) -> str:
        return ""


GAME = Counters(
    order=23,
    per_page=(35, 63, 108),
    usual_per_page=63,
    has_kit=False,
    in_week=Activity(day=5, minutes=0),
)
