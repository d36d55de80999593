"""Deals and prints a deck, for `deal --as` and `print --as`."""

from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from cardpress.cli.card_options import chosen_names, with_names
from cardpress.game.decks import MOST_PLAYERS, Deck
from cardpress.game.game_types import game_of
from cardpress.packs import Pack
from cardpress.packs.model import PrintChoices
from cardpress.printing.sheets import PAPERS
from cardpress.problems import FileReport, Refusal, Report, counted, quoted

if TYPE_CHECKING:
    from cardpress.printing.press import Press, Printed

_MOST_NAMED = 20


def with_class(pack: Pack, options: Namespace, report: Report) -> tuple[Pack, PrintChoices]:
    """The pack for the class that was given, if any. `options` gets its `cards` or `players`."""
    if game_of(pack).card_for_each_player:
        pack, choices = with_names(pack, options, report)
        options.cards = options.cards or options.players or len(choices.names) or None
        return replace(pack, cards=options.cards or pack.cards), choices
    options.players = len(chosen_names(options, report)) or options.players
    if (options.players or 0) > MOST_PLAYERS:
        message = f"sets are printed for up to {MOST_PLAYERS} players. Give one class's list."
        raise FileReport(options.names, report).refuse(None, message)
    # The maker reads the class size from the pack that the host's PDF carries.
    return replace(pack, cards=options.players or pack.cards), PrintChoices()


def sides_of(options: Namespace, deck: Deck) -> str:
    return options.sides or deck.game.sides_for(deck.pack)


async def print_deck(press: "Press", deck: Deck, options: Namespace) -> tuple[str, list["Printed"]]:
    """What the cards are, in words. Then the cards, and unless --no-host was given, the rules."""
    rules, pack = deck.game, deck.pack
    dealt = {name: getattr(deck, name) for name in ("name", "seed", "code", "ask", "cards")}
    per_page = options.per_page or rules.usual_per_page
    order = {
        "deck": dealt | {"leftOut": deck.left_out},
        "page": PAPERS[options.paper],
        "perPage": per_page,
        "sides": sides_of(options, deck),
        "players": options.players or 0,
        "withRules": not options.no_host,
    }
    effort = 1 + len(deck.cards) / 100
    found = await press.call("deckMisfits", effort, **order, ink=options.ink)
    if found["misfits"]:
        roomier = found["roomier"]
        remedy = f"It fits with --per-page {roomier}; or shorten it." if roomier else "Shorten it."
        where = f"does not fit at 7 pt or more with {per_page} to a page. {remedy}"
        texts = {(one["part"], one["text"]): None for one in found["misfits"]}
        raise Refusal(
            *(
                pack.problem(
                    part if part == "" else pack.items[part], f"{quoted(text)} {where}", "text-fit"
                )
                for part, text in list(texts)[:_MOST_NAMED]
            )
        )
    what = counted(found["cards"], "card") + deck.game.grouping(deck)
    what += f" in {found['sets']} sets" if found["sets"] > 1 else ""
    return what, await press.print("deck", [order], options.ink, effort)
