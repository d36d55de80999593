"""The built-in winning patterns. game/patterns.py turns them into squares."""

from dataclasses import dataclass

from cardpress.packs.declare.hall_patterns import HALL_PATTERNS, Drawing


@dataclass(frozen=True)
class Rule:
    """A pattern takes any `lines` full lines, all of its `strokes`, or one of its `drawings`."""

    lines: int = 0
    strokes: tuple[str, ...] = ()
    drawings: tuple[Drawing, ...] = ()


RULES = {
    "line": Rule(lines=1),
    "two-lines": Rule(lines=2),
    "four-corners": Rule(strokes=("corners",)),
    "x": Rule(strokes=("falling", "rising")),
    "t": Rule(strokes=("top", "middle")),
    "l": Rule(strokes=("left", "bottom")),
    "frame": Rule(strokes=("top", "bottom", "left", "right")),
    "blackout": Rule(strokes=("all",)),
    **{name: Rule(drawings=tuple(drawings)) for name, drawings in HALL_PATTERNS.items()},
}
ALIASES = {
    **{"one-line": "line", "corners": "four-corners", "full-house": "blackout"},
    **{f"letter-{name}": name for name in RULES if len(name) == 1},
}
