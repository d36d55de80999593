"""The options that choose a game or belong to one. Each game declares which of them it takes."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from cardpress.cli.argument_types import whole
from cardpress.game.decks import ASKS, MOST_PLAYERS, SIDES
from cardpress.game.game_type import GameType
from cardpress.game.game_types import game_of, game_types, week_games
from cardpress.packs import Pack, keys
from cardpress.packs.pack_file import Dealing
from cardpress.problems import quoted

PER_PAGE = sorted({count for game in game_types().values() for count in game.per_page})


def add_game_options(command: ArgumentParser, prints: bool) -> None:
    add = command.add_argument_group("other games and worksheets").add_argument
    add("--as", dest="game", choices=game_types(), help="default: the pack's own, or bingo")
    add("--ask", choices=ASKS, help="what goes with a word that has both a picture and a clue")
    if prints:
        add("--sides", choices=SIDES, help="print backs behind or beside the fronts, or none")
        add(
            "--players",
            type=whole(2, MOST_PLAYERS),
            metavar="N",
            help="the class size, for a bundle, a loop card each, or a set for every four",
        )
        add(
            "--include",
            type=_games,
            metavar="A,B",
            help="a bundle's games (default: all that suit)",
        )
        add(
            "--age",
            type=whole(3, 99),
            metavar="N",
            help="the children's age, for lines to write on",
        )


def _games(text: str) -> dict[str, bool]:
    names = [name.strip().lower() for name in text.split(",") if name.strip()]
    if wrong := [name for name in names or [text] if name not in week_games()]:
        raise ArgumentTypeError(f"{quoted(wrong[0])} is not one of {keys.either(week_games())}")
    return {name: name in names for name in week_games()}


def check_game_options(options: Namespace, pack: Pack) -> None:
    """Ends with a usage error if an option was given that the pack's game cannot use."""

    def refuse(name: str, message: str) -> None:
        options.usage_error(f"argument --{name.replace('_', '-')}: {message}")

    game = game_of(pack)
    given = {name: v for name, v in vars(options).items() if v is not None and v is not False}
    for name in given:
        takers = [other.name for other in game_types().values() if name in other.options]
        if name == "players" and game.card_for_each_player and game.name not in takers:
            refuse(name, f"{game.name} has a card for each. Use --cards.")
        if takers and game.name not in takers:
            remedy = f"Leave it out, or use --as {keys.either(takers)}."
            refuse(name, f"it does not apply to {game.name}. {remedy}")
    if given.get("per_page", game.usual_per_page) not in game.per_page:
        refuse("per_page", f"{game.name} takes {keys.either(game.per_page)}")
    if "players" in given and "names" in given:
        refuse("players", "the class list gives it. Leave it out.")
    if "host_language" in given and "no_host" in given:
        refuse("host_language", "--no-host prints nothing for the host. Leave one of them out.")
    if "no_host" in given and not game.has_kit:
        refuse("no_host", f"{game.name} is one file, with no other for the host. Leave it out.")
    for name, why in game.idle_options(pack, given):
        refuse(name, f"{why}. Leave it out.")


def check_class_size(options: Namespace, game: GameType) -> None:
    """Ends with a usage error if a game with a card for each player is given two sizes."""
    players = getattr(options, "players", None)
    if players and game.card_for_each_player and options.cards not in (None, players):
        both = f"this {game.name} has {options.cards} cards, one for each player"
        options.usage_error(f"argument --players: {both}. Use --cards {players} alone.")


def dealing_of(options: Namespace, pack: Pack) -> Dealing:
    """What the options say about the cards of the pack's game."""
    names = game_of(pack).dealing_options
    return Dealing(options.seed, **{n: getattr(options, n) for n in names if n in options})
