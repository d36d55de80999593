"""Small packs for showing and checking a theme."""

from cardpress.packs import Item, Pack
from cardpress.packs.model import BingoSettings

_WORDS = """acorn basket candle dragon engine forest garden harbor island jacket kitten ladder
magnet napkin orange pencil quilt river saddle tunnel umbrella violin window yellow zebra
anchor button castle feather lantern"""
_NUMBERS = tuple(Item(str(number), str(number)) for number in range(1, 91))

WORDS = Pack(
    "words",
    "Sample Bingo",
    "words",
    tuple(Item(word, word) for word in _WORDS.split()),
    cards=6,
    bingo_settings=BingoSettings(free="FREE", header=tuple("BINGO"), name_line=True, games=2),
)
TICKETS = Pack(
    "tickets",
    "Sample Bingo",
    "tickets",
    _NUMBERS,
    cards=6,
    bingo_settings=BingoSettings(rows=3, columns=9, games=2, per_page=6),
)
