"""The options for decks, which `print` and `deal` share."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from cardpress.game.deck_rules import ASKS, DECKS, MOST_PLAYERS, SIDES
from cardpress.packs import keys
from cardpress.packs.declare.settings import SETTINGS

_BINGO_PER_PAGE = SETTINGS["per_page"].rule["choices"]
PER_PAGE = sorted({*_BINGO_PER_PAGE, *(n for rules in DECKS.values() for n in rules.per_page)})
_BINGO_ONLY = (
    *("everyone_wins", "grid", "free", "pattern", "games", "places", "stages", "length"),
    *("blank", "only"),
)
_CLASS_OPTIONS = ("players", "names", "name_columns")


def add_deck_options(command: ArgumentParser, prints: bool) -> None:
    add = command.add_argument_group("other card games").add_argument
    add("--as", dest="game", choices=("bingo", *DECKS), default="bingo", help="default: bingo")
    add("--ask", choices=ASKS, help="what goes with a word that has both a picture and a clue")
    if prints:
        add("--sides", choices=SIDES, help="print backs behind or beside the fronts, or none")
        add(
            "--players",
            type=_players,
            metavar="N",
            help="the class size: a loop card for each, or a set of pairs or match for every four",
        )


def _players(text: str) -> int:
    if not (text.isdecimal() and 2 <= int(text) <= MOST_PLAYERS):
        raise ArgumentTypeError(f"takes a whole number from 2 to {MOST_PLAYERS}")
    return int(text)


def check_deck_options(options: Namespace) -> None:
    """Ends with a usage error if an option does not go with the game that was asked for."""
    game = getattr(options, "game", "bingo")
    rules = DECKS.get(game)
    refused: tuple[str, ...] = _BINGO_ONLY if rules else ("ask", "sides")
    if rules and not (rules.card_for_each_player or rules.players_per_set):
        refused += _CLASS_OPTIONS
    for name in refused:
        if getattr(options, name, None) not in (None, False):
            flag = f"--{name.replace('_', '-')}"
            remedy = "Add --as flashcards, or leave" if game == "bingo" else "Leave"
            options.usage_error(f"argument {flag}: it does not apply to {game}. {remedy} it out.")
    if getattr(options, "players", None):
        if not rules:
            options.usage_error("argument --players: bingo has a card for each. Use --cards.")
        if options.names:
            options.usage_error("argument --players: the class list gives it. Leave it out.")
        if rules and rules.card_for_each_player and options.cards not in (None, options.players):
            both = f"this {game} has {options.cards} cards, one for each player"
            options.usage_error(f"argument --players: {both}. Use --cards {options.players} alone.")
    sizes = rules.per_page if rules else _BINGO_PER_PAGE
    if getattr(options, "per_page", None) not in (None, *sizes):
        options.usage_error(f"argument --per-page: {game} takes {keys.either(map(str, sizes))}")
