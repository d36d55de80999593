"""What the browser is told about a pack: the pack itself, its host kit and links to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlencode

from cardpress.game import Batch, Game
from cardpress.packs import Pack
from cardpress.packs.declare.export import pack_data
from cardpress.packs.declare.settings import SETTINGS
from cardpress.packs.model import PrintChoices
from cardpress.printing.pictures import prepare_pictures
from cardpress.printing.sheets import Layout
from cardpress.printing.themes.theme import Theme


@dataclass(frozen=True)
class Job:
    """A pack in its theme, with its pictures ready."""

    pack: Pack
    theme: Theme
    pack_json: dict[str, Any]
    pictures: dict[str, bytes]


def prepare(pack: Pack, theme: Theme, choices: PrintChoices | None = None) -> Job:
    addresses, pictures = prepare_pictures(pack)
    pack_json = pack_data(pack, addresses, choices) | {"theme": theme.name}
    return Job(pack, theme, pack_json, pictures)


def cards_order(batch: Batch, sheet: Layout) -> dict[str, Any]:
    """What js/card/bingo.js needs to print a batch's cards."""
    dealt = {"cards": batch.cards, "code": batch.code}
    return {"layout": sheet, **dealt, "everyoneWinsCalls": batch.everyone_wins_calls}


def kit_json(batch: Batch, games: Sequence[Game], site_url: str = "") -> dict[str, Any]:
    """A host kit's contents. With the address of a site that has the pack, it gets a QR code."""
    kit: dict[str, Any] = {
        "seed": batch.seed,
        "code": batch.code,
        "cards": batch.cards,
        "everyoneWinsCalls": batch.everyone_wins_calls,
        "games": [_game_json(game) for game in games],
    }
    if site_url and batch.pack.caller:
        settings = urlencode(link_settings(batch))
        kit["caller"] = f"{site_url}packs/{batch.pack.id}/call.html#{settings}"
    return kit


def _game_json(game: Game) -> dict[str, Any]:
    """As `plan` in game/js/planning.js gives it."""
    same = {name: getattr(game, name) for name in ("pattern", "calls", "wins", "stages", "places")}
    return same | {
        "tieReason": game.tie_reason,
        "passedOver": game.passed_over,
        "fewestCards": game.fewest_cards,
    }


def link_settings(batch: Batch) -> dict[str, object]:
    """What the caller needs to deal this batch. The kit's key adds its games."""
    pack = batch.pack
    bingo = pack.bingo
    settings: dict[str, object] = {"seed": batch.seed, "cards": pack.cards}
    if batch.everyone_wins_calls and not bingo.pattern.shapes:
        settings["pattern"] = bingo.pattern.name
    if bingo.games != SETTINGS["games"].use["default"]:
        settings["games"] = bingo.games
    return settings | ({"party": 1} if batch.everyone_wins_calls else {})


def qr_rows(link: str) -> list[str]:
    """A QR code as rows of "1" and "0", without its quiet border."""
    import segno

    return ["".join(map(str, row)) for row in segno.make_qr(link, error="l").matrix]
