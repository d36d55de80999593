"""The colors that a pack or a round may name. Each is easy to tell from the others in print."""

COLORS = {
    "red": "#c62828",
    "orange": "#e8710a",
    "yellow": "#f2c200",
    "green": "#2e7d32",
    "teal": "#00838f",
    "blue": "#1a5fb4",
    "navy": "#1b2a5c",
    "purple": "#6a3ab2",
    "pink": "#d6418b",
    "brown": "#7a4e2d",
    "gray": "#5f6368",
    "black": "#1c1c1c",
}
# Rounds take these in turn where the pack gives no color. Neighbors are far apart.
ROUND_COLORS = (
    "blue",
    "orange",
    "green",
    "purple",
    "red",
    "teal",
    "yellow",
    "pink",
    "brown",
    "navy",
)
HEX_COLOR = "#([0-9A-Fa-f]{3}){1,2}"
