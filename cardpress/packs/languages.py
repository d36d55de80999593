"""Says when a pack's language has no translation, or its code is a slip for another."""

from cardpress.messages import Catalog, base_language
from cardpress.packs.model import Pack
from cardpress.problems import Problem


def code_fault(code: str) -> str:
    """What is wrong with a code such as "sp", and what to do. Empty if it may be right."""
    if Catalog(code).knows_language:
        return ""
    from babel import Locale
    from babel.core import get_global

    names, given = Locale("en").languages, base_language(code)
    alias = get_global("language_aliases").get(given)
    # Babel lists every code of two letters, but only the better known of three.
    if given in names or (len(given) > 2 and alias not in names):
        return ""
    # People write the start of the language's name, or the code of its country.
    by_name = [one for one, name in names.items() if name.lower().startswith(given)]
    by_country = get_global("likely_subtags").get(f"und_{given.upper()}", "").partition("_")[0]
    translated = [one for one in by_name if Catalog(one).knows_language]
    meant = next((one for one in (alias, *translated, by_country) if one in names), None)
    remedy = f'Did you mean "{meant}", for {names[meant]}?' if meant else "Write it like en or es."
    return f'"{code}" is not the code of a language. {remedy}'


def missing_catalogs(pack: Pack) -> list[Problem]:
    untranslated = (
        'there is no catalog for "{}", so fixed words such as "Name" are in English. '
        "To add one, see CONTRIBUTING.md."
    )
    return [
        pack.problem(key, code_fault(code) or untranslated.format(code), "no-catalog", "note")
        for key, code in (("language", pack.language), ("host_language", pack.host_language))
        if code and not Catalog(code).knows_language
    ]
