"""The maker's `update` and `evaluate`, with no page."""

import pytest

from tests.packs_for_tests import TREES

WEEK_1, WEEK_2 = "\n".join(TREES[:12]), "\n".join(TREES[12:24])
HEADING = {"title": "Week 1", "subtitle": "Room 4", "prize": "A sticker", "logo": "crest.png"}
LAST_WEEK = [
    ["editList", WEEK_1],
    ["set", {"draft": HEADING, "pictures": [{"picture": "barn.jpg"}], "ink": "saver"}],
    ["typeNames", "Ada\nBen"],
    ["setCards", "26"],
    ["set", {"only": "7", "kit": False}],
    ["keepVersion", {"when": 1}],
]
RUN = """async ({ update }, steps) => {
    const { firstState } = await import("/site/js/maker/state/state.js");
    const { evaluate } = await import("/site/js/maker/state/evaluate.js");
    const freeze = (value) => {
        if (value instanceof Object && !Object.isFrozen(value))
            Object.values(Object.freeze(value)).forEach(freeze);
        return value;
    };
    const teacher = { paper: "a4", ink: "color", classSize: 0, classList: "" };
    let state = update(firstState({ seed: "term", themes: ["winter"] }, teacher), "startNew");
    for (const [step, detail] of steps) state = update(freeze(state), step, detail);
    const { draftState, cards, problem } = evaluate(state);
    const chosen = cards?.order.only;
    return { ...state, written: draftState?.draft, chosen, problem: problem?.code };
}"""


@pytest.fixture
def after(js):
    """The state after these steps, none of which may alter the state that it is given."""
    return lambda *steps: js("site/js/maker/state/update.js", RUN, steps)


def backspaced(text):
    return [["editList", text[:length]] for length in reversed(range(len(text)))]


def typed(text):
    return [["editList", text[: length + 1]] for length in range(len(text))]


NEW_LISTS = {
    "pasted": [["editList", WEEK_2]],
    "typed over": typed(WEEK_2),
    "cleared": [["editList", ""], *typed(WEEK_2)],
    "backspaced": [*backspaced(WEEK_1), *typed(WEEK_2)],
    "from a file": [["openList", {"text": WEEK_2, "title": ""}]],
}


@pytest.mark.parametrize("way", NEW_LISTS)
@pytest.mark.parametrize("ahead", [{}, {"title": "Week 2", "prize": "A pencil"}])
def test_a_new_list_has_only_the_teachers_values_and_those_just_typed(after, way, ahead):
    state = after(*LAST_WEEK, ["set", {"draft": ahead}], *NEW_LISTS[way])
    words = [{"text": tree} for tree in TREES[12:24]]
    assert state["written"] == {"title": "Our Bingo", "cards": 26, "words": words, **ahead}
    assert (state["chosen"], state["kit"], state["downloaded"]) == (None, True, None)
    assert (state["paper"], state["ink"], state["names"]) == ("a4", "saver", "Ada\nBen")
    assert (state["seed"] == "term") != bool(ahead), "a prize has a seed of its own"


@pytest.mark.parametrize("downloaded", [True, False])
def test_the_earlier_pack_is_left_whole(after, downloaded):
    used = LAST_WEEK if downloaded else [*LAST_WEEK[:-1], ["share", None]]
    state = after(*used, ["set", {"draft": {"title": "Week 2"}}], *backspaced(WEEK_1))
    kept = state["left"]["keep"]
    assert kept["listText"] == WEEK_1 and kept["draft"] == {**HEADING, "cards": "26"}
    assert kept["pictures"] and kept["id"] != state["id"] and kept["folder"] != state["folder"]


@pytest.mark.parametrize(
    "texts",
    [
        [WEEK_1.replace("ash", "yew").replace("bay", "teak")],
        [f"{WEEK_1}\n{WEEK_2}"],
        ["\n".join(TREES[3:7])],
        ["\n".join(f"{tree} | Clue for {tree}" for tree in TREES[:12])],
        ["", WEEK_1.replace("ash", "yew")],
    ],
    ids=["two words", "more words", "a selection", "clues", "cut and pasted back"],
)
def test_an_edit_keeps_the_pack_and_ends_the_printing(after, texts):
    state = after(*LAST_WEEK, *(["editList", text] for text in texts))
    assert HEADING.items() <= state["written"].items() and state["chosen"] is None
    assert state["id"] != state["downloaded"]["id"], "the version stays as it was"


def test_a_printing_that_is_being_prepared_outlasts_a_correction(after):
    state = after(*LAST_WEEK, ["set", {"only": "3, 2"}], ["editList", WEEK_1.capitalize()])
    assert state["chosen"] == [2, 3]


def test_the_right_list_after_the_wrong_one_keeps_what_was_typed(after):
    title = ["set", {"draft": {"title": "Trees"}}]
    assert after(title, ["editList", WEEK_1], ["editList", WEEK_2])["written"]["title"] == "Trees"


@pytest.mark.parametrize("last_week", [{"kind": "clocks"}, {"pictures": [{"picture": "a.jpg"}]}])
def test_a_list_after_a_printed_pack_without_words_starts_clean(after, last_week):
    printed = [["set", {**last_week, "draft": HEADING}], ["keepVersion", {"when": 1}]]
    state = after(*printed, ["set", {"kind": "words"}], ["editList", WEEK_2])
    assert state["written"]["title"] == "Our Bingo" and len(state["written"]["words"]) == 12


def test_a_draft_comes_out_as_it_went_in(after):
    draft = {
        "title": "Hall",
        "theme": "winter",
        "header": ["A,1", "B", "C", "D", "E"],
        "free": "Gift",
        "credit": "Us",
        "rounds": [{"pattern": "x"}, {"prize": "A ham"}],
        "numbers": {"from": 1, "to": 75, "by_column": True},
    }
    state = after(["openDraft", {"draft": draft}])
    assert state["written"] == draft and "problem" not in state


def test_a_kind_brings_its_own_defaults_and_a_bad_value_is_kept_as_typed(after):
    state = after(["set", {"kind": "clocks", "draft": {"theme": "math", "games": "x"}}])
    assert (state["problem"], state["draft"]["games"]) == ("pack-wrong-number", "x")
    state = after(["set", {"kind": "clocks", "draft": {"theme": "math", "per_page": "4"}}])
    assert state["written"] == {"title": "Our Bingo", "per_page": 4, "clocks": {"step": 15}}
