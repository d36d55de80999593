"""Tells a translation from a clue. Twin: js/lists/roles/translations.js."""

from cardpress.packs.dialects import pattern
from cardpress.packs.list_messages import warn
from cardpress.packs.lists.header import header_word, is_language
from cardpress.packs.lists.options import LEFT_OUT
from cardpress.packs.lists.rows import Cell, Row, as_option, columns_of
from cardpress.problems import FileReport


def _translates(name: Cell) -> bool:
    return is_language(header_word(name)) or bool(pattern("translation_header").match(name.text))


def translating_clues(header: Row | None, roles: list[str]) -> list[int]:
    """Under "Word, Spanish" the clues are translations too. "Spanish, English" is only a quiz."""
    if not header or any(
        is_language(header_word(header.at(at))) for at in columns_of("text", roles)
    ):
        return []
    return [at for at in columns_of("clue", roles) if _translates(header.at(at))]


def with_translation(header: Row, rows: list[Row], given: list[str], file: FileReport) -> list[str]:
    """The roles, with a column that would be left out as the translation, or as what to say."""
    roles = list(given)
    unused = [at for at in columns_of(LEFT_OUT, roles) if header.at(at).text]
    for at in [at for at in unused if pattern("say_header").match(header.at(at).text)][:1]:
        roles[at] = "say"
    spare = [at for at in unused if _translates(header.at(at))]
    clues = [at for at in unused if header_word(header.at(at)).kind == "clue" and at not in spare]
    if (both := translating_clues(header, roles)) and clues:
        roles[clues[0]], spare = "clue", both
    for at in spare[:1]:
        roles[at] = "translation"
        if is_language(header_word(header.at(at))):
            other = ["note" if role == "translation" else role for role in roles]
            columns = "" if "note" in roles else as_option(other, [header, *rows])
            warn(file, header.line, "list-translation", columns, text=header.at(at).text)
    for at in [] if spare else both:
        other = ["translation" if role == "clue" else role for role in roles]
        facts = {"text": header.at(at).text, "other": header.at(roles.index("text")).text}
        warn(file, header.line, "list-language-as-clue", as_option(other, [header, *rows]), **facts)
    return roles
