"""Capital letters, which set titles and headers apart. Twin: js/lists/roles/capitals.js."""

from cardpress.packs.lists.rows import Row


def is_capitalized(text: str) -> bool:
    return text[:1] != text[:1].lower()


def is_capitalized_alone(row: Row, below: list[Row]) -> bool:
    """Whether the row starts with a capital and hardly any below it does."""
    capitals = sum(is_capitalized(other.filled[0].text) for other in below)
    return is_capitalized(row.filled[0].text) and len(below) >= 3 and 5 * capitals <= len(below)
