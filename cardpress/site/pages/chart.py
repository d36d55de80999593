"""The pack page's chart of game length against class size."""

from typing import Any

from cardpress.game.odds import Outcome

WIDTH, HEIGHT = 340, 170
_LEFT, _RIGHT, _TOP, _BOTTOM = 18, 18, 22, 40
_SIZES = (1, 5, 10, 20, 30, 50, 100)


def chart(outcomes: list[Outcome]) -> dict[str, Any]:
    """One evenly spaced bar for each class size, as high as its mean."""
    shown = [o for o in outcomes[:-1] if o.players in _SIZES] + outcomes[-1:]
    scale = (HEIGHT - _TOP - _BOTTOM) / max(outcome.mean for outcome in shown)
    step = (WIDTH - _LEFT - _RIGHT) / len(shown)
    floor = HEIGHT - _BOTTOM
    bars = [
        {
            "x": round(_LEFT + step * (index + 0.5), 1),
            "players": outcome.players,
            "calls": round(outcome.mean),
            "mean": round(floor - outcome.mean * scale, 1),
        }
        for index, outcome in enumerate(shown)
    ]
    return {"width": WIDTH, "height": HEIGHT, "floor": floor, "bars": bars}
