"""The table as numbers, and the adviser's shortlists."""

import random

import numpy as np
import pytest

import hardpoint
import hardpoint.rl
from hardpoint.ai.writer import Writer
from hardpoint.bots.observers import advice_writer
from hardpoint.engine.battle import referee_of
from hardpoint.games.frame_zero.veteran.observation import FrameZeroObservation
from hardpoint.plugin.registry import find_game
from hardpoint.rl.encoding import Layout
from tests.frame_zero.helpers import table


def first_sight(scenario):
    """Each part's rows, as their columns that are not 0."""
    env = hardpoint.rl.env("frame-zero", scenario=scenario)
    env.reset(seed=1)
    return named(env.layout, env.observe("seat_0")["observation"])


def named(layout, cells):
    return {
        key: [
            {name: float(value) for name, value in zip(layout.columns[key], row, strict=True) if value}
            for row in np.atleast_2d(part)
        ]
        for key, part in layout.split(cells).items()
    }


def test_the_columns_are_the_same_in_every_scenario():
    layouts = [
        hardpoint.rl.env("frame-zero", scenario=it.id).layout for it in find_game("frame-zero").scenarios()
    ]
    assert all((it.shapes, it.columns) == (layouts[0].shapes, layouts[0].columns) for it in layouts)
    assert layouts[0].size < 25_000


def test_the_board_lists_what_the_files_place():
    board = first_sight("learn")["board"]
    assert board[0] == pytest.approx({"station": 1, "theirs": 1, "x": 10.5 / 24, "y": 7 / 24})
    habitat = {"structure": 1, "x": 17 / 24, "y": 5 / 24, "length": 3 / 4, "width": 2.4 / 4, "cosine": 1}
    assert board[15] == pytest.approx(
        habitat | {"height": 8 / 6, "bricks": 24 / 18, "stairs": 1, "roofed": 1}
    )
    assert (board[16]["round"], board[19]["sine"]) == pytest.approx((1, 0.258819))  # the silo, and 15 degrees
    assert sum(map(bool, board)) == 7


def test_objectives_mark_their_frames_and_areas():
    seen = first_sight("courier")
    way_out = {"area": 1, "exit": 1, "x": 14 / 24, "y": 26 / 24, "length": 3, "width": 1, "cosine": 1}
    assert seen["board"][15] == pytest.approx(way_out | {"objective 0": 1, "objective 2": 1})
    assert ["objective 1" in unit for unit in seen["units"][:3]] == [True, False, False]
    assert {"objective 0 own", "objective 1 enemy", "objective 1 test lost"} <= set(seen["situation"][0])


@pytest.mark.parametrize("scenario", ["demo", "rough-country"])
def test_a_kept_observer_sees_what_a_new_one_does_and_options_differ(scenario):
    env, chance = hardpoint.rl.env("frame-zero", scenario=scenario), random.Random(1)
    for seed in range(2):
        env.reset(seed=seed)
        for step in range(120):
            seen, _, ended, _, _ = env.last()
            if ended:
                break
            referee, options = referee_of(env.battle), env.options()
            assert len({row.tobytes() for row in seen["options"][: len(options)]}) == len(options)
            if step % 3 == 0:
                seat, cells = referee.waiting[0], env.layout.blank()["observation"]
                seats = sum(name.startswith("seat ") for name in env.layout.columns["situation"])
                writer = Writer(FrameZeroObservation(env.rules.terms), seats, 64)
                writer.write(referee.view(seat), seat, referee.decision, options, False, cells.data)
                assert np.array_equal(cells, seen["observation"])
            env.step(chance.randrange(len(options)))


def test_the_adviser_tells_what_a_move_takes_and_what_it_leaves_open():
    game = table((0, "Rd", 10, 5), (1, "Rh", 3, 5), stations=[(0, 8.5, 5), (1, 16, 5)])
    game.state.per_asset, game.state.scores = [3, 3], [6, 6]
    referee = referee_of(game.begin(0, 6, 1, defend=1).battle)
    writer, usual = advice_writer(referee.rules), hardpoint.bot("veteran", 1).choose(game.battle, 0)
    layout = Layout(writer.parts())
    cells = layout.blank()["observation"]
    listed = writer.write(referee.view(0), 0, referee.decision, referee.options(0), usual, cells.data)
    rows = dict(zip(map(str, listed), named(layout, cells)["options"], strict=False))
    raid = rows["Move by a station, to (14.25, 5) with the white 6"]
    assert raid["gain"] > 0 and raid["loses now"] > 0 and raid["winning"] == raid["spends white"] == 1
    assert not {"gain", "loses now", "winning"} & set(rows["Stay here"])
