"""A print order, for any game. js/order.js draws its parts."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Literal, get_args
from urllib.parse import urlencode

from cardpress.game import Batch, Game
from cardpress.game.decks import Deck
from cardpress.game.evening import Evening
from cardpress.game.game_type import Dealt
from cardpress.game.game_types import game_of
from cardpress.game.worksheets import Worksheet
from cardpress.packs import Pack
from cardpress.packs.declare.export import as_data, camel_case
from cardpress.packs.declare.settings import SETTINGS

# A deck's kit is its rules and key. Only a pack with rounds has a program.
Part = Literal["cards", "program", "kit"]
PARTS: tuple[Part, ...] = get_args(Part)


@dataclass(frozen=True)
class PrintOrder:
    """A field that is not explained is the option of that name."""

    # The cards, which know their game and their seed.
    dealt: Dealt
    per_page: int
    paper: str = "letter"
    ink: str = "color"
    parts: tuple[Part, ...] = PARTS
    players: int | None = None
    only: Sequence[int] | None = None
    collate: str | None = None
    sides: str | None = None
    include: Mapping[str, bool] | None = None
    age: int | None = None
    # With the address of a site that has the pack, a kit links to its caller.
    site_url: str = ""

    def to_json(self, blank: bool) -> dict[str, Any]:
        """The `Order` of js/order.js. No games are planned for `blank` cards."""
        order = _fields(self, "per_page paper ink players only collate sides include age")
        if isinstance(self.dealt, Deck):
            deck = _fields(self.dealt, "name seed code ask cards left_out")
            return order | {"game": self.dealt.name, "dealt": deck}
        if isinstance(self.dealt, Worksheet):
            return order | {"game": self.dealt.name, "dealt": as_data(self.dealt.bingo)}
        assert isinstance(self.dealt, Evening)
        batches, is_planned = self.dealt.batches, "kit" in self.parts and not blank
        games = [one.games for one in self.dealt.rounds] if is_planned else [()] * len(batches)
        return order | {
            "dealt": list(map(_kit_json, batches, games)),
            "everyoneWins": bool(batches[0].everyone_wins_calls),
            "callerLink": _caller_link(self.site_url, self.dealt),
        }


def usual_per_page(pack: Pack) -> int:
    return pack.bingo.per_page if pack.is_bingo else game_of(pack).usual_per_page


def _fields(owner: object, names: str) -> dict[str, Any]:
    return {camel_case(name): getattr(owner, name) for name in names.split()}


def _kit_json(batch: Batch, games: Sequence[Game]) -> dict[str, Any]:
    """A `Kit` of js/kit/kit.js."""
    return _fields(batch, "seed code cards everyone_wins_calls") | {"games": as_data(games)}


def _caller_link(site_url: str, evening: Evening) -> str:
    """It has what the caller needs to deal these cards. The kit adds a key for their games."""
    batch = evening.batches[0]
    pack = batch.pack
    if not (site_url and pack.caller):
        return ""
    settings: dict[str, object] = {"seed": batch.seed, "cards": pack.cards}
    if batch.everyone_wins_calls and not pack.bingo.pattern.shapes:
        settings["pattern"] = pack.bingo.pattern.name
    if pack.bingo.games != SETTINGS["games"].use["default"]:
        settings["games"] = pack.bingo.games
    if batch.everyone_wins_calls:
        settings["party"] = 1
    return f"{site_url}packs/{pack.id}/call.html#{urlencode(settings)}"
