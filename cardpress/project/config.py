"""content/site.yaml."""

import datetime
import os
import re
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardpress.messages import base_language
from cardpress.packs import keys
from cardpress.packs.declare.settings import LANGUAGE_CODE, SETTINGS
from cardpress.packs.document import Node, parse_yaml, read_yaml
from cardpress.packs.picture_files import find_picture
from cardpress.packs.text import decode
from cardpress.problems import FileReport, Report, quoted
from cardpress.project.folders import built_in_packs

SEED = keys.text("The text that decides every card, such as 2026-autumn.", 40, required=True)
ADDRESS = keys.matching("A web address.", r"https?://[^\s\"<>?#\\]+", "https://example.org/bingo/")


def _terms(node: Node) -> dict[str, tuple[int, int]]:
    wrong = keys.Wrong('takes a name and a first day on each line. Write it like "autumn: 08-15".')
    if not isinstance(node.value, dict):
        raise wrong
    terms: dict[str, tuple[int, int]] = {}
    for name, start in node.value.items():
        found = re.fullmatch(r"([0-9]{1,2})-([0-9]{1,2})", keys.scalar(start))
        try:
            # A year with no leap day, since a term starts every year.
            day = datetime.date(2001, *map(int, found.groups() if found else (0, 0)))
        except ValueError:
            raise wrong from None
        if not re.fullmatch(r"\w{1,30}", name) or (day.month, day.day) in terms.values():
            raise keys.Wrong(f"cannot have {quoted(name)}. Give each a short name and its own day.")
        terms[name.replace("_", "-")] = day.month, day.day
    return terms


def _built_in_packs(node: Node) -> tuple[str, ...]:
    known = built_in_packs()
    names = keys.list_of("", keys.text("")).parse(node)
    if names == ("all",):
        return tuple(known)
    for name in names:
        if name not in known:
            raise keys.Wrong(f"has no pack {quoted(name)}. {keys.did_you_mean(name, known)}")
    return tuple(dict.fromkeys(names))


def _forget_editions(node: Node) -> dict[str, str]:
    wrong = keys.Wrong(
        'takes a pack\'s id, or all, and a day on each line, like "farm: 2027-01-15".'
    )
    if not isinstance(node.value, dict):
        raise wrong
    try:
        days = {
            name: datetime.date.fromisoformat(keys.scalar(day)) for name, day in node.value.items()
        }
    except ValueError:
        raise wrong from None
    # The reader of YAML turns a key's hyphens into underscores.
    return {name.replace("_", "-"): day.isoformat() for name, day in days.items()}


KEYS = {
    "title": keys.text("The name at the top of every page.", 60),
    "tagline": keys.text("The home page's headline.", 100),
    "logo": keys.text("A picture file beside site.yaml, shown with the title."),
    "color": replace(SETTINGS["color"], help="The color of the site's buttons and links."),
    "paper": keys.choice(
        "The paper that the site and the print command start with.", "letter", "a4"
    ),
    "languages": keys.list_of(
        "The site's languages. The first is at its root, and each other under its code.",
        keys.matching("", LANGUAGE_CODE, "en or pt-BR"),
    ),
    "url": ADDRESS,
    "repository": ADDRESS,
    "built_in_packs": keys.Key("Built-in packs to list, or all.", _built_in_packs, {}),
    "seed": SEED,
    "earlier_seeds": keys.list_of("Seeds of earlier terms, newest first.", SEED),
    "terms": keys.Key("Each term's name and first day.", _terms, {"type": "object"}),
    "forget_editions": keys.Key(
        "For a pack's id, or all, the day up to which replaced editions are no longer published.",
        _forget_editions,
        {"type": "object"},
    ),
}


@dataclass(frozen=True)
class SiteConfig:
    seed: str
    title: str = "cardpress"
    # Empty, or ending in a slash.
    url: str = ""
    repository: str = ""
    earlier_seeds: tuple[str, ...] = ()
    terms: dict[str, tuple[int, int]] = field(default_factory=dict)
    built_in_packs: tuple[str, ...] = ()
    forget_editions: dict[str, str] = field(default_factory=dict)
    tagline: str = ""
    logo: Path | None = None
    color: str = ""
    # Empty where it is left to each visitor's country.
    paper: str = ""
    languages: tuple[str, ...] = ("en",)
    languages_line: int | None = field(default=None, repr=False)

    def folder_of(self, language: str) -> str:
        """Where the pages nearest to a language are, such as "es/". Empty for the site's root."""
        exact = [code for code in self.languages if code.lower() == language.lower()]
        near = [code for code in self.languages if base_language(code) == base_language(language)]
        code = [*exact, *near, self.languages[0]][0]
        return "" if code == self.languages[0] else f"{code}/"


def term_of(seed: str) -> tuple[int, str] | None:
    """The year and the name in a seed such as 2026-autumn. None for a seed of another form."""
    found = re.fullmatch("([0-9]{4})-(.+)", seed)
    return (int(found[1]), found[2]) if found else None


def as_folder(url: str) -> str:
    return url and url.rstrip("/") + "/"


def built_in_packs_of(data: bytes) -> tuple[str, ...]:
    """Those that an earlier site.yaml listed."""
    file = FileReport(Path("site.yaml"), Report())
    with file.report.collecting():
        values = keys.read_keys(parse_yaml(decode(data, file, ""), file), KEYS, file)
        return tuple(values.get("built_in_packs", ()))
    return ()


def load_config(path: Path, report: Report) -> SiteConfig:
    file = FileReport(path, report)
    document = read_yaml(file)
    values = keys.read_keys(document, KEYS, file)
    assert isinstance(document.value, dict)
    if name := values.pop("logo", ""):
        remedy = "Put a PNG, JPEG or SVG file beside site.yaml, and give its name."
        values["logo"] = find_picture(name, document.value["logo"].line, file, remedy)
    if codes := values.pop("languages", ()):
        values["languages"], values["languages_line"] = codes, document.value["languages"].line
        if len({code.lower() for code in codes}) < len(codes):
            file.error(values["languages_line"], '"languages" names one twice. Keep one.')
    file.stop_on_errors()
    values["url"] = as_folder(values.get("url", ""))
    if "repository" not in values and (name := os.environ.get("GITHUB_REPOSITORY")):
        values["repository"] = f"{os.environ.get('GITHUB_SERVER_URL', 'https://github.com')}/{name}"
    values["repository"] = values.get("repository", "").rstrip("/").removesuffix(".git")
    return SiteConfig(**values)
