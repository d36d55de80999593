"""Who wins planned games, and whether the wins are shared out fairly."""

from collections import Counter
from collections.abc import Sequence

from cardpress.game.card_sets import FEWEST_FOR_THIRDS
from cardpress.game.model import Game
from cardpress.game.odds import Advice
from cardpress.packs.model import Pack
from cardpress.problems import Problem

# The `tie_reason` of a game that has one winner only from its `fewest_cards` up.
FEW_CARDS = "game-tie-few-cards"


def _stage_wins(game: Game) -> list[tuple[int, ...]]:
    return [stage.wins for stage in game.stages] or [game.wins]


def fewest_untied(game: Game) -> int:
    """The fewest cards in play from which on no prize is tied."""
    fewest = 1
    for wins in _stage_wins(game):
        best: list[int] = []
        for count, call in enumerate(wins, 1):
            best = sorted([*best, call])[: game.places + 1]
            if len(set(best)) < len(best):
                fewest = max(fewest, count + 1)
    return fewest


def is_uneven(games: Sequence[Game]) -> bool:
    """Is a prize tied, or mostly won by one third of the cards, or a card over its share?"""
    cards, places = len(games[0].wins), games[0].places
    winners = [
        [card for wins in _stage_wins(game) for card in _ranked(wins)[:places]] for game in games
    ]
    totals = Counter(card for won in winners for card in won)
    by_third = Counter((prize, c * 3 // cards) for won in winners for prize, c in enumerate(won))
    return (
        any(game.tie_reason for game in games)
        or max(totals.values()) > -(-totals.total() // cards)
        or max(by_third.values()) > max(len(games) // 2, -(-len(games) // 3))
    )


def _ranked(wins: Sequence[int]) -> list[int]:
    return sorted(range(len(wins)), key=wins.__getitem__)


def lopsided(games: Sequence[Game]) -> Advice | None:
    """How planned games favor some cards, if they do. Chance alone never counts."""
    planned = [game for game in games if game.wins.count(min(game.wins)) == 1]
    planned = [
        game for game in planned if game.tie_reason in ("", "game-tie-later-prizes", FEW_CARDS)
    ]
    if not planned:
        return None
    cards, count = len(planned[0].wins), len(planned)
    winners = [game.wins.index(min(game.wins)) for game in planned]
    card, wins = Counter(winners).most_common(1)[0]
    share = -(-count // cards)
    if wins >= share + min(share, 2):
        return Advice("game-lopsided-card", {"card": str(card + 1), "wins": wins, "games": count})
    low, middle, high = (sum(won * 3 // cards == third for won in winners) for third in range(3))
    # A high number is the hardest to plan for, so plans only ever favor low ones.
    gap = low - high
    if (
        cards >= FEWEST_FOR_THIRDS
        and 3 * planned[-1].passed_over >= count
        and gap >= max(3, count // 4)
    ):
        facts = {"low": low, "middle": middle, "high": high, "games": count}
        return Advice("game-lopsided-thirds", {**facts})
    return None


def game_warnings(pack: Pack, games: Sequence[Game]) -> list[Problem]:
    """What the host should know before playing these games."""
    found = []
    if pack.bingo.random_draw:
        if isinstance(pack.bingo.length, int):
            message = 'a random draw has no set length. Remove "length", or add "draw: planned".'
            found.append(pack.problem("length", message, "length", "warning"))
    elif few := [game for game in games if game.tie_reason == FEW_CARDS]:
        message = max(few, key=lambda game: game.fewest_cards).tie_explanation
        found.append(pack.problem("pattern", message, "can-tie", "note"))
    elif unplanned := [game for game in games if game.tie_reason]:
        why = unplanned[0].tie_explanation
        message = f"{len(unplanned)} of {len(games)} call lists can tie. {why}"
        found.append(pack.problem("pattern", message, "can-tie", "warning"))
    if unfair := lopsided(games):
        found.append(pack.problem("games", unfair.english, "lopsided", "warning"))
    return found
