"""The patterns that bingo halls play, each drawn for the grids that it suits.

messages/en/game.ftl has the name and goal of each. A released drawing never changes, since
games are planned from it.
"""

Drawing = tuple[str, ...]


def _fixed(*pictures: str) -> list[Drawing]:
    return [tuple(picture.split()) for picture in pictures]


def _turned(*pictures: str) -> list[Drawing]:
    """Each picture, any way up."""
    drawings = []
    for rows in _fixed(*pictures):
        for _ in range(4):
            drawings.append(rows)
            rows = tuple("".join(column) for column in zip(*rows[::-1], strict=True))
    return list(dict.fromkeys(drawings))


def _anywhere(block: str, *sides: int) -> list[Drawing]:
    """A block, any way up, at every place on square grids with these sides."""
    return [
        tuple(
            ("." * left + rows[y - top] if 0 <= y - top < len(rows) else "").ljust(side, ".")
            for y in range(side)
        )
        for side in sides
        for rows in _turned(block)
        for top in range(side - len(rows) + 1)
        for left in range(side - len(rows[0]) + 1)
    ]


# Any one drawing of the card's size wins.
HALL_PATTERNS = {
    "postage-stamp": _turned("...xx ...xx ..... ..... .....", "..xx ..xx .... ....", ".xx .xx ..."),
    "double-stamp": _turned(
        "xx.xx xx.xx ..... ..... .....",
        "xx... xx... ..... ...xx ...xx",
    ),
    "four-stamps": _fixed("xx.xx xx.xx ..... xx.xx xx.xx"),
    "block-of-four": _anywhere("xx xx", 4, 5),
    "six-pack": _anywhere("xxx xxx", 4, 5),
    "block-of-nine": _anywhere("xxx xxx xxx", 4, 5),
    "plus": _fixed("..x.. ..x.. xxxxx ..x.. ..x..", ".x. xxx .x."),
    "small-plus": _fixed("..... ..x.. .xxx. ..x.. ....."),
    "diamond": _fixed("..x.. .x.x. x...x .x.x. ..x..", ".xx. x..x x..x .xx.", ".x. x.x .x."),
    "full-diamond": _fixed("..x.. .xxx. xxxxx .xxx. ..x.."),
    "small-frame": _fixed("..... .xxx. .x.x. .xxx. .....", ".... .xx. .xx. ...."),
    "kite": _turned("...xx ...xx ..x.. .x... x....", "..xx ..xx .x.. x..."),
    "arrow": _turned("..xxx ...xx ..x.x .x... x...."),
    "bow-tie": _fixed("x...x xx.xx xxxxx xx.xx x...x"),
    "hourglass": _fixed("xxxxx .xxx. ..x.. .xxx. xxxxx"),
    "pyramid": _fixed("..... ..... ..x.. .xxx. xxxxx", ".... .... .xx. xxxx", "... .x. xxx"),
    "heart": _fixed(".x.x. x.x.x x...x .x.x. ..x.."),
    "tree": _fixed("..x.. .xxx. xxxxx ..x.. ..x.."),
    "checkerboard": _fixed("x.x.x .x.x. x.x.x .x.x. x.x.x", "x.x. .x.x x.x. .x.x"),
    "railroad-tracks": _fixed(".x.x. .x.x. .x.x. .x.x. .x.x."),
    "top-and-bottom": _fixed("xxxxx ..... ..... ..... xxxxx", "xxxx .... .... xxxx", "xxx ... xxx"),
    "crazy-t": _turned("xxxxx ..x.. ..x.. ..x.. ..x..", "xxx .x. .x."),
    "crazy-l": _turned("x.... x.... x.... x.... xxxxx", "x... x... x... xxxx", "x.. x.. xxx"),
    "c": _fixed("xxxxx x.... x.... x.... xxxxx", "xxxx x... x... xxxx", "xxx x.. xxx"),
    "e": _fixed("xxxxx x.... xxxx. x.... xxxxx"),
    "h": _fixed("x...x x...x xxxxx x...x x...x", "x.x xxx x.x"),
    "m": _fixed("x...x xx.xx x.x.x x...x x...x"),
    "n": _fixed("x...x xx..x x.x.x x..xx x...x", "x..x xx.x x.xx x..x"),
    "u": _fixed("x...x x...x x...x x...x xxxxx", "x..x x..x x..x xxxx", "x.x x.x xxx"),
    "y": _fixed("x...x .x.x. ..x.. ..x.. ..x..", "x.x .x. .x."),
    "z": _fixed("xxxxx ...x. ..x.. .x... xxxxx", "xxxx ..x. .x.. xxxx"),
}
