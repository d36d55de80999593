"""The search and the seasons, against the real library."""

import pytest

from cardpress.messages import Catalog
from cardpress.packs import load_pack
from cardpress.printing.job import Job
from cardpress.project.folders import built_in_packs
from cardpress.site.pages.browsing import Library
from cardpress.site.pages.catalog import Listing
from cardpress.site.pages.levels import levels_of
from tests.packs_for_tests import TREES, write_pack

# A search, the pack that must be among the first three, and a pack that must not be found.
SEARCHES = """
1st grade | sight-words-first-grade | elements
frist grade sight words | sight-words-first-grade | sight-words-third-grade
sight word bingo | sight-words-primer | addition
multiply | times-tables | addition
multiplcation | times-tables | telling-time
times table | times-tables | telling-time
seven times tables | times-table-7 | times-table-8
7x | times-table-7 | times-table-8
percentages | fraction-percents | addition
elderly | everyday-pictures | alphabet
dementia | remember-home | alphabet
year 4 | spelling-years-3-4 | vocabulary-grade-5
Y2 maths | addition | division
grade 4 | vocabulary | alphabet
third grade fractions | fraction-pictures | fraction-percents
grades 9-12 science | elements | animals
4 year olds | alphabet | times-tables
ks1 | money-uk | elements
reception | alphabet | times-tables
wedding reception | wedding-guests | alphabet
kindergarden | alphabet | times-tables
pre-k | alphabet | addition
fall | halloween | winter
hallowen | halloween | winter
xmas | christmas-pictures | halloween
christ | christmas-pictures | halloween
navidad | bingo-de-navidad | halloween
german christmas | weihnachtsbingo | christmas-pictures
Valentine's Day | valentine-heart | earth-day
st. patrick's day | st-patricks-day | earth-day
chanukah | hanukkah | diwali
esl | english-food | spanish-first-words
loteria | loteria | alphabet
ESPAÑOL | spanish-first-words | french-first-words
pumpkin | halloween | addition
zebra | animals | one-step-equations
fractoins | fraction-pictures | addition
numbers 1-20 | numbers-to-20 | classic-90
clocks | telling-time | times-tables
adding | addition | division
planets | solar-system | ocean
tambola | classic-90 | classic-75
"""


@pytest.fixture(scope="module")
def data():
    packs = map(load_pack, built_in_packs().values())
    listings = [Listing(Job(pack, None, {}, {}), None) for pack in packs]
    return Library(listings, Catalog()).search_json(lambda _: "")


def found(js, data, queries):
    script = """(m, [data, queries]) => {
        const search = new m.PackSearch(data);
        return queries.map((query) => search.find({ query }))
            .map(({ packs, partly }) => [packs.map(({ id }) => id), partly]);
    }"""
    return js("site/js/catalog/search.js", script, [data, queries])


def test_searches_as_people_type_them(js, data):
    cases = [line.split(" | ") for line in SEARCHES.strip().splitlines()]
    results = found(js, data, [query for query, _, _ in cases])
    wrong = {
        query: ids[:5]
        for (query, wanted, unwanted), (ids, partly) in zip(cases, results, strict=True)
        if partly or wanted not in ids[:3] or unwanted in ids
    }
    assert wrong == {}


def test_near_misses_say_so_and_nonsense_finds_nothing(js, data):
    near, nonsense, marks = found(js, data, ["halloween grade 12", "zzqx grade 2", "?! ~ ("])
    assert near == [["halloween"], True]
    assert nonsense[0] == [] and marks[0] == []


@pytest.mark.parametrize(
    ("day", "zone", "first", "absent"),
    [
        ("2026-10-28", "UTC", "halloween", "christmas-pictures"),
        ("2026-11-08", "UTC", "diwali", "halloween"),
        ("2026-11-24", "UTC", "thanksgiving", "diwali"),
        ("2026-12-05", "UTC", "hanukkah", "valentine-heart"),
        ("2026-12-20", "UTC", "christmas-pictures", "hanukkah"),
        ("2027-02-05", "UTC", "lunar-new-year", "christmas-pictures"),
        ("2027-03-09", "UTC", "eid", "valentine-heart"),
        ("2027-03-27", "UTC", "easter", "st-patricks-day"),
        ("2028-04-15", "UTC", "easter", "winter"),
        ("2027-07-15", "Europe/Paris", "camping", "winter"),
        ("2027-07-15", "Australia/Sydney", "winter", "camping"),
    ],
)
def test_what_is_in_season(js, data, day, zone, first, absent):
    script = """(m, [packs, occasions, day, zone]) =>
        m.inSeason(packs, occasions, new Date(`${day}T09:00`), zone).map(({ id }) => id)"""
    packs = [{key: one[key] for key in ("id", "occasions", "seasons")} for one in data["packs"]]
    ids = js("site/js/catalog/seasons.js", script, [packs, data["occasions"], day, zone])
    assert first in ids[:2] and absent not in ids


@pytest.mark.parametrize(
    ("keys", "levels"),
    [
        ("ages: 6-7", [1]),
        ("ages: 8-10", [3, 4]),
        ("ages: 3-5", [-1]),
        ("ages: 18+", [13]),
        ("ages: 4-6\ngrades: K-1", [-1, 0, 1]),
        ("grades: 11-12", [11, 12]),
        ("", []),
    ],
)
def test_grades_come_from_ages_where_they_are_not_given(tmp_path, keys, levels):
    write_pack(tmp_path / "trees.yaml", TREES, keys)
    assert levels_of(load_pack(tmp_path / "trees.yaml")) == levels
