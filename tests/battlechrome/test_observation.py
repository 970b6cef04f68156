"""What a learner is shown: the observation's one shape, its board, and the adviser's shortlists."""

import pytest

import hardpoint
import hardpoint.rl
from hardpoint.bots.observers import advice_writer
from hardpoint.plugin.registry import find_game
from hardpoint.rl.encoding import Layout
from tests.battlechrome.helpers import GAME, Bench, add_cards, unit


def rows_of(layout, flat, part):
    return [dict(zip(layout.columns[part], row, strict=True)) for row in layout.split(flat)[part]]


def observed(battle, seat, part):
    return rows_of(hardpoint.rl.env(GAME).layout, hardpoint.rl.observe(battle, seat)["observation"], part)


def advised(bench):
    """Each entry of the shortlist in JSON, with its row."""
    referee, seat = bench.referee, bench.seat
    writer, usual = advice_writer(referee.rules), hardpoint.bot("veteran", 1).choose(bench.battle, seat)
    layout = Layout(writer.parts())
    flat = layout.blank()["observation"]
    listed = writer.write(referee.view(seat), seat, referee.decision, referee.options(seat), usual, flat.data)
    return [action.to_json() for action in listed], rows_of(layout, flat, "options")


def test_the_columns_are_the_same_in_every_battle():
    setups = [{"scenario": each.id} for each in find_game(GAME).scenarios()]
    setups.append({"scenario": "free-for-all", "forces": ["butterfly"] * 6})
    layouts = [hardpoint.rl.env(GAME, **setup).layout for setup in setups]
    assert all((it.columns, it.shapes) == (layouts[0].columns, layouts[0].shapes) for it in layouts)
    assert layouts[0].size < 12_000


def test_the_board_is_that_of_the_scenarios_file():
    board = observed(hardpoint.new(GAME, scenario="uplink", seed=1), 1, "board")
    assert [place["laid"] for place in board] == [1] * 5 + [0] * 13
    assert [place["objective 0"] for place in board[:5]] == [0, 0, 1, 0, 0]
    assert (board[0]["enemies"], board[4]["friends"], board[4]["home"]) == (1, 1, 1)
    relay, canyon = board[2], board[3]
    assert (relay["strategic"], relay["vantage"], relay["draw"]) == (1, 1, 1)
    assert (canyon["cover missile"], canyon["range"]) == pytest.approx((-4 / 3, 1 / 5))


def test_an_objective_marks_the_frame_that_it_names():
    units = observed(hardpoint.new(GAME, scenario="smash-and-grab", seed=1), 1, "units")
    assert [frame["objective 1"] for frame in units[:2]] == [0, 1]


def test_cards_of_your_own_keep_the_columns_and_have_different_rows(data_folder):
    before = hardpoint.rl.env(GAME).layout.columns
    add_cards(data_folder, *[{"name": name, "effects": {"draw": 1}} for name in ("Mine", "Yours")])
    bench = Bench(unit("Cannon M"), unit(), hands=[["Mine", "Yours"]]).ready(["Cannon M"])
    cards = [row for row in observed(bench.battle, 0, "options") if row["card other"]]
    assert hardpoint.rl.env(GAME).layout.columns == before
    assert len(cards) == 2
    assert cards[0] != cards[1]


def test_the_shortlist_of_attacks_leaves_out_a_weapon_that_is_out_of_range():
    weapons = ["Cannon H", "Cannon L", "Melee Weapon M"]
    listed, rows = advised(Bench(unit(*weapons), unit(*["Shield L"] * 4)).ready(weapons))
    assert [action["weapon"] for action in listed] == ["Cannon H", "Cannon L"]
    assert [row["hit"] for row in rows[:2]] == [0.5, 0.5]
    assert [row["through"] for row in rows[:2]] == pytest.approx([3 / 3, 1 / 3])
    assert rows[1]["score"] < rows[0]["score"] == 0


def test_the_shortlist_of_moves_never_escapes():
    bench = Bench(unit("Cannon M"), unit("Cannon M"))
    listed, _ = advised(bench)
    assert bench.offered("escape")
    assert sorted(action["place"] for action in listed) == [0, 1]


@pytest.mark.parametrize(("frame", "entries"), [("Medium Normal", 1), ("BattleSuit Solid", 2)])
def test_what_goes_online_is_advised_only_when_control_is_short(frame, entries):
    bench = Bench(unit("Cannon L", "Cannon L", "Laser L", "Laser L", frame=frame), unit("Shield L"))
    bench.do("move", place=1)
    bench.do("online", system="Laser L")
    assert len(advised(bench)[0]) == entries
