"""A theme's card.html: a sandboxed template that only arranges a card's parts."""

import re
from collections.abc import Mapping
from html.parser import HTMLParser
from pathlib import Path

import jinja2
from jinja2 import nodes
from jinja2.sandbox import ImmutableSandboxedEnvironment
from markupsafe import Markup

from cardpress.problems import Problem, Refusal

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
_ART = re.compile(r'<span class="art:([\w-]+)"></span>')


def card_markup(
    templates: Mapping[str, tuple[Path, str]], art: Mapping[str, str], name: str
) -> str:
    """Render the first of `templates`, which are keyed "<theme>/card.html"."""
    environment = ImmutableSandboxedEnvironment(
        loader=jinja2.DictLoader({key: source for key, (_, source) in templates.items()}),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.globals.clear()
    first = next(iter(templates))
    path = templates[first][0]
    try:
        for path, source in templates.values():
            _check_syntax(environment.parse(source), path)
        path = templates[first][0]
        markup = environment.get_template(first).render(
            theme=name, art=lambda name: Markup('<span class="art:{}"></span>').format(name)
        )
    except (jinja2.TemplateError, RecursionError, TypeError) as error:
        reason = f"there is no {error}" if isinstance(error, jinja2.TemplateNotFound) else error
        message = f"this template does not render ({reason}). Follow the example in docs/themes.md."
        raise Refusal(Problem(message, path, getattr(error, "lineno", 1))) from None

    checker = _Checker()
    checker.feed(markup)
    checker.close()
    if checker.forbidden or len(markup) > _MOST_CHARACTERS:
        what = checker.forbidden[0] if checker.forbidden else "so much markup"
        message = f"{what} is not allowed in a card. Use div and span, with a class."
        raise Refusal(Problem(message, path, 1, "unsafe"))
    if missing := [part for part in PARTS if checker.classes.count(part) != 1]:
        message = f'a card needs one element of class "{missing[0]}". Extend "base/card.html".'
        raise Refusal(Problem(message, path, 1))
    return _ART.sub(lambda found: art.get(found[1], ""), "".join(checker.kept))


def _check_syntax(template: nodes.Template, path: Path) -> None:
    calls = len(list(template.find_all(nodes.Call)))
    for node in template.find_all(nodes.Node):
        if not isinstance(node, _SYNTAX) or calls > _MOST_CALLS:
            message = (
                'a card template may only use extends, block, if and art("name"). Simplify it.'
            )
            raise Refusal(Problem(message, path, node.lineno, "unsafe"))


class _Checker(HTMLParser):
    """Writes the markup again from what it understood, so nothing else can slip through."""

    def __init__(self) -> None:
        super().__init__()
        self.kept: list[str] = []
        self.classes: list[str] = []
        self.forbidden: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.forbidden += [f"<{tag}>"] * (tag not in _TAGS)
        self.forbidden += [f'the attribute "{name}"' for name, _ in attrs if name != "class"]
        classes = dict(attrs).get("class") or ""
        self.classes += classes.split()
        self.kept.append(Markup('<{} class="{}">').format(tag, classes))

    def handle_endtag(self, tag: str) -> None:
        self.kept.append(f"</{tag}>" * (tag in _TAGS))

    def handle_data(self, data: str) -> None:
        self.kept.append(Markup.escape(data if data.strip() else ""))
