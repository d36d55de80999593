"""Dealing, patterns, planning and odds: pure, with no I/O. js/ holds the browser's twin."""

from cardpress.game.batch import Batch, deal
from cardpress.game.planning import Game, plan

__all__ = ["Batch", "Game", "deal", "plan"]
