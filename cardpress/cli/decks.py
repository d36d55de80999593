"""Deals and prints a deck, for `deal --as` and `print --as`."""

from argparse import Namespace
from dataclasses import replace
from typing import TYPE_CHECKING

from cardpress.cli.card_options import chosen_names, with_names
from cardpress.cli.console import Console
from cardpress.game.deck_items import has_two_sides
from cardpress.game.deck_rules import DECKS, LONGEST_MATCH_TEXT, MOST_PLAYERS
from cardpress.game.decks import Deck, deal_deck
from cardpress.packs import Pack
from cardpress.printing.sheets import PAPERS
from cardpress.problems import FileReport, Refusal, Report, counted, quoted
from cardpress.project.config import SiteConfig

if TYPE_CHECKING:
    from cardpress.printing.press import Press, Printed

_MOST_NAMED = 20


def with_class(pack: Pack, options: Namespace, report: Report) -> Pack:
    """The pack for the class that was given, if any. `options` gets its `cards` or `players`."""
    if DECKS[options.game].card_for_each_player:
        pack = with_names(pack, options, report)
        options.cards = options.cards or options.players or len(pack.names) or None
        return replace(pack, cards=options.cards or pack.cards)
    options.players = len(chosen_names(options, report)) or options.players
    if (options.players or 0) > MOST_PLAYERS:
        message = f"sets are printed for up to {MOST_PLAYERS} players. Give one class's list."
        raise FileReport(options.names, report).refuse(None, message)
    # The maker reads the class size from the pack that the host's PDF carries.
    return replace(pack, cards=options.players or pack.cards)


def dealt_deck(options: Namespace, pack: Pack, config: SiteConfig, console: Console) -> Deck:
    """The deck, with a word on each entry that it leaves out."""
    seed = options.seed or config.seed
    deck = deal_deck(pack, options.game, seed, options.cards, options.ask or "")
    if deck.unfit:
        why = (
            f"a match game takes each picture once, and texts of up to {LONGEST_MATCH_TEXT} letters"
            if deck.name == "match"
            else "an earlier entry has the same question or answer"
        )
        message = f"left out, since {why}: {_names(pack, deck.unfit)}. Reword them to use them."
        console.report.add(pack.problem(pack.items[deck.unfit[0]], message, "left-out", "warning"))
    if spare := tuple(index for index in deck.left_out if index not in deck.unfit):
        message = (
            f"{len(deck.cards):,} cards use {len(pack.items) - len(deck.left_out):,} of the "
            f"{len(pack.items):,} entries. Left out: {_names(pack, spare)}."
        )
        console.report.add(pack.problem("", message, "left-out", "note"))
    return deck


def _names(pack: Pack, indexes: tuple[int, ...]) -> str:
    items = [pack.items[index] for index in indexes[:_MOST_NAMED]]
    more = f" and {len(indexes) - len(items):,} more" if len(indexes) > len(items) else ""
    return ", ".join(quoted(item.text or item.call) for item in items) + more


def sides_of(options: Namespace, deck: Deck) -> str:
    one_sided = deck.name == "flashcards" and not has_two_sides(deck.pack)
    return options.sides or ("front" if one_sided else DECKS[deck.name].usual_sides)


async def print_deck(press: "Press", deck: Deck, options: Namespace) -> tuple[str, list["Printed"]]:
    """What the cards are, in words. Then the cards, and unless --no-host was given, the rules."""
    rules, pack = DECKS[deck.name], deck.pack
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
    loops = deck.cards[-1].get("loop", 1)
    what = counted(found["cards"], "card")
    what += f" in {loops} loops" if loops > 1 else ""
    what += f" in {found['sets']} sets" if found["sets"] > 1 else ""
    return what, await press.print("deck", [order], options.ink, effort)
