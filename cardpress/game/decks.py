"""The card games beside bingo. People laminate the results: never change what a seed gives."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from cardpress.game.chance import Chance
from cardpress.game.deck_items import appearance, has_picture, question_and_answer
from cardpress.game.deck_rules import (
    DECKS,
    LONGEST_MATCH_TEXT,
    MOST_PAIRS_IN_A_SET,
    MOST_PLAYERS,
    PLANES,
    DeckRules,
)
from cardpress.game.edition import Edition
from cardpress.packs.contents import Item
from cardpress.packs.model import Pack
from cardpress.problems import Refusal, counted

Card = dict[str, Any]


@dataclass(frozen=True)
class Deck:
    pack: Pack
    name: str
    seed: str
    code: str
    # "picture", "clue", or empty for the deck's usual choice.
    ask: str
    cards: tuple[Card, ...]
    # The items that no card shows, and those of them that would have spoiled the game.
    left_out: tuple[int, ...]
    unfit: tuple[int, ...]

    def to_json(self) -> dict[str, Any]:
        return {
            "format": 1,
            "as": self.name,
            "pack": self.pack.id,
            "seed": self.seed,
            "code": self.code,
            "items": [item.to_json() for item in self.pack.items],
            "cards": list(self.cards),
            "left_out": list(self.left_out),
        }


def deck_edition(pack: Pack, name: str, cards: int | None = None, ask: str = "") -> Edition:
    """A clue or a picture decides a deck only through the items that it can use."""
    usable = _usable(pack, name, ask)
    count = _item_count(pack, name, len(usable), cards)
    setup = (name, str(count), pack.kind, pack.variant, pack.series)
    return Edition(setup, tuple(pack.items[index].key for index in usable))


def deal_deck(pack: Pack, name: str, seed: str, cards: int | None = None, ask: str = "") -> Deck:
    """A loop has `cards` cards, in several loops if need be. Another deck has at most so many."""
    usable = _usable(pack, name, ask)
    count = _item_count(pack, name, len(usable), cards)
    edition = deck_edition(pack, name, cards, ask)
    chance = Chance(edition.fingerprint(seed))
    chosen = chance.sample(usable, count)
    dealt = _loops(chosen, count, chance) if count > len(usable) else _DEALERS[name](chosen, chance)
    everything = set(range(len(pack.items)))
    return Deck(
        pack,
        name,
        seed,
        edition.code(seed),
        ask,
        tuple({"number": number, **card} for number, card in enumerate(dealt, 1)),
        tuple(sorted(everything - set(chosen))),
        tuple(sorted(everything - set(usable))),
    )


def possible_decks(pack: Pack) -> dict[str, DeckRules]:
    """The decks that a pack can make, with their rules."""
    possible = {}
    for name, rules in DECKS.items():
        with suppress(Refusal):
            deck_edition(pack, name)
            possible[name] = rules
    return possible


def _usable(pack: Pack, name: str, ask: str) -> list[int]:
    """The items that the deck can use. Of two that could be confused, the first stays."""
    indexes = range(len(pack.items))
    if name == "flashcards":
        return list(indexes)
    if name == "match":
        first = {_match_appearance(pack, pack.items[index]): index for index in reversed(indexes)}
        return sorted(index for shown, index in first.items() if shown)
    forms = [question_and_answer(pack, index, ask, DECKS[name].usual_ask) for index in indexes]
    if all(pair == ("text", "text") for pair in forms):
        _refuse_plain(pack, name)
    questions: set[str] = set()
    # In pairs, both kinds of card lie on one table, so a question must differ from answers too.
    answers = questions if name == "pairs" else set()
    usable = []
    for index, pair in enumerate(forms):
        question, answer = (appearance(pack.items[index], form) for form in pair)
        if question not in questions and answer not in answers:
            questions.add(question)
            answers.add(answer)
            usable.append(index)
    return usable


def _match_appearance(pack: Pack, item: Item) -> str:
    """Empty for an item that is too long. A match card has no room for notes."""
    if has_picture(pack, item):
        return appearance(item, "picture")
    text = appearance(replace(item, note=""), "text")
    return text if len(text) <= LONGEST_MATCH_TEXT else ""


def _refuse_plain(pack: Pack, name: str) -> None:
    """Plain words can be paired with themselves, as reading practice. Other plain items cannot."""
    if not pack.traits.typed:
        reason = "plain numbers have nothing to be paired with. Use sums, fractions or words."
    elif name == "loop" and not pack.caller:
        reason = "its squares are things to find, not answers. Give each a clue or a picture."
    else:
        return
    raise Refusal(pack.problem("", f"this pack makes no {name} game: {reason}", "no-deck"))


def _item_count(pack: Pack, name: str, usable: int, cards: int | None) -> int:
    each, fewest = 2 if name == "pairs" else 1, DECKS[name].fewest
    if cards is not None and cards < fewest:
        message = f"a {name} game has at least {fewest} cards. Ask for more."
        raise Refusal(pack.problem("", message, "no-deck"))
    needed = fewest // each
    if usable < needed:
        what = "a picture or a short text" if name == "match" else "a question and an answer"
        message = (
            f"a {name} game needs {needed} entries, each with {what} of its own, and this pack "
            f"has {usable}. Add {counted(needed - usable, 'more line')}."
        )
        raise Refusal(pack.problem("", message, "too-few-items"))
    if name == "loop" and cards and cards > usable:
        if cards > MOST_PLAYERS:
            message = f"this pack makes loops for up to {max(usable, MOST_PLAYERS):,} players."
            raise Refusal(pack.problem("", f"{message} Ask for fewer cards.", "no-deck"))
        # Two entries and an odd number of players would leave a loop of one card.
        return max(cards, fewest * -(-cards // usable))
    usual = max(pack.cards, fewest) if name == "loop" else usable
    most = min(usable, cards // each if cards else usual)
    return max(size for size in PLANES if size <= most) if name == "match" else most


def _flashcards(items: list[int], _: Chance) -> list[Card]:
    return [{"item": item} for item in sorted(items)]


def _pairs(items: list[int], _: Chance) -> list[Card]:
    """The sets differ by one pair at most."""
    sets = -(-len(items) // MOST_PAIRS_IN_A_SET)
    return [
        {"set": number + 1, "item": item, "shows": shows}
        for number in range(sets)
        for item in sorted(items[number::sets])
        for shows in ("question", "answer")
    ]


def _loop(chain: list[int], chance: Chance) -> list[Card]:
    """Card 1 starts. From five cards up, no card is answered by the one printed after it."""
    count = len(chain)
    while True:
        order = [0, *chance.shuffled(range(1, count))]
        if count < 5 or all(order[at] != order[at - 1] + 1 for at in range(1, count)):
            return [{"has": chain[at], "asks": chain[(at + 1) % count]} for at in order]


def _loops(items: list[int], count: int, chance: Chance) -> list[Card]:
    """As few loops as hold `count` cards. They take the items in turn, and so use them evenly."""
    loops = -(-count // len(items))
    cards: list[Card] = []
    for number in range(loops):
        size = count // loops + (number < count % loops)
        chain = chance.shuffled(items[(len(cards) + at) % len(items)] for at in range(size))
        cards += [{"loop": number + 1, **card} for card in _loop(chain, chance)]
    return cards


def _match(items: list[int], chance: Chance) -> list[Card]:
    count = len(items)
    return [
        {"items": chance.shuffled(items[(start + step) % count] for step in PLANES[count])}
        for start in chance.shuffled(range(count))
    ]


_DEALERS: dict[str, Callable[[list[int], Chance], list[Card]]] = {
    "flashcards": _flashcards,
    "pairs": _pairs,
    "loop": _loop,
    "match": _match,
}
