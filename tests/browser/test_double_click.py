"""A double click does a thing once, whether the server answers before its second click or after."""

import pytest
from playwright.sync_api import expect

CLICKS = """(button, counts) => counts.forEach((detail) =>
    button.dispatchEvent(new MouseEvent("click", {bubbles: true, cancelable: true, detail})))"""


def double_click(page, label, route, answered):
    """The requests that it sent to the route. If `answered`, the page has settled between the clicks."""
    sent = []
    page.on("request", lambda it: it.method == "POST" and it.url.endswith(route) and sent.append(it))
    pressed = page.get_by_role("button", name=label).first
    pressed.scroll_into_view_if_needed()
    with page.expect_response(lambda reply: reply.request in sent):
        pressed.evaluate(CLICKS, [1] if answered else [1, 2])
    page.wait_for_timeout(500)
    if answered:
        pressed.evaluate(CLICKS, [2])
    page.wait_for_timeout(500)
    return len(sent)


@pytest.mark.parametrize(
    ("screen", "label", "route"),
    [
        ("", "Quick battle", "/battles"),
        ("", "Learn", "/battles"),
        ("setup/car-combat", "Start the battle", "/battles"),
        ("track/car-combat", "Start tracking", "/trackers"),
    ],
)
def test_one_battle_or_tracker_is_started(browser, screen, label, route):
    assert double_click(browser.go(screen), label, route, answered=False) == 1


def test_the_designer_saves_one_copy_and_starts_one_battle(browser):
    page = browser.go("workshop/car-combat")
    page.get_by_role("button", name="Mammoth").first.click()
    browser.press("Save")
    expect(page.get_by_text("Saved in your library")).to_be_visible()
    assert double_click(page, "Save a copy", "/library/save", answered=True) == 1
    assert double_click(page, "Battle", "/battles", answered=False) == 1


def test_a_tracker_spends_one_round_and_another_at_the_next_click(browser):
    reply = browser.server.call("POST", "games/car-combat/trackers", body={"forces": ["jackal"]})
    page = browser.go(f"tracker/{reply.json()['id']}")
    assert double_click(page, "Use Autocannon", "/acts", answered=True) == 1
    browser.press("Use Autocannon (7)")
    expect(page.get_by_role("button", name="Use Autocannon (6)")).to_be_visible()


def test_the_second_click_does_not_press_the_button_that_has_taken_the_first_s_place(browser):
    battle = browser.start("battlechrome", seed=3)
    browser.take_suggestion()
    version = battle.see()["version"]
    browser.press("Suggest")
    browser.page.locator(".choices button.confirm").evaluate(CLICKS, [2])
    assert browser.settle() == "ready"
    assert battle.see()["version"] == version


def test_a_run_of_quick_clicks_loses_only_its_second(browser):
    pressed = browser.go().get_by_role("button", name="Quick battle").first
    pressed.evaluate("""(it) => it.addEventListener("click", (event) => {
        event.stopImmediatePropagation();
        (window.counted ??= []).push(event.detail);
    }, true)""")
    pressed.evaluate(CLICKS, [1, 2, 3, 4, 5])
    assert browser.page.evaluate("counted") == [1, 3, 4, 5]
