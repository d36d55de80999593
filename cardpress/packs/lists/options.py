"""What a user can say about a list, in place of the reader's guesses."""

from dataclasses import dataclass

from cardpress.packs.dialects import FIELDS
from cardpress.packs.text import checked_encoding
from cardpress.problems import Refusal, quoted

LEFT_OUT = "-"


@dataclass(frozen=True)
class ListOptions:
    # The field that each column fills, or LEFT_OUT.
    roles: tuple[str, ...] = ()
    every_cell: bool = False
    # The first row is a header, whatever its words.
    header: bool = False
    encoding: str = ""
    # The columns that `where` and `each` name.
    asked: tuple[str, ...] = ()

    @property
    def whole_lines(self) -> bool:
        return self.roles == ("text",)

    @classmethod
    def parse(cls, columns: str = "", encoding: str = "") -> "ListOptions":
        """From the values of --columns and --encoding."""
        names = [name.strip().lower() for name in columns.split(",")] if columns else []
        header = names[:1] == ["header"]
        roles = tuple({"word": "text", "": LEFT_OUT}.get(name, name) for name in names[header:])
        if roles == ("words",):
            return cls((), True, header, checked_encoding(encoding))
        if roles and ("text" not in roles or set(roles) - {*FIELDS, LEFT_OUT}):
            raise Refusal(
                f'--columns cannot be {quoted(columns)}. Give "words", or one of '
                f"{', '.join(FIELDS)} and - for each column, with text among them."
            )
        return cls(roles, False, header, checked_encoding(encoding))
