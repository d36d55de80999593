"""Reads SOURCE under the options that `print`, `deal` and `odds` share."""

from argparse import Namespace

from cardpress.cli.console import Console
from cardpress.cli.game_options import check_class_size, check_game_options
from cardpress.cli.seeds import choose_seed
from cardpress.cli.sources import open_source
from cardpress.game.game_types import game_of, repeating_games
from cardpress.packs import Pack, keys, load_pack
from cardpress.packs.declare.settings import SETTINGS
from cardpress.packs.document import Node
from cardpress.packs.languages import missing_catalogs
from cardpress.packs.model import BINGO
from cardpress.packs.pack_file import Dealing
from cardpress.project.config import SiteConfig, load_config
from cardpress.project.folders import Project
from cardpress.project.past import Archive


def read_source(options: Namespace, project: Project, console: Console) -> tuple[Pack, SiteConfig]:
    """The pack and the site's settings. `options` gets its seed, and what SOURCE says of others."""
    path, first_line = open_source(options, project, console)
    overrides = _overrides(options)
    # A pattern that is not built in may be the pack's own, which is known once the pack is read.
    pattern_fault = _fault("pattern", overrides)
    if pattern_fault:
        del overrides["pattern"]
    # A size that bingo lacks is a deck's, and is checked against the game.
    if _fault("per_page", overrides):
        del overrides["per_page"]
    with console.report.collecting():
        config = load_config(project.config_path, console.report)
    pack = load_pack(
        path,
        console.report,
        overrides,
        columns=options.columns,
        encoding=options.encoding,
        where=";".join(options.where),
        game=options.game or (first_line.game if first_line else ""),
        repeating_games=repeating_games(),
    )
    check_game_options(options, pack)
    if pattern_fault and options.pattern.lower() != pack.bingo.pattern.name.lower():
        options.usage_error(f"argument --pattern: {pattern_fault}")
    console.report.add(*missing_catalogs(pack))
    console.report.stop_on_errors()
    if first_line:
        _fill_in(options, first_line, pack)
    check_class_size(options, game_of(pack))
    pack = Archive(project, console.report).with_kept_rounds(pack)
    choose_seed(options, pack, project, config)
    return pack, config


def _overrides(options: Namespace) -> dict[str, str]:
    """The options that stand for keys, written as in a pack file."""
    flags = (name for name, key in SETTINGS.items() if "flag" in key.use)
    given = {name: getattr(options, name, None) for name in flags}
    overrides = {name: str(value) for name, value in given.items() if value is not None}
    if "language" in overrides:
        overrides.setdefault("host_language", overrides["language"])
    return overrides


def _fault(name: str, overrides: dict[str, str]) -> str:
    """Why a key cannot take its override. Empty if it can, or has none."""
    try:
        if name in overrides:
            SETTINGS[name].parse(Node(overrides[name]))
    except keys.Wrong as wrong:
        return str(wrong)
    return ""


def _fill_in(options: Namespace, first_line: Dealing, pack: Pack) -> None:
    """Takes the options that the user left out from the pack file's first line."""
    options.seed = options.seed or first_line.seed
    # The others were chosen for the line's own game, and may not suit another.
    if options.game in (None, first_line.game or BINGO):
        for name in game_of(pack).dealing_options:
            if name in options and not getattr(options, name):
                setattr(options, name, getattr(first_line, name))
