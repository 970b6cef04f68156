"""What a learner is shown: the observation, and the adviser's shortlists."""

from pathlib import Path

import numpy as np
import pytest

import hardpoint
import hardpoint.rl
from hardpoint.bots.observers import advice_writer
from hardpoint.engine.battle import referee_of
from hardpoint.plugin.registry import find_game
from hardpoint.rl.encoding import Layout
from tests.fire_and_steel.helpers import BYSTANDER, GAME, PASS, Table, counter, going_to, land, scenario

EVERY_OBJECTIVE = str(Path(__file__).parent / "objectives.toml")
LAYOUT = hardpoint.rl.env(GAME).layout


def parts(battle, seat):
    return LAYOUT.split(hardpoint.rl.observe(battle, seat)["observation"])


def named(part, numbers):
    return {name: value for name, value in zip(LAYOUT.columns[part], numbers, strict=True) if value}


def cell(battle, seat, label):
    return named("board", parts(battle, seat)["board"][int(label[2:]) - 1, int(label[:2]) - 1])


def test_every_set_up_has_the_same_columns():
    crowd = [("0101", counter())] * 30
    huge = scenario(crowd, crowd, land(40, 30), flags="0101-1201")
    for each in [*[each.id for each in find_game(GAME).scenarios()], EVERY_OBJECTIVE, huge]:
        for advice in (False, True):
            layout = hardpoint.rl.env(GAME, scenario=each, advice=advice).layout
            usual = hardpoint.rl.env(GAME, advice=True).layout if advice else LAYOUT
            assert (layout.shapes, layout.columns) == (usual.shapes, usual.columns)
    assert LAYOUT.size < 50_000


def test_the_board_is_that_of_the_maps_file():
    battle = hardpoint.new(GAME, seed=1)
    assert cell(battle, 0, "0101") == {"on map": 1, "dense-forest": 1}
    assert cell(battle, 0, "1002") == dict.fromkeys(
        ["on map", "low", "level", "clear", "road NW", "road NE", "flag"], 1
    )
    assert {"level": 0.5, "crestline NW": 1, "crestline SW": 1}.items() <= cell(battle, 0, "0801").items()
    assert cell(battle, 0, "0110") == {"on map": 1, "clear": 1, "stream S": 1}
    assert (cell(battle, 0, "0205")["own units"], cell(battle, 1, "0205")["enemy units"]) == (1, 1)
    assert cell(battle, 0, "2001") == cell(battle, 0, "0113") == {}


def test_the_board_follows_units_and_flags():
    table = Table([("0101", counter())], BYSTANDER, flags="0102")
    assert "own units" in cell(table.battle, 0, "0101")
    table.move("A1", "0102")
    table.next_turn()
    assert "own units" not in cell(table.battle, 0, "0101")
    assert {"own units", "own flag"} <= cell(table.battle, 0, "0102").keys()
    assert {"enemy units", "enemy flag"} <= cell(table.battle, 1, "0102").keys()


def test_objectives_mark_the_places_and_units_that_they_name():
    battle = hardpoint.new(GAME, scenario="relief", seed=1)
    assert {"named by 0", "named by 2"} <= cell(battle, 1, "1107").keys()
    seen = parts(battle, 1)
    tank, truck = named("units", seen["units"][0]), named("units", seen["units"][1])
    assert (tank, truck) == ({"exists": 1, "waiting": 1}, {"exists": 1, "waiting": 1, "named by 2": 1})
    assert {"objective 0 enemy", "objective 2 own"} <= named("situation", seen["situation"]).keys()
    assert "own exit" in cell(hardpoint.new(GAME, scenario="raid", seed=1), 0, "1012")


def test_units_beyond_the_rows_and_hexes_beyond_the_board_still_have_their_options():
    still = [("3020", counter(speed=0))] * 30
    aims = ({"convoy": [counter(speed=1)] * 2, "exits": "east"}, {})
    table = Table(still, BYSTANDER, land(32, 22), aims=aims)
    seen = hardpoint.rl.observe(table.battle, 0)
    assert len(np.unique(seen["options"][seen["action_mask"] == 1], axis=0)) == 1 + 2 * 6
    assert named("units", parts(table.battle, 0)["units"][30])["enemy"] == 1


def shortlist(table):
    referee, seat = table.referee, table.seat
    writer, usual = advice_writer(referee.rules), hardpoint.bot("veteran", 1).choose(table.battle, seat)
    cells = Layout(writer.parts()).blank()["observation"].data
    listed = writer.write(referee.view(seat), seat, referee.decision, referee.options(seat), usual, cells)
    return [action.to_json() for action in listed]


def test_a_unit_that_had_clearly_best_stay_is_passed_over():
    units = [("0101", counter(laser=5)), ("0505", counter(laser=5))]
    table = Table(units, BYSTANDER, flags="0101 0507", objective_points=10)
    listed = shortlist(table)
    assert listed[0] == going_to("A2", "0507")
    assert "A1" not in [action.get("unit") for action in listed]


def test_the_veterans_wish_to_go_back_to_a_unit_can_be_refused():
    units = [("0101", counter()), ("0505", counter())]
    table = Table(units, BYSTANDER, flags="0103", objective_points=10)
    table.move("A2", "0506")
    assert shortlist(table) == [going_to("A1", "0103"), PASS]


@pytest.mark.parametrize("setting", ["assault", "raid", pytest.param(EVERY_OBJECTIVE, id="objectives")])
def test_any_choices_from_the_shortlists_are_legal_and_end_the_battle(setting):
    env = hardpoint.rl.env(GAME, scenario=setting, settings={"turns": 3}, advice=True, max_steps=600)
    env.reset(seed=2)
    chance, advised = np.random.default_rng(2), env.option_names.index("advised")
    while env.battle.waiting:
        seen, listed = env.last()[0], env.options()
        offered = set(map(id, referee_of(env.battle).options(env.battle.waiting[0])))
        assert set(map(id, listed)) <= offered
        assert len(set(map(id, listed))) > 1
        assert seen["options"][:, advised].any()
        env.step(chance.integers(len(listed)))
    assert all(env.terminations.values())
