"""A course: the packs that one file makes with `each`, shown as one entry of the catalog."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

from cardpress.packs.dialects import pattern
from cardpress.site.pages.catalog import Listing


@dataclass(frozen=True, kw_only=True)
class CourseListing(Listing):
    """Its pack is only for show: the first week's, with the course's name and all its words."""

    weeks: Sequence[Listing]

    @property
    def pictured(self) -> Listing:
        return self.weeks[0]

    @property
    def size(self) -> str:
        """Such as "36 weeks"."""
        course = self.pack.course
        is_weekly = course and pattern("week_header").match(course.each)
        return self.words.text("home-weeks" if is_weekly else "home-parts", count=len(self.weeks))

    @property
    def usual_blurb(self) -> str:
        return self.words.text("home-course-blurb")

    @property
    def search_words(self) -> list[str]:
        labels = [one.pack.course.label for one in self.weeks if one.pack.course]
        return list(dict.fromkeys([*labels, *super().search_words]))


def with_courses(listings: Sequence[Listing]) -> list[Listing]:
    """The listings, with one in place of each course's weeks."""
    groups: dict[str, list[Listing]] = {}
    for one in listings:
        groups.setdefault((one.pack.course or one.pack).id, []).append(one)
    return list(map(_as_one, groups.values()))


def _as_one(weeks: Sequence[Listing]) -> Listing:
    first = weeks[0]
    if not (course := first.pack.course):
        return first
    items = tuple(item for one in weeks for item in one.pack.items)
    pack = replace(first.pack, id=course.id, title=course.title, items=items)
    return CourseListing(replace(first.job, pack=pack), first.summary, first.words, weeks=weeks)


def neighbors(listings: Sequence[Listing]) -> dict[str, dict[str, object]]:
    """For each pack's id, the id and label of any "previous" and "next" week."""
    found: dict[str, dict[str, object]] = {one.pack.id: {} for one in listings}
    for one, other in pairwise(listing.pack for listing in listings):
        if one.course and other.course and one.course.id == other.course.id:
            found[one.id]["next"] = other.id, other.course.label
            found[other.id]["previous"] = one.id, one.course.label
    return found
