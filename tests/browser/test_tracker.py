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
    page.locator(".entry button.main").last.click()
    box = page.locator("dialog[open]")
    for asked in range(40):
        if "Done" in box.inner_text():
            break
        with page.expect_response("**/acts"):
            typed = box.get_by_label("The die")
            if typed.count():
                typed.fill("1")
            box.locator(".choices button").nth(0 if typed.count() else asked % 2).click()
    phone.press("Done")
    told = page.inner_text(".history")
    page.reload()
    expect(page.locator(".history")).to_have_text(told, use_inner_text=True)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    phone.press("Undo")
    expect(page.locator(".history > div")).to_have_count(0)
