"""The keys that say how to read the file that `words` names. A Pack keeps none of them."""

from cardpress.packs import keys

_CONDITION = "[^=;]*[^=; ] *= *[^=; ][^;]*"

LIST_KEYS = {
    "columns": keys.list_of(
        'With a list file: "words" if every cell is one, or what each column holds.', keys.text("")
    ),
    "where": keys.matching(
        "With a list file: only these rows, such as Week=6, Week=1-6 or Term=2; Topic=Animals.",
        f"{_CONDITION}(;{_CONDITION})*",
        "Week=6, Week=1-6 or Topic=Animals",
    ),
    "each": keys.text("With a list file: a pack for each value of this column, such as Week.", 60),
}
