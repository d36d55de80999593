"""A word mat: the whole list with its pictures, to keep on the table."""

from cardpress.game.game_type import Activity
from cardpress.game.worksheets import WorksheetType


class WordMat(WorksheetType):
    pass


GAME = WordMat(
    order=20,
    has_kit=False,
    is_schoolwork=True,
    repeats_answers=True,
    players_per_set=2,
    in_week=Activity(day=1, minutes=5),
)
