"""The `visit` fixture's visitors are new, although their contexts may not be."""

STORE = """async () => {
    localStorage.kept = sessionStorage.kept = document.cookie = "yes";
    addEventListener("pagehide", () => { localStorage.late = "yes" });
    await new Promise((onsuccess) => Object.assign(indexedDB.open("kept"), { onsuccess }));
}"""
STORED = """async () =>
    [{ ...localStorage }, { ...sessionStorage }, document.cookie, await indexedDB.databases()]"""


def test_a_visitor_finds_nothing_of_the_one_before(visitors, site):
    address = f"{site.url}catalog.json"
    with visitors.warm_tab(site.url, {"width": 300, "height": 300}) as (_, page):
        page.goto(address)
        page.evaluate(STORE)
    with visitors.warm_tab(site.url) as (_, page):
        page.goto(address)
        assert page.evaluate(STORED) == [{}, {}, "", []]
        assert page.evaluate("innerWidth") == 1280
        page.clock.set_fixed_time(0)
    with visitors.warm_tab(site.url) as (_, page):
        page.goto(address)
        assert page.evaluate("Date.now()") > 0
