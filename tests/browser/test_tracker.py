"""Trackers on a phone."""

import pytest
from playwright.sync_api import expect

from tests.server.test_trackers import TRACKED


@pytest.mark.parametrize("game", TRACKED)
def test_a_tracker_is_started_used_with_real_dice_reloaded_and_undone(open_browser, game):
    phone = open_browser(phone=True)
    page = phone.go()
    page.locator(f"[data-game={game}]").get_by_text("Tracker").click()
    phone.press("Start tracking")
    page.get_by_label("We roll real dice").check()
    page.locator(".group button.main").last.click()
    box = page.locator("dialog[open]")
    for asked in range(40):
        if "Done" in box.inner_text():
            break
        with page.expect_response("**/acts"):
            dice = box.locator(".dice-pad input").all()
            for number, die in enumerate(dice):
                die.fill(str(1 + number % 2))
            box.locator(".choices button").nth(0 if dice else asked % 2).click()
    phone.press("Done")
    told = page.inner_text(".history")
    page.reload()
    expect(page.locator(".history")).to_have_text(told, use_inner_text=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    phone.press("Undo")
    expect(page.locator(".history > div")).to_have_count(0)


def track(browser, game, forces):
    reply = browser.server.call("POST", f"games/{game}/trackers", body={"forces": forces, "seed": 1})
    return browser.go(f"tracker/{reply.json()['id']}")


def test_one_units_stance_is_never_noted_for_another_nor_kept_after_an_undo(browser):
    page = track(browser, "frozen-thunder", ["rhino", "rhino"])
    stance, shields = page.locator(".titled", has_text="How it stands"), page.get_by_text("Shields on sides")
    stance.get_by_label("Deflector 1 covers").get_by_text("4 rear", exact=True).click()
    browser.press("Note it")
    expect(shields).to_contain_text("8, 0, 0, 4, 0, 0")

    page.locator("nav.buttons button", has_text="B1").click()
    stance.get_by_label("Speed").select_option("3")
    browser.press("Note it")
    expect(page.locator(".history > div")).to_have_count(2)
    assert "12, 0, 0, 0, 0, 0" in shields.inner_text()

    browser.press("Undo")
    expect(page.locator(".history > div")).to_have_count(1)
    assert stance.get_by_label("Speed").input_value() == "0"


def test_each_vehicle_remembers_only_its_own_last_hit(browser):
    page = track(browser, "car-combat", ["jackal", "hornet"])
    flame = page.get_by_role("button", name="Flame thrower")
    flame.click()
    page.locator("nav.buttons button", has_text="Hornet").click()
    expect(flame).to_have_attribute("aria-pressed", "false")
    page.locator("nav.buttons button", has_text="Jackal").click()
    expect(flame).to_have_attribute("aria-pressed", "true")


def test_the_focus_stays_on_a_button_through_its_act(browser):
    page = track(browser, "frozen-thunder", ["rhino", "rhino"])
    note = page.get_by_role("button", name="Note it")
    note.press("Enter")
    expect(page.locator(".history > div")).to_have_count(1)
    expect(note).to_be_focused()


def test_a_widget_keeps_its_focus_and_typing_when_others_come_go_or_move(browser):
    redraw = """async (names) => {
        const [{ draw }, { patch }] = await Promise.all(
            ["parts", "patch"].map((name) => import(`./static/js/widgets/${name}.js`)));
        const text = (label) => ({ kind: "Text", label, value: "", longest: 9, edit: { path: [label] } });
        patch(document.getElementById("app"), ...[...names].map(text).map(draw));
    }"""
    page = track(browser, "car-combat", ["jackal"])
    page.get_by_text("Saved as you go.").wait_for()
    page.evaluate(redraw, "abc")
    field = page.get_by_label("b", exact=True)
    field.fill("half")
    field.evaluate("(input) => input.setAttribute('data-typing', '')")
    for names in ("xabc", "bc", "cab", "bac"):
        page.evaluate(redraw, names)
        assert page.locator("#app label").all_inner_texts() == list(names)
        expect(field).to_be_focused()
        expect(field).to_have_value("half")
