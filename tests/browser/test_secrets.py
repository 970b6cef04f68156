"""Two people at one browser."""

from playwright.sync_api import expect


def sit_together(browser):
    battle = browser.server.start(seats=["human", "human"], seed=1)
    battle.play(until=lambda state: "has moved. Play a card?" in state["view"]["prompt"])
    browser.go(f"battle/{battle.id}")
    assert browser.settle() == "curtain"
    return battle


def test_enter_passes_and_a_held_key_stops_at_the_curtain(browser):
    page, battle = browser.page, sit_together(browser)
    (asked,) = battle.see(None)["waiting"]
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-state=ready]")
    page.keyboard.down("Enter")
    page.wait_for_selector(".curtain")
    assert battle.see(None)["waiting"] == [1 - asked]
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert page.locator(".curtain").count() == 1
    page.keyboard.press("Enter")
    page.wait_for_selector("[data-state=ready]")


def test_the_menu_says_what_an_order_gives_away_and_step_through_shows_no_hand(browser):
    page, _ = browser.page, sit_together(browser)
    page.click(".curtain .main")
    page.wait_for_selector("[data-state=ready]")
    browser.press("Menu")
    expect(page.locator("dialog")).to_contain_text("This gives nothing away.")
    page.get_by_label("When I could react").select_option("answer")
    expect(page.locator("dialog")).to_contain_text("Others can tell from the pause")
    page.get_by_role("link", name="Step through").click()
    expect(page.get_by_label("Whose view").locator("option")).to_have_text(["As a spectator"])
