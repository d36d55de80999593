"""Everything in a pack's folder that is slow to make: PDFs, pictures and figures."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, Literal

from cardpress.game import Batch, deal, plan
from cardpress.game.evening import Evening, PlannedRound
from cardpress.game.length import typical_calls
from cardpress.game.odds import odds
from cardpress.game.winners import game_warnings
from cardpress.packs import Pack
from cardpress.printing.job import Job
from cardpress.printing.sheets import INKS, PAPERS, PER_PAGE, layout
from cardpress.problems import Problem, Refusal, Report
from cardpress.site.build.previews import previews
from cardpress.site.summary import Download, PackSummary

if TYPE_CHECKING:
    from cardpress.printing.press import Press

_OLDEST_CHILD = 10
# What a PDF holds. A number stands for cards, so many to a page.
_Part = int | Literal["host", "program"]


@dataclass(frozen=True)
class FitReport:
    # The layouts in which every entry fits, and the one that the main download uses.
    layouts: list[int]
    per_page: int
    problems: list[Problem]


async def check_fit(press: "Press", rounds: Sequence[PlannedRound]) -> FitReport:
    """What the browser finds about a pack. Refuses a pack that fits no layout."""
    from cardpress.printing.inspection import look_alikes

    pack = press.pack
    problems = [problem for one in rounds for problem in game_warnings(one.batch.pack, one.games)]
    fitting = []
    # A strip of cards belongs on one page.
    strip = pack.traits.strip
    for per_page in sorted({strip, pack.bingo.per_page}) if strip > 1 else PER_PAGE:
        misfits: list[Problem] = []
        for paper in PAPERS:
            for ink in INKS:
                sheet = layout(paper, per_page, pack.traits.wide)
                misfits = misfits or await press.explain_misfits(sheet, ink)
        if not misfits:
            fitting.append(per_page)
        elif not fitting:
            raise Refusal(*misfits)
        else:
            level: Any = "warning" if per_page == pack.bingo.per_page else "note"
            left_out = f"{misfits[0].message} The site leaves that layout out."
            problems.append(replace(misfits[0], message=left_out, level=level))
    per_page = pack.bingo.per_page if pack.bingo.per_page in fitting else fitting[-1]
    return FitReport(fitting, per_page, problems + await look_alikes(press))


def offers_everyone_wins(pack: Pack) -> bool:
    """Children's packs also come as cards on which everyone wins."""
    return (
        bool(pack.age_range and pack.age_range[0] <= _OLDEST_CHILD and pack.bingo.games)
        and not pack.bingo.rounds
    )


class PackFiles:
    """The files, by name within the pack's folder, and the summary that its pages show."""

    def __init__(self, job: Job, seed: str) -> None:
        evening = Evening(job.pack, seed)
        self.rounds = evening.rounds
        _, self.batch, self.games = self.rounds[0]
        self.everyone_wins: Batch | None = None
        if offers_everyone_wins(job.pack):
            # Where the pack cannot do it, it is simply not offered.
            with Report().collecting():
                self.everyone_wins = deal(job.pack, seed, everyone_wins=True)
        self.everyone_wins_games = plan(self.everyone_wins) if self.everyone_wins else []
        self.files = {"batch.json": json.dumps(evening.to_json()).encode()}
        self.summary = PackSummary(
            code=self.batch.code,
            odds=odds(self.batch),
            typical_calls=typical_calls(self.batch, self.games),
            can_tie=any(game.tie_reason for game in self.games),
            fewest_cards=max((game.fewest_cards for game in self.games), default=1),
            everyone_wins_call=next((game.wins[0] for game in self.everyone_wins_games), None),
            per_page=job.pack.bingo.per_page,
        )

    async def print(self, press: "Press", site_url: str) -> None:
        pack = press.pack
        found = await check_fit(press, self.rounds)
        files: list[Download] = []
        everyone_wins_files: list[Download] = []

        def add(batch: Batch, pdf: bytes, pages: int, paper: str, what: _Part, ink: str) -> None:
            per_page = what if isinstance(what, int) else None
            everyone_wins = batch is self.everyone_wins
            parts = [
                pack.id,
                *["everyone-wins"] * everyone_wins,
                f"{what}up" if per_page else str(what),
                paper,
            ]
            name = "-".join(parts + ["saver"] * (ink == "saver")) + ".pdf"
            self.files[name] = pdf
            (everyone_wins_files if everyone_wins else files).append(
                Download(
                    f"packs/{pack.id}/{name}",
                    "cards" if isinstance(what, int) else what,
                    paper,
                    per_page,
                    ink,
                    pages,
                )
            )

        everything = pack.downloads == "all"
        for paper in PAPERS:
            for ink in INKS if everything else ("color",):
                if pack.bingo.rounds:
                    # Books are long, so they come in one layout. cards.html makes the others.
                    sheet = layout(paper, found.per_page, pack.traits.wide)
                    made = await press.evening(self.rounds, sheet, ink, site_url=site_url)
                    parts: list[_Part] = [found.per_page, "program", "host"]
                    for what, (pdf, pages) in zip(parts, made, strict=True):
                        add(self.batch, pdf, pages, paper, what, ink)
                    continue
                # Everyone-wins cards come in color and one layout. The maker prints the others.
                both = (
                    [self.batch, self.everyone_wins]
                    if everything and self.everyone_wins and ink == "color"
                    else [self.batch]
                )
                for per_page in found.layouts if everything else [found.per_page]:
                    sheet = layout(paper, per_page, pack.traits.wide)
                    batches = both if per_page == found.per_page else both[:1]
                    for batch, pdf in zip(
                        batches, await press.cards(batches, sheet, ink), strict=True
                    ):
                        add(batch, pdf, sheet.pages(pack.cards), paper, per_page, ink)
                for batch in both:
                    games = self.games if batch is self.batch else self.everyone_wins_games
                    pdf, pages = await press.host_kit(batch, games, paper, ink, site_url)
                    add(batch, pdf, pages, paper, "host", ink)

        sheet = layout("letter", pack.traits.strip, pack.traits.wide)
        color, saver = [await press.picture(self.batch, sheet, ink, 800) for ink in INKS]
        pictures, size = previews(color, saver, press.job.theme.colors["soft"])
        self.files |= pictures
        self.summary = replace(
            self.summary,
            per_page=found.per_page,
            layouts=tuple(found.layouts),
            picture=tuple(size),
            files=tuple(files),
            everyone_wins_files=tuple(everyone_wins_files),
            problems=tuple(replace(problem, path=None) for problem in found.problems),
        )
