"""A pack file that the command opens, the maker opens too, with the same entries."""

import base64
import random
from contextlib import suppress
from pathlib import Path

import pytest
import yaml

from cardpress.packs import load_pack
from cardpress.packs.declare.export import pack_data
from cardpress.problems import Refusal
from tests.conftest import ROOT

CASES = yaml.safe_load(Path(__file__).with_name("pack_files.yaml").read_text(encoding="utf-8"))
# The way from a chosen file, through the maker's controls and its box of words, to a pack.
OPEN_ALL = """async (m, files) => {
    const { draftOf, packFromDraft } = await import("/site/js/maker/state/drafts.js");
    const { readDraft } = await import("/packs/js/draft/draft.js");
    const { contentsOf } = await import("/packs/js/draft/settle.js");
    const { withRepeatedAnswers } = await import("/packs/js/model.js");
    const open = async (data) => {
        const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
        const found = await m.readPackFile(new File([bytes], "a.yaml"));
        if (!found) return "a bare list";
        const read = readDraft(draftOf(packFromDraft(found.draft)));
        const { items } = withRepeatedAnswers({ repeatedAnswers: [], ...contentsOf(read) }, true);
        return { title: read.settings.title, items };
    };
    const refused = (error) => (error.code ? error.message : Promise.reject(error));
    return Promise.all(files.map((data) => open(data).catch(refused)));
}"""
PIECES = [
    *"\n\n\n\t\t   ,:-?#\"\"''[]{}|>&*!%@`\\~<=é🐮\xa0\x85\u2028\ufeff\u200b\u3000\xad\r",
    *("\n ", "\n  ", "\n    ", "\n\t", "\n\n", " \n", "\\\n", "\r\n", " # note", "\n# note\n"),
    *(": ", "- ", "? ", ", ", "|-\n", ">\n", "&a ", "*a", "<<: ", "!!str ", "\\n", "\\x41"),
    *("\n---\n", "\n...\n", "--- ", "%YAML 1.2\n---\n", "%TAG ! x\n", "\n  - yew\n"),
]


def text_of(case):
    return case.get("whole") or f"title: T\n{case['file']}"


def in_command(folder, data):
    """The title and every entry. Throws a Refusal."""
    (folder / "a.yaml").write_bytes(data)
    pack = load_pack(folder / "a.yaml", game="flashcards").with_repeated_answers()
    return {"title": pack.title, "items": pack_data(pack, {})["items"]}


def in_maker(js, files):
    """The same for each file, or else the refusal's message."""
    sent = [base64.b64encode(data).decode() for data in files]
    return js("packs/js/draft/pack-reading.js", OPEN_ALL, sent)


def those_with(field):
    cases = [case for case in CASES if field in case]
    return pytest.mark.parametrize("case", cases, ids=lambda case: case["why"])


@those_with("gives")
def test_both_read_a_file_as_it_was_meant(js, tmp_path, case):
    data = text_of(case).encode()
    read = in_command(tmp_path, data)
    entries = [" | ".join(dict.fromkeys([one["text"], one["call"]])) for one in read["items"]]
    assert entries == case["gives"]
    assert in_maker(js, [data]) == [read]


@those_with("refused")
def test_both_refuse_at_the_same_line(js, tmp_path, case):
    data = text_of(case).encode()
    with pytest.raises(Refusal, match=f":{case['refused']}: "):
        in_command(tmp_path, data)
    assert in_maker(js, [data])[0].startswith(f"Line {case['refused']} of")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
def test_any_editor_may_have_saved_it(js, tmp_path, encoding):
    text = 'title: Español\nwords:\n  - el niño\n  - "la\n  canción"\n'
    files = [text.replace("\n", end).encode(encoding) for end in ("\n", "\r\n", "\r", "\r\r\n")]
    read = in_command(tmp_path, text.encode())
    assert [in_command(tmp_path, data) for data in files] == in_maker(js, files) == [read] * 4


def test_one_anchor_may_serve_a_long_list(js, tmp_path):
    entries = "".join(f"  - {{text: w{n}, sentence: *same}}\n" for n in range(300))
    data = f"title: &same Again\nwords:\n{entries}".encode()
    assert in_maker(js, [data]) == [in_command(tmp_path, data)]


def test_a_value_that_only_the_command_can_use_is_named_and_the_rest_opens(js, tmp_path):
    text = "title: T\ntheme: Winter\ncards: 20000\nwords: [oak]"
    assert in_command(tmp_path, text.encode())
    script = """async (m, text) => {
        const { draft, warnings } = await m.readPackFile(new File([text], "a.yaml"));
        return [draft, warnings.map(({ message }) => message)];
    }"""
    draft, [warning] = js("packs/js/draft/pack-reading.js", script, text)
    assert draft == {"title": "T", "theme": "winter", "words": ["oak"]}
    assert "from 1 to 10,000" in warning


def test_the_maker_opens_every_built_in_pack(js):
    paths = sorted(ROOT.glob("content/packs/*.yaml"))
    opened = in_maker(js, [path.read_bytes() for path in paths])
    for path, theirs in zip(paths, opened, strict=True):
        pack = load_pack(path)
        assert not isinstance(theirs, str), path
        assert theirs["title"] == pack.title
        assert [one["text"] for one in theirs["items"]] == [item.text for item in pack.items]


def damaged(text, chance):
    """With a few slips: something typed, something deleted, or a line indented otherwise."""
    for _ in range(chance.choice([1, 1, 2, 3])):
        at = chance.randrange(len(text) + 1)
        slip = chance.randrange(6)
        if slip == 0:
            text = text[:at] + text[at + chance.choice([1, 1, 2, 5]) :]
        elif slip == 1:
            start = text.rfind("\n", 0, at) + 1
            text = text[:start] + " " * chance.randrange(7) + text[start:].lstrip(" ")
        else:
            text = text[:at] + chance.choice(PIECES) + text[at:]
    return text


def test_whatever_the_command_opens_the_maker_opens_alike(js, tmp_path):
    chance = random.Random(23)
    texts = [text_of(case) for case in CASES if "gives" in case]
    opened = {}
    for text in chance.choices(texts, k=1500):
        data = damaged(text, chance).encode()
        with suppress(Refusal):
            opened[data] = in_command(tmp_path, data)
    assert len(opened) > 200, "the damage must leave many files that open"
    for (data, read), theirs in zip(opened.items(), in_maker(js, opened), strict=True):
        assert theirs == read, data.decode()
