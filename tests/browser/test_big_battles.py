"""The tray, orders for several units, the hit picture and the log, in the page."""

from playwright.sync_api import expect

from tests.server.test_digest import FIELD

TANKS = [{"unit": "arbiter", "at": "0611", "speed": 0, "facing": 1}]
DUEL = FIELD | {"sides": [FIELD["sides"][0], FIELD["sides"][1] | {"units": TANKS}]}
AT_THE_END = """() => {
    const log = document.querySelector(".log");
    return log.scrollHeight - log.scrollTop - log.clientHeight < 5;
}"""
PILLBOX = FIELD | {
    "sides": [FIELD["sides"][0], FIELD["sides"][1] | {"units": [{"unit": "pillbox", "at": "0611"}]}]
}
COVERED = """() => {
    const picture = document.querySelector(".inset")?.getBoundingClientRect();
    if (!picture) return false;
    const words = document.querySelector(".inset figcaption").textContent;
    const named = [...document.querySelectorAll(".piece")]
        .filter((it) => words.includes(it.firstChild.ariaLabel));
    const boxes = named.map((piece) => piece.querySelector(".halo").getBoundingClientRect());
    return boxes.map(({left, right, top, bottom}) =>
        right > picture.left && left < picture.right && bottom > picture.top && top < picture.bottom);
}"""


def test_two_units_are_ordered_and_fire_together(open_browser):
    browser = open_browser(animated=True)
    page = browser.page
    battle = browser.server.start("frozen-thunder", scenario=PILLBOX, seed=1)
    battle.post("order", 0, {"order": "answer"})
    browser.sit(battle)
    browser.settle()
    browser.press("All halt")
    browser.press("Seal the orders")

    rows = page.locator(".hand .row:visible")
    expect(rows).to_have_attribute("aria-label", "Arbiter A1")
    browser.click("unit-1")
    expect(rows).to_have_attribute("aria-label", "Arbiter A2")
    browser.click("weapon-0-of-1")
    expect(rows).to_have_attribute("aria-label", "Arbiter A2")
    page.keyboard.press("Escape")
    browser.click("all-fire")
    browser.hover("unit-2")
    page.wait_for_selector(".tip:has-text('2 units fire at Pillbox B1')")
    browser.click("unit-2")
    assert page.wait_for_function(COVERED, timeout=40_000).json_value() == [False, False]
    page.keyboard.press("Escape")
    for name in ("Arbiter A1", "Arbiter A2"):
        expect(page.locator(".log")).to_contain_text(f"{name} fires")


def test_the_log_follows_after_a_line_is_opened_and_offers_the_latest(browser):
    battle = browser.start("frozen-thunder", scenario=DUEL, seed=1)
    page, log = browser.page, browser.page.locator(".log")

    def play_round(number):
        battle.post("actions", 0, {"version": battle.see()["version"], "action": {"type": "seal"}})
        expect(log).to_contain_text(f"Round {number} is over")

    play_round(1)
    log.locator("summary:has-text(' shots at ')").last.evaluate("(line) => line.click()")
    expect(log.locator(".line .line").first).to_be_attached()
    play_round(2)
    page.wait_for_function(AT_THE_END)
    log.evaluate("(log) => log.scrollTo(0, 0)")
    browser.press("Latest ↓")
    page.wait_for_function(AT_THE_END)
