"""A theme's card.html: a sandboxed template that only arranges a card's parts."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from pathlib import Path

import jinja2
from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from cardpress.problems import Problem, Refusal, quoted

PARTS = (
    *("card", "title", "board", "header", "label", "letter", "squares", "free", "free-text"),
    *("name", "number", "stamp"),
)
_TAGS = {"div", "span", "p", "b", "i", "header", "footer"}
# No loops, filters, operators or attributes: nothing that could run long or look around.
_SYNTAX = (
    *(nodes.Output, nodes.TemplateData, nodes.Extends, nodes.Block, nodes.Const, nodes.Name),
    *(nodes.Call, nodes.If),
)
_MOST_CHARACTERS = 20_000
_MOST_CALLS = 40
_MOST_REPEATED_CHARACTERS = 50_000_000
_ART = re.compile(r'<span class="art:([\w-]+)"></span>')


def card_markup(templates: Mapping[str, tuple[Path, str]], name: str) -> str:
    """Render the first of `templates`, which are keyed "<theme>/card.html", with empty slots."""
    environment = ImmutableSandboxedEnvironment(
        loader=jinja2.DictLoader({key: source for key, (_, source) in templates.items()}),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals.clear()
    first = next(iter(templates))
    path = templates[first][0]
    try:
        sources = dict(templates.values())
        # Each super() repeats the parent's block, so a chain of themes multiplies them.
        longest = sum(map(len, sources.values()))
        for path, source in sources.items():
            parsed = environment.parse(source)
            _check_syntax(parsed, path)
            longest *= max(1, sum(n.name == "super" for n in parsed.find_all(nodes.Name)))
            if longest > _MOST_REPEATED_CHARACTERS:
                raise _not_allowed("so much markup", path)
        path = templates[first][0]
        markup = environment.get_template(first).render(
            theme=name, art=lambda name: Markup('<span class="art:{}"></span>').format(name)
        )
    except Refusal:
        raise
    except Exception as error:  # Jinja compiles to Python, and passes on any error of Python's.
        reason = f"there is no {error}" if isinstance(error, jinja2.TemplateNotFound) else error
        line = error.lineno if isinstance(error, jinja2.TemplateSyntaxError) else 1
        message = f"this template does not render ({reason}). See docs/reference/themes.md."
        raise Refusal(Problem(message, path, line)) from None

    if len(markup) > _MOST_CHARACTERS:
        raise _not_allowed("so much markup", path)
    # Python's HTML parser fails on "<![" and on very long numbers; a lone surrogate has no UTF-8.
    if odd := re.search(r"<!\[(?!CDATA\[)|&#\d{20}|[\ud800-\udfff]", markup):
        raise _not_allowed(quoted(odd[0]), path, _line_of(odd[0], sources[path]))
    rebuilder = _Rebuilder()
    rebuilder.feed(markup)
    rebuilder.close()
    if rebuilder.forbidden:
        raise _not_allowed(rebuilder.forbidden[0], path)
    if rebuilder.never_opened:
        message = f"a </{rebuilder.never_opened[0]}> closes more than was opened. Remove it."
        raise Refusal(Problem(message, path, 1, "outside-card"))
    if missing := [part for part in PARTS if rebuilder.classes.count(part) != 1]:
        message = f'a card needs one element of class "{missing[0]}". Extend "base/card.html".'
        raise Refusal(Problem(message, path, 1))
    return "".join(rebuilder.kept)


def slots_in(markup: str) -> list[str]:
    """The name of each place for art, as often as it occurs."""
    return _ART.findall(markup)


def with_art(markup: str, art: Mapping[str, str]) -> str:
    return _ART.sub(lambda found: art.get(found[1], ""), markup)


def _line_of(text: str, source: str) -> int:
    return source.count("\n", 0, max(0, source.find(text))) + 1


def _not_allowed(what: str, path: Path, line: int = 1) -> Refusal:
    message = f"{what} is not allowed in a card. Use div and span, with a class."
    return Refusal(Problem(message, path, line, "unsafe"))


def _check_syntax(template: nodes.Template, path: Path) -> None:
    calls = len(list(template.find_all(nodes.Call)))
    for node in template.find_all(nodes.Node):
        if not isinstance(node, _SYNTAX) or calls > _MOST_CALLS:
            message = (
                'a card template may only use extends, block, if and art("name"). Simplify it.'
            )
            raise Refusal(Problem(message, path, node.lineno, "unsafe"))


class _Rebuilder(HTMLParser):
    """Writes the markup again from what it understood, so nothing else can slip through."""

    def __init__(self) -> None:
        super().__init__()
        self.kept: list[str] = []
        self.classes: list[str] = []
        self.forbidden: list[str] = []
        self.open: list[str] = []
        self.never_opened: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag not in _TAGS:
            self.forbidden.append(f"<{tag}>")
        self.forbidden += [f'the attribute "{name}"' for name, _ in attrs if name != "class"]
        classes = dict(attrs).get("class") or ""
        self.classes += classes.split()
        self.open.append(tag)
        self.kept.append(Markup('<{} class="{}">').format(tag, classes))

    def handle_endtag(self, tag: str) -> None:
        if tag in self.open:
            self.open.remove(tag)
            self.kept.append(f"</{tag}>")
        elif tag in _TAGS:
            self.never_opened.append(tag)

    def handle_data(self, data: str) -> None:
        self.kept.append(Markup.escape(data if data.strip() else ""))
