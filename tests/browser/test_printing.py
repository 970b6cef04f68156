"""The Print screen."""

import pytest
from playwright.sync_api import expect

from hardpoint import game_ids
from tests.sheets.reading import read


def downloaded(browser, page):
    with page.expect_download() as download:
        browser.press("Download PDF")
    return download.value.path().read_bytes()


@pytest.mark.parametrize("game", game_ids())
def test_the_first_force_prints_as_it_is_offered(browser, game):
    page = browser.go()
    page.locator(f"[data-game={game}]").get_by_role("link", name="Print").click()
    expect(page.locator(".portrait svg")).to_be_visible()
    assert downloaded(browser, page).startswith(b"%PDF")


def test_a_map_alone_on_a_phone(open_browser):
    phone = open_browser(phone=True)
    page = phone.go()
    page.locator("[data-game=fire-and-steel]").get_by_role("link", name="Print").click()
    page.get_by_role("button", name="Remove").click()
    phone.press("Download PDF")
    expect(page.locator(".launch .problem")).to_contain_text("nothing to print")
    page.get_by_label("Hex map").select_option("three-bells")
    page.get_by_label("Hex size").fill("15")
    page.get_by_label("Paper").select_option("letter")
    key = read(downloaded(phone, page))[0]
    assert "Three Bells" in key.text and "each 15 mm" in key.text
    assert key.size == pytest.approx((215.9, 279.4), abs=0.01)
    page.get_by_label("Scenario briefing").select_option("crossroads")
    assert "BRIEFING Crossroads" in read(downloaded(phone, page))[0].text
    assert page.evaluate("document.documentElement.scrollWidth") == 390
