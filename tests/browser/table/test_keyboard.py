"""Each game is played by the keyboard alone, and a screen reader is told what it needs."""

import pytest
from playwright.sync_api import expect

from tests.browser.table.moments import BATTLES
from tests.fire_and_steel.helpers import counter, land, scenario

WALKED = 6  # decisions made by going to each thing. Those after them go by Suggest, which is quicker.
FOCUSED = "document.activeElement.dataset.id ?? JSON.parse(document.activeElement.dataset.action ?? 'null')"
COUNT_REPORTS = """() => {
    window.reports = 0;
    const report = document.querySelector(".report");
    new MutationObserver(() => window.reports++).observe(report, {childList: true});
}"""
STANDING = """() => ({
    focused: document.activeElement.matches(".lit, .bar :is(button, a), .window[role=application]"),
    nameless: [...document.querySelectorAll(":is(.lit, .open)[data-id]")]
        .filter((thing) => thing.role !== "button" || !(thing.ariaLabel || thing.firstChild.ariaLabel))
        .map((thing) => thing.dataset.id),
    report: document.querySelector(".report").textContent,
    prompt: document.querySelector(".prompt > :last-child").textContent,
    reports: window.reports,
})"""


def go_to(page, wanted):
    """By the arrows where they will do, and otherwise by Tab."""
    key = "Tab" if page.locator(".window.pointing").count() else "ArrowRight"
    for step in range(200):
        if page.evaluate(FOCUSED) == wanted:
            return
        page.keyboard.press(key if step < 40 else "Tab")
    raise AssertionError(f"the focus never came to {wanted}")


def walk(browser):
    """Make the veteran's choice by going to each thing in turn. False if it is a point of the board."""
    page, sent = browser.page, browser.sent()
    wanted = browser.battle.post("suggestion", browser.seat)["action"]
    ways = [way for way in browser.scene()["choices"] if way["action"] == wanted]
    if not ways:
        return False
    for id in ways[0]["clicks"]:
        if "selected" not in browser.thing(id).get_attribute("class").split():
            go_to(page, id)
            page.keyboard.press("Enter")
    while browser.sent() == sent:
        go_to(page, wanted)
        page.keyboard.press("Enter")
    return True


@pytest.mark.parametrize("game", BATTLES)
def test_the_lesson_is_played_by_keys_with_one_report_for_each_decision(browser, game):
    page = browser.page
    battle = browser.start(game, scenario="learn", seed=1)
    state, made = browser.settle(), 0
    page.evaluate(COUNT_REPORTS)
    while state != "over":
        assert made < 120
        if made >= WALKED or not walk(browser):
            page.keyboard.press("s")
            page.wait_for_selector(".confirm:focus")
            page.keyboard.press("Enter")
        state, made = browser.settle(), made + 1
        now = page.evaluate(STANDING)
        assert now["focused"]
        assert now["nameless"] == []
        assert now["prompt"].split()[-1] in now["report"]
        assert now["reports"] <= made + 1
    assert battle.see()["result"] is not None
    assert page.inner_text(".verdict").split()[-1] in now["report"]


def test_a_point_is_aimed_at_with_the_arrows_and_its_preview_or_refusal_is_read_out(browser):
    ground = land(terrain={"0102": "f"})
    duel = scenario([("0101", counter(speed=2))], [("1209", counter())], ground)
    battle = browser.start("fire-and-steel", scenario=duel)
    page = browser.page
    browser.settle()
    while not page.locator(".window.pointing").count():
        go_to(page, browser.scene()["choices"][0]["action"])
        page.keyboard.press("Enter")
        browser.settle()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    expect(page.locator(".previewed[aria-live]")).to_contain_text("costs 3 Speed")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("costs 3 Speed")
    page.keyboard.press("ArrowUp")
    expect(page.locator(".previewed")).to_contain_text("Costs 2 Speed")
    with page.expect_response("**/actions"):
        page.keyboard.press("Enter")
    assert battle.see()["view"]["units"][0]["hex"] == "0102"
