"""Loads packs under the extra rules that a place on a site brings."""

import re
from collections.abc import Sequence
from pathlib import Path

from cardpress.game.edition import Edition
from cardpress.game.game_types import game_of, repeating_games
from cardpress.game.model import MOST_PLANNED
from cardpress.packs import Pack, load_packs
from cardpress.packs.keys import did_you_mean
from cardpress.printing.job import Job, prepare
from cardpress.printing.themes.theme import Themes
from cardpress.problems import Problem, Refusal, Report, quoted
from cardpress.project.folders import Project, refuse_link
from cardpress.project.past import Archive


def load_site_packs(path: Path, themes: Themes, archive: Archive, report: Report) -> list[Job]:
    """The file's pack, or each week of its course."""
    refuse_link(path)
    if not re.fullmatch(r"[\w-]+", path.stem):
        message = "a pack's file name is its web address. Use only letters, digits and hyphens."
        report.add(Problem(message, path, 1))
    packs = load_packs(path, report, repeating_games=repeating_games())
    return [_site_job(archive.with_kept_rounds(pack), themes, report) for pack in packs]


def _site_job(pack: Pack, themes: Themes, report: Report) -> Job:
    if pack.cards > MOST_PLANNED:
        message = f'a pack on the site has at most {MOST_PLANNED:,} cards. Lower "cards".'
        raise Refusal(pack.problem("cards", message, "limit"))
    game = game_of(pack)
    if "cards" in pack.source.lines and not game.card_for_each_player:
        message = f'"cards" does nothing for {game.name}: the list decides how many there are.'
        report.add(pack.problem("cards", message, "other-game", "note"))
    game.check(pack)
    return prepare(pack, themes.for_pack(pack))


def successors(pack: Pack, project: Project) -> list[Path]:
    """The files that `replaced_by` leads to, in turn."""
    ids, paths = [(pack.course or pack).id], []
    while name := pack.replaced_by:
        known = project.packs_by_id()
        if name not in known:
            message = (
                f'"replaced_by" names no pack {quoted(name)}. {did_you_mean(name, sorted(known))}'
            )
            raise Refusal(pack.problem("replaced_by", message))
        if name in ids:
            circle = ", ".join([*ids, name])
            message = f'"replaced_by" goes in a circle: {circle}. Remove it from the newest pack.'
            raise Refusal(pack.problem("replaced_by", message))
        ids.append(name)
        paths.append(known[name])
        pack = load_packs(known[name])[0]
    return paths


def check_together(packs: Sequence[Pack], report: Report) -> None:
    ids: dict[object, Pack] = {}
    weeks: dict[str, Pack] = {}
    deals: dict[Edition, Pack] = {}
    for pack in packs:
        if pack.course:
            weeks.setdefault(pack.id.casefold(), pack)
    for pack in packs:
        path = pack.source.path
        place = path and path.parent, (pack.course or pack).id.casefold()
        other = weeks.get(pack.id.casefold(), pack)
        if other.course and other.source.path != path:
            message = (
                f"{quoted(other.course.label)} has the id {other.id}, which {path} has too. "
                "Rename one of the two files."
            )
            report.add(other.problem("each", message))
        elif (other := ids.setdefault(place, pack)).source.path != path:
            report.add(
                pack.problem("title", f"{other.source.path} has the same id. Rename one of them.")
            )
        elif pack.replaced_by:
            continue
        elif (other := deals.setdefault(game_of(pack).edition(pack), pack)) is not pack:
            message = (
                f"this pack has the same items as {other.id}, and deals the same cards. "
                f'For cards of its own, add "series: {pack.id}".'
            )
            report.add(pack.problem("title", message, "same-cards", "note"))
