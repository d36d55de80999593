"""Numbers in English words, for calls."""

# fmt: off
_SMALL = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
          "eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen",
          "eighteen", "nineteen"]
_TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]
_ODD_ENDINGS = {"one": "first", "two": "second", "three": "third", "five": "fifth",
                "eight": "eighth", "nine": "ninth", "twelve": "twelfth", "ty": "tieth"}
# fmt: on


def cardinal(number: int) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f"-{_SMALL[number % 10]}" if number % 10 else "")
    unit, name = (100, "hundred") if number < 1000 else (1000, "thousand")
    rest = f" {cardinal(number % unit)}" if number % unit else ""
    return f"{cardinal(number // unit)} {name}{rest}"


def fraction(top: int, bottom: int) -> str:
    if bottom == 1:
        return "one whole" if top else "zero"
    if bottom == 2:
        return f"{cardinal(top)} {'half' if top == 1 else 'halves'}"
    # Hyphens keep "twenty one-hundred-firsts" apart from "twenty-one ...".
    word = cardinal(bottom).replace(" ", "-")
    if bottom in (100, 1000):
        word = word.removeprefix("one-")
    ending = next((end for end in _ODD_ENDINGS if word.endswith(end)), "")
    ordinal = word.removesuffix(ending) + _ODD_ENDINGS.get(ending, "th")
    return f"{cardinal(top)} {ordinal}{'' if top == 1 else 's'}"
