"""The home page, the pages of each subject and grade, and the search's data."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from markupsafe import Markup

from cardpress.messages import Catalog
from cardpress.site.pages.browsing import Library, Shelf
from cardpress.site.pages.catalog import Listing
from cardpress.site.pages.levels import level_name, level_text

# The home page's picture shows these if the site has them.
_FEATURED = ("fraction-pictures", "valentine-heart", "animals")


def featured(listings: Sequence[Listing], language: str = "en") -> list[Listing]:
    ranks = {name: rank for rank, name in enumerate(_FEATURED)}
    return sorted(
        listings, key=lambda one: (one.language != language, ranks.get(one.pack.id, len(ranks)))
    )[:3]


def write_catalog(
    page: Callable[..., None], macros: Any, listings: Sequence[Listing], words: Catalog
) -> dict[str, Any]:
    """Writes each page with `page`, and returns search.json. `macros` is catalog-parts.html."""
    library = Library(listings, words)
    by_id = {one.pack.id: one for one in listings}

    # A pack is on many pages, and its tile is the same on each.
    @cache
    def tile_by_id(root: str, id: str) -> Markup:
        return Markup(macros.tile(root, by_id[id], library.language))

    def tile(root: str, listing: Listing) -> Markup:
        return tile_by_id(root, listing.pack.id)

    levels = [
        {"name": level_name(level), "label": level_text(words, "home-level", level)}
        for level in library.levels
    ]
    shared = {"library": library, "levels": levels, "tile": tile}
    seasonal = library.seasonal(lambda one: tile("", one))
    page(
        "index.html",
        "home.html",
        featured=featured(listings, library.language),
        seasonal=seasonal,
        **shared,
    )

    def browse(path: str, title: str, shelves: list[Shelf], **usual: str) -> None:
        about = words.text("home-about", count=sum(len(shelf.listings) for shelf in shelves))
        page(path, "browse.html", title=title, about=about, shelves=shelves, usual=usual, **shared)

    browse("packs/index.html", words.text("home-all-title"), library.shelves)
    for shelf in library.shelves:
        title = words.text(f"home-title-{shelf.subject}")
        browse(f"subjects/{shelf.subject}.html", title, [shelf], subject=shelf.subject)
    for level in library.levels:
        name, title = level_name(level), level_text(words, "home-level-title", level)
        browse(f"grades/{name}.html", title, library.for_level(level), grade=name)
    return library.search_json(lambda one: tile("", one))
