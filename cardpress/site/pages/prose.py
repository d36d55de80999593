"""Markdown from contributors, as HTML that cannot run or fetch anything."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import markdown
import nh3
from markupsafe import Markup

from cardpress.packs.text import read_text
from cardpress.problems import FileReport, Report
from cardpress.project.folders import refuse_link

_TAGS = {
    *("p", "br", "hr", "a", "em", "strong", "code", "pre", "blockquote", "ul", "ol", "li"),
    *("h1", "h2", "h3", "h4", "table", "thead", "tbody", "tr", "th", "td"),
}
_TAKEN = ("index", "404")


@dataclass(frozen=True)
class Page:
    name: str
    title: str
    body: Markup
    language: str = "en"


@cache
def _converter() -> markdown.Markdown:
    converter = markdown.Markdown(extensions=["tables", "sane_lists"])
    # Without these two, HTML in the text is shown as the text that it is.
    converter.preprocessors.deregister("html_block")
    converter.inlinePatterns.deregister("html")
    return converter


def _inside_site(_tag: str, _name: str, link: str) -> str | None:
    """Drops a link that climbs out of the site. A whole address on another site is kept."""
    # What a browser makes of it: no tabs or line breaks, and either slash.
    address = re.sub(r"^[\x00- ]+|[\t\r\n]", "", link).rstrip().lower().replace("\\", "/")
    if address.startswith(("http://", "https://", "mailto:")):
        return link
    path = re.split("[?#]", re.sub("^https?:", "", address))[0].replace("%2e", ".")
    return None if path.startswith("/") or ".." in path.split("/") else link


def to_html(text: str) -> Markup:
    try:
        converted = _converter().reset().convert(text)
    except RecursionError:
        return Markup("<p>{}</p>").format(text)
    cleaned = nh3.clean(
        converted,
        tags=_TAGS,
        attributes={"a": {"href"}},
        attribute_filter=_inside_site,
        url_schemes={"http", "https", "mailto"},
    )
    # The page has its own first heading.
    return Markup(re.sub(r"<(/?)h1>", r"<\1h2>", cleaned))


def first_sentence(body: Markup) -> str:
    paragraph = re.search(r"<p>(.*?)</p>", body, re.DOTALL)
    text = Markup(paragraph[1]).striptags() if paragraph else ""
    return re.split(r"(?<=[.!?]) (?=[A-ZÀ-Þ¿¡«„])", text)[0][:240]


def load_page(path: Path, report: Report) -> Page:
    refuse_link(path)
    file = FileReport(path, report)
    if not re.fullmatch(r"[\w-]+", path.stem) or path.stem in _TAKEN:
        raise file.refuse(1, "a page cannot have this name. Use another, in letters and hyphens.")
    heading, _, rest = read_text(file).lstrip().partition("\n")
    if not heading.startswith("# "):
        raise file.refuse(1, 'a page starts with its title. Write "# " and the title on this line.')
    return Page(path.stem, heading[2:].strip(), to_html(rest))
