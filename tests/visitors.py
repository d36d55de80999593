"""Tabs for new visitors, in browser contexts that are used again where that is safe.

A third of a visit's cost is starting a renderer and loading the site's modules into it. So each
context keeps a tab of its own open, and --process-per-site puts the visitor's tab in its renderer.
"""

from contextlib import contextmanager

from playwright.sync_api import Page

USUAL = {"service_workers": "block", "locale": "en-US"}
# A renderer grows with each page that it has shown.
MOST_VISITS = 20


class Visitors:
    def __init__(self, browser, patch):
        self._browser = browser
        # Each is the site's address, its context, and how many visits that has served.
        self._idle = []
        self._changed = set()
        # These are a test's only ways to its context, where a clock or a script cannot be undone.
        context_of = Page.context.fget

        def noting(get):
            def get_and_note(page):
                self._changed.add(context_of(page))
                return get(page)

            return property(get_and_note)

        for name in ("context", "clock"):
            patch.setattr(Page, name, noting(getattr(Page, name).fget))

    def _new_context(self, **options):
        context = self._browser.new_context(**USUAL | options)
        # Tests ask a page what it has fetched, and it would list only the first 250 files.
        context.add_init_script("performance.setResourceTimingBufferSize(2000)")
        return context

    @contextmanager
    def cold_tab(self, **options):
        """A new context, with nothing cached, and a tab in it."""
        with self._new_context(**options) as context:
            yield context, context.new_page()

    @contextmanager
    def warm_tab(self, url, viewport=None):
        """A context with nothing stored, and a tab in it. The files at `url` must never change."""
        if idle := next((one for one in reversed(self._idle) if one[0] == url), None):
            self._idle.remove(idle)
            _, context, visits = idle
            # Only now, since the last visitor's page may have saved something as it closed.
            _clear_storage(context)
        else:
            context, visits = self._new_context(), 0
            context.new_page().goto(f"{url}icon.svg")
        page = context.new_page()
        if viewport:
            page.set_viewport_size(viewport)
        yield context, page
        if context in self._changed or visits == MOST_VISITS:
            context.close()
        else:
            for tab in context.pages[1:]:
                tab.close()
            self._idle.append((url, context, visits + 1))


def _clear_storage(context):
    own_tab = context.pages[0]
    origin = own_tab.evaluate("() => { localStorage.clear(); return origin }")
    session = context.new_cdp_session(own_tab)
    session.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    session.detach()
