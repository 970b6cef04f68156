"""A Death Web holds a BattleFrame for one turn, so it meets each step of a turn in its webs just once."""

import json
from pathlib import Path

import hardpoint
from tests.fire_and_steel.helpers import PASS, Table, counter

STEPS = ["melee", "web", "laser", "missile"]
WHOLE, REDUCED = dict.fromkeys(STEPS, 6), dict.fromkeys(STEPS, 3)


def tangle(move="B", **victim):
    """A1 can web B1, in the same hex, on a To Hit roll of 1 and a Silhouette roll of 6."""
    return Table([("0101", counter("B", web=2))], [("0101", counter(move, battleframe=True, **victim))])


def weakened(table, webbing=False):
    """The parts of this turn that B1 plays on its second step. A1 webs it in the Combat Phase if told to."""
    found = []
    while table.asking != "ChooseOrder":
        if table.seat == 1 and table.unit("B1")["to_hit"] == REDUCED:
            found.append("move" if table.asking == "Movement" else table.referee.decision.weapon)
        if (table.asking, table.seat) == ("ChooseTarget", 0) and webbing:
            table.fire("A1", "web", "B1", 1, 6)
        elif table.asking == "Movement" and table.seat == 1 and table.battle.view(0)["hits"]:
            table.play(PASS, 6)
        else:
            table.play(PASS)
    table.play({"type": "order", "first": True})
    return found


def test_a_web_from_opportunity_fire_costs_one_combat_phase_and_one_move():
    table = tangle(steps=[WHOLE, REDUCED])
    table.fire("A1", "web", "B1", 1)
    assert [weakened(table) for _ in range(3)] == [STEPS, ["move"], []]
    assert table.unit("B1")["damage"] == 0


def test_a_web_from_the_death_web_step_lasts_until_that_step_of_the_next_turn_ends():
    table = tangle(steps=[WHOLE, REDUCED])
    assert weakened(table, webbing=True) == ["laser", "missile"]
    assert [weakened(table) for _ in range(2)] == [["move", "melee", "web"], []]


def webbed_by_opportunity_fire(table):
    table.fire("A1", "web", "B1", 1)
    table.play(PASS)
    table.play(PASS, 6)
    return table


def test_a_second_web_on_a_helpless_battleframe_has_its_own_full_turn():
    table = webbed_by_opportunity_fire(tangle(steps=1))
    table.fire("A1", "web", "B1", 1, 6)
    table.next_turn()
    table.skip_to("ChooseTarget")
    assert not table.unit("B1")["can_act"]
    table.play(PASS)
    assert table.unit("B1")["can_act"]


def test_a_battleframe_webbed_out_of_its_last_step_is_helpless_but_can_be_shot():
    victim = counter("B", laser=6, silhouette=0, armor=0)
    table = Table([("0101", counter(web=4, laser=2))], [("0103", victim)])
    table.skip_to("ChooseTarget")
    table.fire("A1", "web", "B1", 1, 1, 1)
    assert table.seat == 0, "it is not asked for its Laser's target"
    table.fire("A1", "laser", "B1", 1)
    assert [table.unit("B1")[key] for key in ("status", "can_act", "damage")] == ["in play", False, 1]
    table.next_turn()
    table.play(PASS)
    assert table.asking == "ChooseTarget", "it is not asked to move"
    table.play(PASS)
    assert table.options("fire")[0]["unit"] == "B1"


def test_a_helpless_battleframe_still_has_its_move_type_stated():
    table = tangle("BH", steps=1)
    table.play({"type": "move-type", "unit": "B1", "use": "H"})
    webbed_by_opportunity_fire(table).next_turn()
    usual = table.referee.decision.usual(table.referee.state, 1, table.battle.options(1))
    assert usual.to_json()["use"] == "H"
    table.play({"type": "move-type", "unit": "B1", "use": "B"})
    assert table.unit("B1")["move_type"] == "B"


def can_act_in_the_death_web_step(name):
    """In each record, Opportunity Fire webbed B1 out of its only step in turn 1, and turn 2 has begun."""
    path = Path(__file__).parent / "records" / f"{name}.json"
    battle = hardpoint.load(path)
    assert len(battle.events(0)) == sum(
        len(m.get("events", [])) for m in json.loads(path.read_text())["moves"]
    )
    while battle.view(0)["phase"] != "combat":
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    return battle.view(0)["units"][1]["can_act"]


def test_a_checkpoint_keeps_when_a_web_wears_off():
    assert can_act_in_the_death_web_step("unfinished-web-2")


def test_a_web_in_a_version_1_checkpoint_lasts_until_the_death_web_step_ends():
    assert not can_act_in_the_death_web_step("unfinished-web-1")
