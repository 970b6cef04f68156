"""What a learner is shown: the observation and the advice."""

import hardpoint
import hardpoint.rl
from hardpoint.engine.battle import referee_of
from hardpoint.plugin.registry import find_game
from tests.frozen_thunder.helpers import GAME, at, scenario, tank


def parts_of(env):
    """Each part as a dictionary of its columns."""
    parts = env.layout.split(env.last()[0]["observation"])
    return {
        key: {name: part[..., place] for place, name in enumerate(env.layout.columns[key])}
        for key, part in parts.items()
    }


def opened(**keywords):
    env = hardpoint.rl.env(GAME, **keywords)
    env.reset(seed=1)
    return env


def test_every_set_up_has_the_same_shape():
    setups = [{"scenario": each.id} for each in find_game(GAME).scenarios()]
    six = [{"name": f"Side {seat}", "zone": "centre", "units": ["badger"]} for seat in range(6)]
    setups.append(
        {"scenario": {"name": "Six", "map": "last-stand", "sides": six}, "settings": {"players": 6}}
    )
    layouts = [hardpoint.rl.env(GAME, **setup).layout for setup in setups]
    assert all((each.shapes, each.columns) == (layouts[0].shapes, layouts[0].columns) for each in layouts)
    assert layouts[0].size < 27_000


def test_the_board_is_the_maps_file():
    """By row and column of last-stand.toml, from 0."""
    board = parts_of(opened())["board"]
    assert (board["obstacle"][7, 7], board["cover"][7, 7]) == (1, 0.5)  # heavy woods
    assert (board["cover"][13, 18], board["water"][15, 4], board["road"][0, 19]) == (1, 1, 1)
    assert (board["ground"][0, 0], board["ground"][5, 37], board["ground"][30:].max()) == (0.25, 1, 0)


def test_an_objectives_area_is_marked():
    seen = parts_of(opened(scenario="beacon-hill"))
    assert (seen["board"]["objective"][7, 12], seen["board"]["objective"][0, 0]) == (1, 0)  # 1308, the summit
    assert seen["situation"]["objective 0 own"] + seen["situation"]["objective 0 enemy"] == 1


def test_the_board_shows_a_crater_only_in_its_own_battle():
    env = opened()
    assert parts_of(env)["board"]["cover"][13, 18] == 1
    state = referee_of(env.battle).state
    state.ground = state.ground.blasted(state.ground.map.at(18, 13))
    assert parts_of(env)["board"]["cover"][13, 18] == 0
    env.reset(seed=2)
    assert parts_of(env)["board"]["cover"][13, 18] == 1


def test_enemies_keep_half_of_the_rows():
    crowds = [[at("infantry", hex)] * 30 for hex in ("1028", "1003")]
    units = parts_of(opened(scenario=scenario(*crowds)))["units"]
    assert units["own"].tolist() == [1] * 24 + [0] * 24
    assert units["enemy"].tolist() == [0] * 24 + [1] * 24


def test_advice_tells_an_order_that_brings_the_gun_to_bear_from_one_that_breaks_off():
    duel = scenario([at(tank("BMT CK GD"), "1020", speed=3)], [at("pillbox", "1012")])
    env = opened(scenario=duel, advice=True)
    rows, count = parts_of(env)["options"], len(env.options())
    assert rows["advised"][:count].tolist() == [1] + [0] * (count - 1)
    assert rows["deals at 12"][0] > 0
    assert (rows["merit"][count - 1] < 0, rows["deals at 12"][count - 1]) == (True, 0)
    assert len({str(order.to_json()) for order in env.options()}) == count
