"""Who a pack is for, as US grades: kindergarten is 0, the year before it -1, and adults 13."""

from cardpress.messages import Catalog
from cardpress.packs import Pack

PRESCHOOL, ADULTS = -1, 13
LEVELS = range(PRESCHOOL, ADULTS + 1)
# Children begin a grade at this age plus its number, and have a birthday in it.
_STARTING_AGE = 5
_NAMED = {PRESCHOOL: "preschool", 0: "kindergarten", ADULTS: "adults"}


def levels_of(pack: Pack) -> list[int]:
    """By its `grades`, or else its `ages`. Only ages can tell of preschool and adults."""
    by_age = range(0)
    if pack.age_range:
        youngest, oldest = pack.age_range
        first = min(max(youngest - _STARTING_AGE, PRESCHOOL), ADULTS)
        by_age = range(first, min(max(oldest - _STARTING_AGE - 1, first), ADULTS) + 1)
    if not pack.grade_range:
        return list(by_age)
    low, high = pack.grade_range
    return [n for n in LEVELS if low <= n <= high or (n in (PRESCHOOL, ADULTS) and n in by_age)]


def level_name(level: int) -> str:
    """As it is in addresses."""
    return _NAMED.get(level, str(level))


def level_text(words: Catalog, id: str, level: int) -> str:
    """A message that is chosen by `$level`, and may give the grade, the year or the age."""
    age = level + _STARTING_AGE
    facts = {"grade": level, "year": level + 1, "age": age, "nextAge": age + 1}
    return words.text(id, level=level_name(level), **facts)
