"""Tips come when they are asked for and take no action, and outcomes can be read without motion."""

from playwright.sync_api import expect

from tests.browser.table.test_fit import LAPTOPS, PHONE
from tests.browser.test_frozen_thunder import DUEL

MIDDLE = """(it) => {
    const {x, y, width, height} = it.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}"""


def test_a_tap_on_a_tip_only_shuts_it_and_a_second_tap_near_the_first_confirms(open_browser):
    phone = open_browser(phone=True, size=PHONE)
    phone.start("frame-zero", scenario="learn", seed=1)
    page = phone.page
    while phone.settle() == "ready" and not page.locator(".window.pointing").count():
        phone.take_suggestion()
    x, y = phone.thing(phone.scene()["pointers"][0]["piece"]).locator(".halo").first.evaluate(MIDDLE)
    sent = phone.sent()
    phone.tap((x + 10, y - 70))
    offered = page.inner_text(".choices .confirm")
    page.locator(".tip").tap()
    expect(page.locator(".tip")).to_be_hidden()
    assert (page.inner_text(".choices .confirm"), phone.sent()) == (offered, sent)
    with page.expect_response("**/actions"):
        phone.tap((x + 18, y - 62))


def test_no_tip_follows_a_new_decision_until_the_mouse_moves(open_browser):
    browser = open_browser(size=LAPTOPS[0])
    browser.start("battlechrome", scenario="learn", seed=1)
    page, tip = browser.page, browser.page.locator(".tip")
    x, y = page.locator(".own .card").first.evaluate(MIDDLE)
    page.mouse.move(x, y)
    page.keyboard.press("s")
    page.wait_for_selector(".choices .confirm")
    with page.expect_response("**/actions"):
        page.keyboard.press("Enter")
    browser.settle()
    page.mouse.move(x + 1, y)
    assert tip.is_hidden()
    page.mouse.move(*page.locator(".hand .card").first.evaluate(MIDDLE))
    expect(tip).to_be_visible()


def test_without_motion_the_last_hit_stays_in_sight_until_a_tap(open_browser):
    phone = open_browser(phone=True, size=PHONE)
    close = {"name": "North", "zone": "north", "units": [{"unit": "arbiter", "at": "0608", "facing": 4}]}
    phone.start("frozen-thunder", scenario=DUEL | {"sides": [close, DUEL["sides"][1]]}, seed=1)
    page = phone.page
    phone.press("Seal as they are")
    page.click(".choices button.main")
    phone.settle()
    expect(page.locator(".inset")).to_be_in_viewport()
    expect(page.locator(".lately p").last).to_be_in_viewport()
    assert page.locator(".lately p").last.inner_text() in page.locator(".log").text_content()
    page.locator(".prompt .whose").tap()
    expect(page.locator(".inset")).to_have_count(0)


def test_while_real_dice_are_asked_for_the_frame_that_rolls_is_in_sight(open_browser):
    browser = open_browser(size=LAPTOPS[0])
    browser.start("frame-zero", scenario="learn", seed=1, real_dice=True)
    page = browser.page
    while browser.settle() == "ready" and not page.locator(".dice-pad").count():
        browser.take_suggestion()
    expect(page.locator(".hand")).to_be_hidden()
    asked, pieces = page.inner_text(".bar .prompt"), browser.scene()["board"]["pieces"]
    frames = [piece["id"] for piece in pieces if piece["team"] is not None and piece["name"][:2] in asked]
    assert frames
    for id in frames:
        expect(browser.thing(id).locator(".halo").first).to_be_in_viewport(ratio=0.99)
