"""BattleChrome, played by clicks."""

import pytest


def test_a_mission_is_fought_to_its_end_by_clicks(browser):
    battle = browser.start("battlechrome", forces=["tiger", "mongul"], seed=3)
    verdict = browser.play_to_the_end(chores=False)
    result = battle.see()["result"]
    assert result["reason"] == "destroyed"
    assert f"{['Tiger', 'Mongul'][result['winners'][0]]} wins" in verdict


def test_the_lesson_is_won_by_clicks(browser):
    battle = browser.start("battlechrome", scenario="learn", seed=1)
    browser.play_to_the_end(chores=False, most=40)
    assert battle.see()["result"]["winners"] == [0]


def test_on_a_phone_a_tap_previews_and_the_button_confirms(open_browser):
    phone = open_browser(phone=True)
    battle = phone.start("battlechrome", seed=1, settings={"turn_limit": 2})
    phone.play_to_the_end(chores=False)
    assert battle.see()["result"]["reason"] == "turn limit"
    assert phone.page.evaluate("document.documentElement.scrollWidth") == 390


@pytest.mark.parametrize("scenario", ["junk-yard", "assault"])
def test_each_kind_of_set_up_is_made_by_clicks(browser, scenario):
    battle = browser.start("battlechrome", scenario=scenario, seed=2, settings={"turn_limit": 1})
    browser.play_to_the_end(chores=False)
    assert battle.see()["result"] is not None


def click_for(browser, kind, **keys):
    """Make the first choice of this type by its clicks."""
    wanted = {"type": kind, **keys}.items()
    ways = [way for way in browser.scene()["choices"] if way["manner"] != "refused"]
    browser.choose(next(way for way in ways if wanted <= way["action"].items()))


def test_two_cards_are_offered_for_one_by_clicks(browser):
    browser.start("battlechrome", scenario="junk-yard", seed=3, settings={"defender": 0})
    browser.settle()
    click_for(browser, "first", seat=0)
    click_for(browser, "haggle")
    ours, theirs = browser.battle.see()["view"]["junk"]
    for kind, part in [("give", ours[2]), ("give", ours[3]), ("take", theirs[2])]:
        click_for(browser, kind, part=part)
    click_for(browser, "trade")
    assert f"offers {ours[2]} and {ours[3]} for {theirs[2]}" in browser.page.inner_text("body")


def test_each_side_is_given_its_own_budget_in_the_set_up(browser):
    page = browser.go("setup/battlechrome")
    page.fill("[name=budget]", "none, 70")
    with page.expect_request("**/api/battles") as sent:
        browser.press("Start the battle")
    assert sent.value.post_data_json["settings"] == {"budget": ["none", 70]}
    assert sent.value.response().ok
