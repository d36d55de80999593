"""A practice sheet: look, cover, write and check for words, and questions for clues and sums."""

from cardpress.game.game_type import Activity
from cardpress.game.worksheets import WorksheetType


class Practice(WorksheetType):
    pass


GAME = Practice(
    order=21,
    options=("age",),
    is_schoolwork=True,
    repeats_answers=True,
    in_week=Activity(day=2, minutes=15),
)
