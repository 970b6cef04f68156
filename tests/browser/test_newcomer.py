"""What the page does for someone who has not seen it before."""

import pytest
from playwright.sync_api import expect

PAD = """async ([pool]) => {
    const {dicePad} = await import("./static/js/dice-pad.js");
    const pad = dicePad({pool, given: []}, (dice) => (window.given = dice));
    document.querySelector("main").replaceChildren(pad);
    document.querySelector("main input")?.focus();
}"""


@pytest.mark.parametrize(
    ("sides", "typed", "dice"),
    [
        ([6, 6, 8], "418", [4, 1, 8]),
        ([6, 6, 8], "4 1, 8", [4, 1, 8]),
        ([10, 10, 10, 10], "1 10 0 7", [1, 10, 10, 7]),
        ([10, 10, 10], "162", [1, 6, 2]),
        ([100], "00", [100]),
        ([100, 100], "07 45", [7, 45]),
        ([6, 6], "7 2", None),
    ],
)
def test_a_pool_of_real_dice_is_typed_at_once(browser, sides, typed, dice):
    page = browser.go()
    page.wait_for_selector(".games")
    page.evaluate(PAD, [[["", each] for each in sides]])
    page.keyboard.type(typed)
    page.keyboard.press("Enter")
    assert page.evaluate("window.given ?? null") == dice


def test_a_flip_has_heads_and_tails(browser):
    page = browser.go()
    page.wait_for_selector(".games")
    page.evaluate(PAD, [[["", 2]]])
    browser.press("Tails")
    assert page.evaluate("window.given") == [2]


def test_the_host_s_name_is_used_and_the_ending_says_who_conceded(browser):
    page = browser.go()
    page.get_by_label("Your name").fill("Annika <b>")
    page.locator("[data-game=battlechrome]").get_by_role("button", name="Quick battle").click()
    browser.settle()
    expect(page.locator(".bar .whose")).to_have_text("Annika <b>")
    browser.press("Menu")
    browser.press("Concede")
    page.get_by_role("dialog", name="Concede?").get_by_role("button", name="Concede").click()
    expect(page.locator(".verdict")).to_have_text("You lost")
    expect(page.locator(".bar .prompt")).to_contain_text("Annika <b> conceded. Raiden wins.")


def test_the_home_page_lists_trackers_and_forgets_a_deleted_battle(browser):
    browser.server.call("POST", "games/car-combat/trackers", body={"forces": ["jackal"]})
    battle = browser.server.start()
    page = browser.go()
    expect(page.locator(".trackers li").first).to_contain_text("Jackal")
    rows = page.locator(f"[data-battle='{battle.id}']")
    expect(rows).to_have_count(2)
    rows.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(rows).to_have_count(0)


@pytest.mark.parametrize("game", ["battlechrome", "frozen-thunder"])
def test_an_untouched_new_design_leaves_no_card(browser, game):
    page = browser.go(f"workshop/{game}")
    page.locator(".heading button.main").first.click()
    page.get_by_role("link", name="Library").click()
    expect(page.get_by_role("heading", name="Your library")).to_be_visible()
    expect(page.get_by_text("Not saved")).to_have_count(0)


def test_a_second_line_of_chat_can_be_typed_while_the_first_is_on_its_way(browser):
    browser.start("battlechrome")
    page, held = browser.page, []
    page.route("**/chat", lambda route: held.append(route), times=1)
    page.get_by_role("tab", name="Chat").click()
    page.get_by_label("Message").fill("one")
    with page.expect_request("**/chat"):
        page.keyboard.press("Enter")
    page.keyboard.press("Enter")
    page.keyboard.type("tw")
    held[0].continue_()
    expect(page.locator(".said p")).to_have_count(1)
    page.keyboard.type("o\n")
    expect(page.locator(".said p")).to_have_text(["Warthog one", "Warthog two"])


def test_set_up_says_at_once_why_it_cannot_start(browser):
    page = browser.go("setup/car-combat")
    page.get_by_label("Turn limit").fill("0")
    expect(page.locator(".launch .problem")).to_have_text("Turn limit should be at least 1 (got 0)")
    page.get_by_label("Turn limit").fill("9")
    expect(page.locator(".launch .problem")).to_be_hidden()
