"""Small packs for showing and checking a theme."""

from cardpress.packs import Item, Pack

_WORDS = """acorn basket candle dragon engine forest garden harbor island jacket kitten ladder
magnet napkin orange pencil quilt river saddle tunnel umbrella violin window yellow zebra
anchor button castle feather lantern"""
_NUMBERS = tuple(Item(str(number), str(number)) for number in range(1, 91))

WORDS = Pack(
    "words",
    "Sample Bingo",
    "words",
    tuple(Item(word, word) for word in _WORDS.split()),
    free="FREE",
    header=tuple("BINGO"),
    name_line=True,
    cards=6,
    games=2,
)
TICKETS = Pack("tickets", "Sample Bingo", "tickets", _NUMBERS, 3, 9, cards=6, games=2, per_page=6)
