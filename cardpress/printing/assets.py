"""The scripts, styles and templates that the press and the site share."""

import json
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

import jinja2

from cardpress import libraries
from cardpress.game import game_types
from cardpress.messages import Catalog, languages
from cardpress.packs import dialects
from cardpress.packs.declare.export import declaration
from cardpress.packs.lists.class_support import support_words
from cardpress.printing import noto
from cardpress.printing.fonts.emoji import SEQUENCES_URL
from cardpress.printing.fonts.packages import shared_fonts
from cardpress.printing.sheets import layouts_data
from cardpress.printing.themes.theme import Theme

PACKAGE = Path(__file__).parent.parent
TEMPLATES = PACKAGE / "printing/templates"


def _shared_fonts() -> dict[str, object]:
    fonts = {role: font.to_json() for role, font in shared_fonts().items()}
    return {**fonts, "sequences": fonts["emoji"] | {"url": SEQUENCES_URL}}


# Data that Python owns, as modules for the browser. Each has its type in a .d.ts of the same name.
EXPORTED: dict[str, Callable[[], object]] = {
    "game/js/game-types.js": game_types.exported,
    "messages/js/english.js": lambda: Catalog().source(),
    "messages/js/spoken-forms.js": lambda: {c: Catalog(c).source(spoken=True) for c in languages()},
    "packs/js/declared.js": declaration,
    "packs/js/dialects.js": dialects.exported,
    "packs/js/support-words.js": support_words,
    "printing/js/sheets/layouts.js": layouts_data,
    "printing/js/card/noto-files.js": noto.file_names,
    "printing/js/card/shared-fonts.js": _shared_fonts,
}


def asset_files(themes: Iterable[Theme]) -> dict[str, Path | bytes]:
    """Files by their address from the site's root. Modules keep their places in the package."""
    libraries.bundled()  # Refuses an install that lacks them.
    sources = [*PACKAGE.glob("*/js/**/*.js"), *PACKAGE.glob("*/css/*.css")]
    fonts = [*shared_fonts().values(), *(f for theme in themes for f in theme.fonts.values())]
    return {
        **{f"assets/{path.relative_to(PACKAGE).as_posix()}": path for path in sorted(sources)},
        **{f"assets/{name}": _module(data()) for name, data in EXPORTED.items()},
        **{f"assets/messages/js/catalog-{c}.js": _catalog(c) for c in languages() if c != "en"},
        **{font.url: font.path for font in fonts},
    }


def _module(data: object) -> bytes:
    text = json.dumps(data, default=vars, ensure_ascii=False, separators=(",", ":"))
    return f"export default {text};\n".encode()


def _catalog(language: str) -> bytes:
    arguments = json.dumps([language, Catalog(language).source()], ensure_ascii=False)
    return f'import {{ addCatalog }} from "./messages.js";\naddCatalog(...{arguments});\n'.encode()


@cache
def templates(*folders: Path, language: str = "en") -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader([*folders, TEMPLATES]),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals["emoji_image"] = noto.image_address
    environment.globals["t"] = Catalog(language).html
    environment.globals["language"] = Catalog(language).language
    return environment
