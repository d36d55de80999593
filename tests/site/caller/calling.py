"""What a host does in the caller."""

import time

from playwright.sync_api import expect


def press(page, name):
    """Clicks a button, and opens the menu first if it is in there."""
    button = page.get_by_role("button", name=name, exact=True)
    if not button.count() and page.locator("#more").is_visible():
        page.locator("#more").click()
    button.last.click()


def double_tap(page, target):
    """Two touches on one spot, a fifth of a second apart by their own timestamps."""
    box = target.bounding_box()
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    session, now = page.context.new_cdp_session(page), time.time()
    for step, points in enumerate([[spot], [], [spot], []]):
        touch = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        session.send("Input.dispatchTouchEvent", touch | {"timestamp": now + step / 10})


def fill(page, label, text):
    """Fills a field of the form that is showing, and opens its section first."""
    field = (
        page.locator("dialog[open] form, #setup:visible, #choose").last.get_by_label(label).first
    )
    field.evaluate("(node) => node.closest('details')?.setAttribute('open', '')")
    if field.evaluate("(node) => node.tagName") == "SELECT":
        field.select_option(label=text)
    else:
        field.fill(str(text))


def start(page, in_play=None, mode=None, answer=None):
    if in_play:
        fill(page, "Cards in play", in_play)
    if mode:
        page.get_by_role("radio", name=mode).check()
    page.get_by_role("button", name="Start calling").click()
    if answer:
        page.get_by_role("button", name=answer).click()
    expect(page.locator("#turn")).to_have_text("Ready")
    expect(page.locator("#next")).to_be_visible()


def refusal(page):
    """Presses Start, and returns the notice, which must be on the screen."""
    page.get_by_role("button", name="Start calling").click()
    expect(page.locator("#setup-problem")).to_be_in_viewport(ratio=1)
    expect(page.locator("#game-view")).to_be_hidden()
    return page.locator("#setup-problem")


def call(page, batch, count):
    """Presses for the next calls, and returns the items that were shown."""
    by_call = {item["call"]: index for index, item in enumerate(batch["items"])}
    shown = page.evaluate(
        """(count) => Array.from({ length: count }, () => {
            dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
            return document.querySelector("#call .said").textContent;
        })""",
        count,
    )
    return [by_call[text] for text in shown]


def check(page, number, **fields):
    if not page.locator("#claim").is_visible():
        page.keyboard.press("c")
    page.get_by_label("Card number").fill(str(number))
    for label, value in fields.items():
        fill(page, f"Its {label}", value)
    page.get_by_role("button", name="Check", exact=True).click()
    return page.locator("#verdict")


def pick(page, opener, pattern):
    """Chooses a pattern from the pictures."""
    press(page, opener)
    page.get_by_role("dialog").get_by_role("button", name=pattern, exact=True).click()
