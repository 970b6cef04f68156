"""BattleChrome, played by clicks."""

import pytest


def test_a_mission_is_fought_to_its_end_by_clicks(browser):
    battle = browser.start("battlechrome", forces=["tiger", "mongul"], seed=3)
    verdict = browser.play_to_the_end(chores=False)
    result = battle.see()["result"]
    assert result["reason"] == "destroyed"
    assert verdict == f"{['Tiger', 'Mongul'][result['winners'][0]]} wins"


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
