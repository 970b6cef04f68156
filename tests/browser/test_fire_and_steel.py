"""Fire and Steel, played by clicks."""

import pytest

from hardpoint.geometry.hexes import from_label
from hardpoint.scene.hex_shapes import spot
from tests.fire_and_steel.helpers import GAME, counter, land, mode, scenario


def at(label):
    return spot(from_label(label))


def unit(battle, tag):
    return next(unit for unit in battle.see()["view"]["units"] if unit["id"] == tag)


def play_one(browser):
    """The veteran's choice, with a move made by clicking the counter and then the hex."""
    wanted = browser.battle.post("suggestion", browser.seat)["action"]
    taken = {other["hex"] for other in browser.battle.see()["view"]["units"] if other["status"] == "in play"}
    if wanted["type"] != "move" or wanted["to"] in taken:
        return browser.play_one()
    browser.select(wanted["unit"])
    return browser.click_point(*at(wanted["to"]))


def test_a_battle_is_fought_to_its_end_by_clicks(browser):
    ground = land(10, 6, {"0503": "t", "0404": "f", "0702": "F"})
    skirmish = scenario([("0103", "phoenix"), ("0105", "medved")], [("1003", "tanto")], ground, turns=3)
    battle = browser.start(GAME, scenario=skirmish, seed=3)
    state = browser.settle()
    while state != "over":
        state = play_one(browser)
    result = battle.see()["result"]
    assert f"{'AB'[result['winners'][0]]} wins" in browser.page.inner_text(".bar .prompt")
    assert result["reason"] == "destroyed"


def test_the_lesson_is_won_by_clicks(browser):
    battle = browser.start(GAME, scenario="learn", seed=0)
    state = browser.settle()
    while state != "over":
        state = play_one(browser)
    assert battle.see()["result"]["winners"] == [0]
    assert "by Kata" in browser.page.text_content(".log")


def test_selecting_a_counter_lights_its_reach_and_shades_what_it_cannot_see(browser):
    ground = land(terrain={"0102": "f", "0301": "C"})
    pair = [("0101", counter(speed=2)), ("0109", counter())]
    battle = browser.start(GAME, scenario=scenario(pair, [("1209", counter())], ground))
    browser.settle()
    browser.press("Move first")
    browser.wait_for_prompt("Move your units")
    browser.click("A1")
    assert sorted(browser.page.locator(".overlays text").all_text_contents()) == ["1", "2", "2", "2", "2"]
    browser.page.wait_for_selector('.overlays path[fill="#0e131b"]')
    browser.page.mouse.move(*browser.on_screen(*at("0103")))
    browser.page.locator(".tip").get_by_text("costs 3 Speed").wait_for()
    browser.click_point(*at("0102"))
    assert unit(battle, "A1")["hex"] == "0102"


@pytest.mark.parametrize(("order", "fires"), [("ask", True), ("always", True), ("never", False)])
def test_opportunity_fire_can_be_set_to_ask_always_or_never(browser, order, fires):
    watcher, runner = counter(laser=4), counter(armor=6)
    race = scenario([("0101", watcher)], [("1205", runner)], objectives="0805", objective_points=10)
    battle = browser.start(GAME, scenario=race, seed=1)
    browser.settle()
    browser.press("Menu")
    with browser.page.expect_response("**/order"):
        browser.page.locator("select", has_text="Opportunity fire").select_option(
            label=f"Opportunity fire: {order}"
        )
    browser.page.keyboard.press("Escape")
    browser.press("Move second")
    if order == "ask":
        browser.wait_for_prompt("Choose a unit to fire")
        browser.click("A1")
    browser.page.locator(".log" if fires else ".prompt").get_by_text(
        "Turn 2:" if fires else "Move your units"
    ).wait_for()
    assert browser.page.locator(".log").get_by_text("as Opportunity Fire").count() == fires
    assert unit(battle, "B1")["hex"] != "1205"


def test_one_weapon_of_opportunity_fire_is_picked_by_clicking_the_enemy(browser):
    watcher, runner = counter(laser=4, missile=9), counter(armor=6)
    race = scenario([("0101", watcher)], [("1205", runner)], objectives="0805", objective_points=10)
    browser.start(GAME, scenario=race, seed=1)
    browser.settle()
    browser.press("Move second")
    browser.page.get_by_text("one weapon at a time").first.wait_for()
    browser.click("B1")
    browser.page.get_by_text("Unit A1: Missile at Unit B1").first.click()
    browser.wait_for_prompt("has more to fire")
    browser.press("Hold fire in this hex")
    browser.page.locator(".log").get_by_text("Turn 2:").first.wait_for(state="attached")
    assert browser.page.locator(".log").get_by_text("as Opportunity Fire").count() == 1


def test_a_unit_that_transforms_is_given_its_move_type_by_a_button(browser):
    flier = counter(flip=mode("HA", name="Flight"))
    battle = browser.start(GAME, scenario=scenario([("0605", flier)], [("1209", counter())]), seed=1)
    browser.settle()
    browser.press("Move first")
    browser.press("End movement")
    browser.wait_for_prompt("choose any units to flip")
    browser.click("A1")
    browser.wait_for_prompt("now that it has transformed")
    browser.press("Unit A1 moves as Airfoil")
    browser.wait_for_prompt("fly Unit A1 again")
    assert unit(battle, "A1")["move_type"] == "A"
