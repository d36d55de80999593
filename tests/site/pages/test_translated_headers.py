"""The word over the columns, in a pack that is offered in every language."""

from dataclasses import replace

from cardpress.packs import load_pack
from cardpress.printing.job import prepare
from cardpress.problems import Report
from cardpress.project.config import load_config
from cardpress.project.folders import Project, built_in_packs
from cardpress.site.pages.languages import load_languages
from tests.conftest import ROOT
from tests.packs_for_tests import write_pack
from tests.printing.pdfs import THEMES


def test_a_language_gives_its_own_header_but_never_to_columns_that_deal_by_theirs():
    project = Project((ROOT / "content",), (ROOT / "themes",))
    languages = load_languages(project, load_config(project.config_path, Report()), Report())
    (spanish,) = (language for language in languages if language.language == "es")

    def header(language, name):
        job = prepare(load_pack(built_in_packs()[name]), THEMES.load("classic"))
        return "".join(language.job(job).pack.bingo.header)

    assert header(spanish, "telling-time") == "HORA"
    assert header(spanish, "subtraction") == ""
    unfit = {f"pack-{name}": {"header": "AMIGO"} for name in ("valentine-columns", "addition")}
    assert header(replace(spanish, titles=unfit), "valentine-columns") == "HEART"
    assert header(replace(spanish, titles=unfit), "addition") == ""


def test_check_says_when_a_header_does_not_fit(tmp_path, cardpress):
    write_pack(tmp_path / "content/packs/n.yaml", (), "title: N\ngrid: 4x4\nnumbers: {to: 40}")
    (tmp_path / "content/site.yaml").write_text("seed: a\nlanguages: [en, es]")
    (tmp_path / "content/titles").mkdir()
    (tmp_path / "content/titles/es.ftl").write_text(
        "pack-n = Números\n    .header = RESTA\n", "utf-8"
    )
    said = cardpress("check", "content/titles/es.ftl").stderr
    assert "es.ftl:1: warning: the header of pack-n" in said and "4 letters" in said
