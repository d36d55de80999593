"""The scripts, styles and templates that the press and the site share."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import jinja2

from cardpress.printing.emoji import SEQUENCES_URL
from cardpress.printing.fonts import shared_fonts
from cardpress.printing.themes import Theme

PACKAGE = Path(__file__).parent.parent
TEMPLATES = PACKAGE / "printing/templates"


def asset_files(themes: Iterable[Theme]) -> dict[str, Path]:
    """Files by their address from the site's root. Modules keep their places in the package."""
    sources = [*PACKAGE.glob("*/js/*.js"), *PACKAGE.glob("*/css/*.css")]
    fonts = [*shared_fonts().values(), *(f for theme in themes for f in theme.fonts.values())]
    return {f"assets/{path.relative_to(PACKAGE).as_posix()}": path for path in sorted(sources)} | {
        font.url: font.path for font in fonts
    }


@cache
def templates(*folders: Path) -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*folders, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    fonts = {role: font.to_json() for role, font in shared_fonts().items()}
    fonts["sequences"] = fonts["emoji"] | {"url": SEQUENCES_URL}
    environment.globals["shared_fonts"] = fonts
    return environment
