"""The caller and phone cards without a connection."""

import shutil

import pytest
from playwright.sync_api import expect

from tests.conftest import Server, run_cardpress


@pytest.mark.parametrize("tool", ["call.html", "play.html#card=1"])
@pytest.mark.slow
def test_a_page_works_offline_and_follows_a_new_deployment(visit, site, tmp_path, tool):
    shutil.copytree(site.project / "content", tmp_path / "content")

    def deploy(seed):
        run_cardpress("build", "hall", "--no-pdf", "--seed", seed, cwd=tmp_path)

    def await_kept_copy(seed):
        script = """async ([url, seed]) => {
            const urls = [url, ...window.needed];
            const kept = await Promise.all(urls.map((one) => caches.match(one)));
            const settled = (await caches.keys()).length === 1 && kept.every(Boolean);
            if (settled && (await kept[0].text()).includes(seed)) return "kept";
            const registration = await navigator.serviceWorker.ready;
            if (registration.waiting) return "waiting";
            await registration.update();
        }"""
        tools, waits = page.context.new_cdp_session(page), 0
        tools.send("ServiceWorker.enable")
        for _ in range(600):
            state = page.evaluate(script, [f"{server.url}packs/hall/{tool.split('#')[0]}", seed])
            if state == "kept":
                return
            waits += state == "waiting"
            # A new worker takes over once the old one stops, which Chromium may put off.
            if state == "waiting" and waits % 30 == 0:
                tools.send("ServiceWorker.stopAllWorkers")
            page.wait_for_timeout(100)
        pytest.fail("The page was not kept")

    deploy("term-one")
    server = Server(tmp_path / "output")
    page = visit(f"packs/hall/{tool}", base=server.url, service_workers="allow")
    seed_shown = page.locator("#expected, .stamped:has-text('·')")
    expect(seed_shown).to_contain_text("term-one")
    needed = page.evaluate(
        "window.needed = performance.getEntriesByType('resource').map((e) => e.name)"
    )
    await_kept_copy("term-one")

    # A release may move its scripts and styles, so the old addresses must not be relied on.
    page.goto(f"{server.url}icon.svg")
    page.evaluate(
        """async () => {
            const cache = await caches.open((await caches.keys())[0]);
            for (const { url } of await cache.keys())
                if (/\\.(js|css)$/.test(url)) await cache.delete(url);
        }"""
    )
    # The visitor sees only the home page of the new deployment before going offline.
    deploy("term-two")
    page.goto(server.url)
    expect(page.locator("footer")).to_contain_text("term-two")
    page.evaluate("(urls) => { window.needed = urls }", needed)
    await_kept_copy("term-two")
    server.close()
    page.goto(f"{server.url}packs/hall/{tool}")
    expect(seed_shown).to_contain_text("term-two")


def test_phone_cards_work_offline_after_a_visit_to_the_caller_alone(visit, site):
    server = Server(site.folder)
    page = visit("packs/hall/call.html", base=server.url, service_workers="allow")
    expect(page.locator("#expected")).to_contain_text("Your cards should say")
    page.evaluate(
        """async () => {
            const own = ["play.html", "../../assets/site/js/phone/card.js"];
            for (let before = -1, tries = 0; tries < 100; tries++) {
                await new Promise((resolve) => setTimeout(resolve, 300));
                const loaded = performance.getEntriesByType("resource").map((e) => e.name);
                const urls = [...own, ...loaded];
                const kept = await Promise.all(urls.map((url) => caches.match(url)));
                const [name] = await caches.keys();
                const count = name && (await (await caches.open(name)).keys()).length;
                if (kept.every(Boolean) && count === before) return;
                before = count;
            }
            throw new Error("Phone cards were not kept");
        }"""
    )
    server.close()
    page.goto(f"{server.url}packs/hall/play.html#card=2")
    expect(page.locator("button.mark")).to_have_count(24)
