"""The batch options, which `print`, `deal` and `odds` share."""

from argparse import Namespace

from cardpress.cli.console import Console
from cardpress.cli.deck_options import check_deck_options
from cardpress.cli.seeds import choose_seed
from cardpress.cli.sources import open_source
from cardpress.game import Batch, Game, deal, plan
from cardpress.game.evening import PlannedRound
from cardpress.game.prizes import has_prize_rules
from cardpress.game.rounds import rounds_of
from cardpress.game.winners import game_warnings
from cardpress.packs import Pack, keys, load_pack
from cardpress.packs.declare.settings import SETTINGS
from cardpress.packs.document import Node
from cardpress.project.config import SiteConfig, load_config
from cardpress.project.folders import Project
from cardpress.project.past import Archive


def read_source(options: Namespace, project: Project, console: Console) -> tuple[Pack, SiteConfig]:
    """The pack and the site's settings. `options` gets its seed, and what SOURCE says of others."""
    path = open_source(options, project, console)
    check_deck_options(options)
    for_deck = getattr(options, "game", "bingo") != "bingo"
    given = {
        name: getattr(options, name, None) for name, key in SETTINGS.items() if "flag" in key.use
    }
    overrides = {key: str(value) for key, value in given.items() if value is not None}
    if "language" in overrides:
        overrides.setdefault("host_language", overrides["language"])
    if for_deck:
        overrides.pop("per_page", None)
    unknown_pattern = ""
    try:
        SETTINGS["pattern"].parse(Node(overrides.get("pattern", "line")))
    except keys.Wrong as wrong:
        unknown_pattern = f"argument --pattern: {wrong}"
        del overrides["pattern"]
    with console.report.collecting():
        config = load_config(project.config_path, console.report)
    pack = load_pack(
        path,
        console.report,
        overrides,
        columns=options.columns,
        encoding=options.encoding,
        for_deck=for_deck,
    )
    if unknown_pattern and options.pattern.lower() != pack.pattern.name.lower():
        options.usage_error(unknown_pattern)
    console.report.stop_on_errors()
    pack = Archive(project, console.report).with_kept_rounds(pack)
    choose_seed(options, pack, project, config)
    return pack, config


def deal_batch(options: Namespace, pack: Pack, console: Console) -> Batch:
    """The cards of a pack, or of one round. A pack with rounds gives those of its first."""
    pack = rounds_of(pack)[0].pack
    if options.everyone_wins and has_prize_rules(pack):
        message = "everyone wins on one call, so places, stages and a set length do not apply."
        console.report.add(pack.problem("pattern", message, "everyone-wins", "warning"))
    return deal(
        pack,
        options.seed,
        options.everyone_wins,
        lambda dealt: console.progress(f"Dealing: {dealt:,} of {pack.cards:,} cards"),
    )


def plan_games(batch: Batch, console: Console) -> list[Game]:
    console.progress("Planning games")
    games = plan(batch)
    console.report.add(*game_warnings(batch.pack, games))
    return games


def play_rounds(options: Namespace, pack: Pack, console: Console) -> list[PlannedRound]:
    """Deal and plan every round. A pack without rounds has one."""
    batches = [(one, deal_batch(options, one.pack, console)) for one in rounds_of(pack)]
    return [PlannedRound(one, batch, plan_games(batch, console)) for one, batch in batches]
