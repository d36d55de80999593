"""Reads a list in Python and in the browser, with results in one shape."""

import base64
from typing import NamedTuple

from cardpress.packs.dialects import FIELDS
from cardpress.packs.document import Node
from cardpress.packs.list_file import Asked, from_list
from cardpress.problems import FileReport, Refusal, Report

MODULE = "packs/js/lists/lists.js"
_OPEN_ALL = """async (m, files) => {
  const results = [];
  for (const [name, data, columns, encoding, language] of files) {
    const bytes = Uint8Array.from(atob(data), (byte) => byte.charCodeAt(0));
    const names = columns.split(",").filter((name) => name && name !== "header");
    const header = columns.startsWith("header");
    const options = {columns: names[0] === "words" ? "words" : names, header};
    try {
      const opened = await m.openList(new File([bytes], name), {encoding, language});
      const list = m.readList(opened.text, options);
      const said = [...opened.warnings, ...list.warnings].map((w) => `${w.line}: ${w.message}`);
      results.push([list.title || opened.title, list.entries, said.join("\\n")]);
    } catch (error) {
      if (!error.code) throw error;
      results.push(error.message);
    }
  }
  return results;
}"""


def as_bytes(content):
    return content if isinstance(content, bytes) else content.encode()


def list_tree(file, columns="", encoding="", language=""):
    """The keys of a pack file with the same words."""
    return Node(from_list(file, Asked(columns, encoding, "", language))[0].keys)


def in_python(folder, name, content, columns="", encoding="", language=""):
    """The title, the entries and the warnings, or else the refusal's message."""
    path, report = folder / name, Report()
    path.write_bytes(as_bytes(content))
    try:
        tree = list_tree(FileReport(path, report), columns, encoding, language).plain()
    except Refusal as refusal:
        return str(refusal)
    entries = [{"text": word} if isinstance(word, str) else word for word in tree["words"]]
    return tree["title"], entries, "\n".join(f"{p.line}: {p.message}" for p in report.problems)


def in_browser(js, files):
    """The same for each tuple of those arguments, opened as the maker opens it."""
    sent = [(name, base64.b64encode(as_bytes(data)).decode(), *rest) for name, data, *rest in files]
    return [
        found
        if isinstance(found, str)
        else (found[0], [{f: one[f] for f in FIELDS if one[f]} for one in found[1]], found[2])
        for found in js(MODULE, _OPEN_ALL, sent)
    ]


class Case(NamedTuple):
    content: str | bytes
    # The entries, or part of a refusal.
    expected: list | str
    # Part of a warning. Without one, there must be none.
    warning: str = ""
    name: str = "list.txt"
    columns: str = ""
    encoding: str = ""
    language: str = ""
    title: str = "List"


def open_all(js, cases):
    return in_browser(js, [(c.name, c.content, c.columns, c.encoding, c.language) for c in cases])


def check(case, browser, folder):
    """Both languages give what the case expects."""
    python = in_python(folder, case.name, case.content, case.columns, case.encoding, case.language)
    for found in (python, browser):
        if isinstance(case.expected, str):
            assert case.expected in found, (case.content, found)
        else:
            assert found[:2] == (case.title, case.expected), (case.content, found)
            assert case.warning or not found[2], (case.content, found)
    if not isinstance(python, str):
        assert case.warning in python[2], (case.content, python)
        # The maker's box has no file name, and so makes other guesses about a table.
        assert case.warning in browser[2] or case.name != "list.txt", (case.content, browser)
