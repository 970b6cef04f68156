"""A click means one thing, and on a phone the log and the chat are a tap away."""

from playwright.sync_api import expect

from tests.browser.table.test_fit import PHONE
from tests.browser.test_fire_and_steel import at, unit
from tests.fire_and_steel.helpers import GAME, counter, scenario


def start_moving(browser):
    pair = [("0303", counter(speed=2)), ("0304", counter(speed=2)), ("0308", counter(speed=2))]
    battle = browser.start(GAME, scenario=scenario(pair, [("1209", counter())]))
    browser.settle()
    browser.press("Move first")
    browser.page.wait_for_selector(".piece.lit")
    browser.click("A1")
    return battle


def test_a_click_on_a_friend_in_a_lit_hex_offers_the_move_and_the_friend(browser):
    battle, page = start_moving(browser), browser.page
    browser.click("A3")  # out of reach, so it can mean only one thing
    expect(page.locator(".piece.selected")).to_have_attribute("data-id", "A3")
    browser.click("A1")
    expect(page.locator(".piece.selected")).to_have_attribute("data-id", "A1")
    browser.click("A2")
    browser.press("Select Unit A2")
    expect(page.locator(".piece.selected")).to_have_attribute("data-id", "A2")
    browser.click("A1")
    with page.expect_response("**/actions"):
        page.click(".choices .confirm")
    assert [unit(battle, tag)["hex"] for tag in ("A1", "A2")] == ["0303", "0303"]


def test_after_an_illegal_spot_the_last_legal_one_is_no_longer_offered(open_browser):
    phone = open_browser(phone=True, size=PHONE)
    start_moving(phone)
    phone.tap(phone.on_screen(*at("0403")))
    expect(phone.page.locator(".choices .confirm")).to_be_visible()
    phone.tap(phone.on_screen(*at("0306")))
    expect(phone.page.locator(".tip .refusal")).to_be_visible()
    expect(phone.page.locator(".choices .confirm")).to_have_count(0)


def test_on_a_phone_the_log_and_the_chat_are_one_tap_away_and_show_their_news(open_browser):
    phone = open_browser(phone=True, size=PHONE)
    battle, page = phone.start("battlechrome", seats=["human", "human"], seed=1), phone.page
    battle.post("chat", 1, {"text": "Good luck"})
    for name, newest in [("Chat", ".said p"), ("Log", ".log .line")]:
        tab = page.get_by_role("tab", name=name)
        expect(tab).to_have_class("unread")
        tab.tap()
        expect(page.locator(newest).last).to_be_in_viewport()
        expect(tab).not_to_have_class("unread")
        expect(page.locator(".prompt")).to_be_in_viewport()
    tab.tap()
    expect(page.locator(".side")).to_be_hidden()


def test_the_goal_is_in_sight_and_the_viewers_panel_is_marked(browser):
    browser.start(GAME, scenario="learn", seed=1)
    scene = browser.scene()
    assert scene["goal"]
    expect(browser.page.locator(".goal")).to_have_text(f"Goal {scene['goal']}")
    own = next(panel["id"] for panel in scene["panels"] if panel["team"] == 0)
    expect(browser.page.locator(".yours")).to_have_count(1)
    expect(browser.thing(own).locator(".yours")).to_have_text("You")
