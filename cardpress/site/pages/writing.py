"""Writes the site's pages and the files that they load."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from cardpress import libraries
from cardpress.game import Batch
from cardpress.printing.assets import asset_files, templates
from cardpress.printing.fonts.emoji import SEQUENCES_URL, sequences_font
from cardpress.printing.fonts.packages import Font, shared_fonts
from cardpress.printing.fonts.scripts import (
    MODULE_URL,
    characters_of,
    script_font_files,
    script_fonts_for,
)
from cardpress.printing.themes.theme import Theme
from cardpress.site.cache import Keys
from cardpress.site.editions import Published
from cardpress.site.output import Output, digest
from cardpress.site.pages.branding import Branding
from cardpress.site.pages.catalog import Listing, catalog_json
from cardpress.site.pages.language_pages import LanguagePages, json_bytes
from cardpress.site.pages.languages import SiteLanguage
from cardpress.site.pages.webfonts import script_subset, site_fonts, subset

HERE = Path(__file__).parents[1]
# Pages load a library of so many bytes only when they need it, and the worker keeps it only then.
_LARGE = 250_000


def render(template: str, **values: object) -> bytes:
    return templates(HERE / "templates").get_template(template).render(values).encode()


def write_site(
    output: Output,
    keys: Keys,
    branding: Branding,
    site_languages: Sequence[SiteLanguage],
    listings: Sequence[Listing],
    published: Mapping[str, Published],
    themes: Sequence[Theme],
) -> None:
    config = site_languages[0].config
    fonts = _write_assets(output, keys, listings, themes)
    for address, data in branding.files.items():
        output.add(address, data)
    credits = {"fonts": fonts, "libraries": _write_library_licenses(output)}
    addresses = []
    dealt: dict[str, list[Batch]] = {}
    for site_language in site_languages:
        pages = LanguagePages(
            output, keys, branding, site_language, site_languages, published, dealt
        )
        addresses += pages.write(listings, themes, credits)
    output.add("assets/kit-parts.txt", render("kit.html"))
    output.add("sitemap.xml", render("sitemap.xml", site=config, addresses=addresses))
    output.add("catalog.json", json_bytes(catalog_json(config.seed, listings)))
    output.add("sw.js", _service_worker(output))


def _service_worker(output: Output) -> bytes:
    # The worker's text changes with any file, which is how browsers learn of a new deployment.
    version = digest(json.dumps(output.files, sort_keys=True).encode())
    code = [
        address
        for address in sorted(output.files)
        if address.endswith((".js", ".css")) and (output.stage / address).stat().st_size < _LARGE
    ]
    source = (HERE / "static/sw.js").read_text(encoding="utf-8")
    return source.replace("$VERSION", version).replace("$CODE", " ".join(code)).encode()


def _write_assets(
    output: Output, keys: Keys, listings: Sequence[Listing], themes: Sequence[Theme]
) -> dict[str, Font]:
    """Returns the fonts that were published, by the address of their license."""
    characters = characters_of(listing.pack for listing in listings)
    needed = script_fonts_for(characters)
    scripts = [one.font for one in needed]
    others = {
        "icon.svg": HERE / "static/icon.svg",
        MODULE_URL: script_font_files(needed)[MODULE_URL],
    }
    for address, file in (asset_files(themes) | others).items():
        output.add(address, file if isinstance(file, bytes) else file.read_bytes())
    for theme in themes:
        output.add(f"assets/themes/{theme.name}.json", json_bytes(theme.to_json()))
    for listing in listings:
        for address, data in listing.job.pictures.items():
            output.add(address, data)
    own = site_fonts()
    key = keys.of(
        [font.path for font in own.values()] + [HERE / "pages/webfonts.py"], keys.printing
    )
    if not output.reuse("made-fonts", key):
        made = {address: subset(font) for address, font in own.items()}
        output.store("made-fonts", key, made | {SEQUENCES_URL: sequences_font()}, True)
    key = keys.of([*(font.path for font in scripts), HERE / "pages/webfonts.py"], characters)
    if not output.reuse("script-fonts", key):
        cut = {font.url: script_subset(font, characters) for font in scripts}
        output.store("script-fonts", key, cut, True)
    used = [
        *own.values(),
        *scripts,
        *shared_fonts().values(),
        *(f for t in themes for f in t.fonts.values()),
    ]
    licenses = {f"assets/licenses/{font.family.replace(' ', '-')}.txt": font for font in used}
    for address, font in licenses.items():
        output.add(address, font.license_path.read_bytes())
    return dict(sorted(licenses.items()))


def _write_library_licenses(output: Output) -> list[tuple[libraries.Library, str]]:
    """Each library, with the address of its license if its package carries one."""
    listed = []
    for library in libraries.bundled():
        name = re.sub(r"\W+", "-", library.name).strip("-")
        address = f"assets/licenses/{name}-{library.version}.txt" if library.text else ""
        if address:
            output.add(address, library.text.encode())
        listed.append((library, address))
    return listed
