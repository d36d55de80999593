import base64

import pytest

from cardpress.packs.lists.formats.content import read_content
from cardpress.problems import FileReport, Refusal, Report

_READ = """async (m, data) => {
  const bytes = Uint8Array.fromBase64(data);
  try {
    const content = await m.readContent(new File([bytes], "a"), () => {}, {});
    if (typeof content === "string") return content.split("\\n");
    return content.bestRows(() => {}).rows.map((row) => row.cells.map((c) => c.text).join("\\t"));
  } catch (error) {
    if (!error.code) throw error;
    return error.message;
  }
}"""


@pytest.fixture
def opened(js, tmp_path):
    """The lines of a document or a sheet, or else the refusal. Both readers must agree."""

    def opened(data):
        (path := tmp_path / "a").write_bytes(data)
        browser = js("packs/js/lists/formats/content.js", _READ, base64.b64encode(data).decode())
        try:
            content = read_content(FileReport(path, Report()))
            rows = None if isinstance(content, str) else content.best_rows().rows
        except Refusal as refusal:
            assert str(browser)[1:] in str(refusal)
            return str(refusal)
        lines = ["\t".join(cell.text for cell in row.cells) for row in rows or []]
        assert browser == (content.split("\n") if rows is None else lines)
        return browser

    return opened
