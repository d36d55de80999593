"""A pack's earlier editions, which the site keeps so that cards already printed still check."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from cardpress.game.edition import Edition
from cardpress.game.game_types import game_types
from cardpress.game.rounds import rounds_of
from cardpress.packs import Pack
from cardpress.printing.job import Job
from cardpress.printing.themes.theme import Themes
from cardpress.project.history import Version, moment
from cardpress.project.kept_rounds import with_kept_rounds
from cardpress.project.past import Past
from cardpress.project.record import Record
from cardpress.site.output import digest
from cardpress.site.stand_ins import earlier_job, pictures_beside


def editions_of(pack: Pack) -> tuple[Edition, ...]:
    """Those of every game that the pack makes."""
    return tuple(edition for game in game_types().values() for edition in game.editions(pack))


def _identity(pack: Pack) -> object:
    """Equal for versions that print the same cards, everyone-wins cards and kit keys."""
    rounds = [one.pack.bingo for one in rounds_of(pack)] if pack.is_bingo else []
    rules = [(one.pattern, one.stages, one.places, one.length, one.random_draw) for one in rounds]
    return editions_of(pack), tuple(rules), pack.pick


def _edited(pack: Pack) -> str:
    """When its file or its list last changed."""
    paths = filter(None, (pack.source.path, pack.source.list_file))
    return moment(max(path.stat().st_mtime for path in paths))


@dataclass(frozen=True)
class Published:
    """What has been published at one pack's address."""

    id: str
    pasts: Sequence[Past]
    themes: Themes
    # None for a pack that has left the site.
    today: Pack | None = None

    @cached_property
    def _edited_pasts(self) -> list[Past]:
        """The pasts that have more than today's version. Most packs have none."""
        path = self.today and self.today.source.path
        same = (path.read_bytes(), self.today.source.written) if self.today and path else ()
        return [
            past
            for past in self.pasts
            if any(past.is_kept(one) and one.source not in same for one in past.versions)
        ]

    @cached_property
    def key(self) -> str:
        """For the cache. It is found without parsing anything."""
        if not self._edited_pasts:
            return ""
        sources = [
            (past.versions, past.forgotten, pictures_beside(past.path))
            for past in self._edited_pasts
        ]
        return digest(repr([sources, self.themes.names]).encode())

    @cached_property
    def _versions(self) -> list[tuple[str, Pack]]:
        """Each with the time when it was replaced, the newest first. Today's comes before all."""
        found, by_number = [], []
        for past in self._edited_pasts:
            readable = past.readable()
            played = with_kept_rounds(pack for _, pack in readable)
            for (version, written), pack in zip(readable, played, strict=True):
                if past.is_kept(version):
                    found.append((self._until(version, past), pack))
                    by_number.append((self._until(version, past), written))
        # Away from its history, as in the maker, a file's rounds go by their numbers. Those
        # readings come last, so that a code leads first to the round that the site printed with it.
        found = [
            pair
            for some in (found, by_number)
            for pair in sorted(some, key=lambda pair: pair[0] or "now")[::-1]
        ]
        distinct: dict[object, tuple[str, Pack]] = {}
        for until, pack in [("", self.today), *found] if self.today else found:
            distinct.setdefault(_identity(pack), (until, pack))
        return list(distinct.values())

    def _until(self, version: Version, past: Past) -> str:
        """Empty for a built-in pack's version at an address that another pack now has."""
        if self.today and past.path != self.today.source.path:
            return ""
        return version.until or (_edited(self.today) if self.today else "")

    @cached_property
    def jobs(self) -> list[Job]:
        """The versions other than today's, the newest first."""
        return [earlier_job(pack, self.themes) for _, pack in self._versions[bool(self.today) :]]

    @cached_property
    def began(self) -> datetime.date | None:
        """The last day on which an edit changed any of the cards."""
        if not (self.today and self._edited_pasts):
            return None
        now = set(editions_of(self.today))
        ends = (
            until for until, pack in self._versions if until and not now >= set(editions_of(pack))
        )
        return next((datetime.date.fromisoformat(until[:10]) for until in ends), None)


def recorded(published: Sequence[Published], record: Record) -> Record:
    """The record of a site that now has these packs as they are today."""
    result = {}
    for one in published:
        assert one.today and one.today.source.path
        past = replace(one.pasts[0], versions=record.get(one.id, []))
        versions = list(past.versions)
        if not versions or versions[-1].source != one.today.source.written:
            # An edit that kept the cards, such as a better clue, only brings the entry up to date.
            last = replace(past, versions=versions[-1:]).readable()
            if last and _identity(last[0][1]) == _identity(one.today):
                versions.pop()
            edited = _edited(one.today)
            versions = [Version(source, until or edited) for source, until in versions]
            versions.append(Version(dict(one.today.source.written)))
        result[one.id] = list(filter(past.is_kept, versions))
    return result
