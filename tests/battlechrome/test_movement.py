"""The Movement Phase: Speed, Control, the piles, Web removal and Escape."""

import pytest

from tests.battlechrome.helpers import Bench, unit

SHIELDS = ["Shield M"] * 8


def reach(bench):
    return sorted(bench.offered("move", "place"))


def put_online_until_stopped(bench):
    while bench.asked == (0, "PlaceOnline") and bench.offered("online"):
        bench.do("online", system=bench.offered("online", "system")[0])
    return (
        bench.last("online")["count"] if bench.asked != (0, "PlaceOnline") else len(bench.pile(0, "online"))
    )


@pytest.mark.parametrize(
    ("systems", "furthest"), [([], 1), (["Agility"], 2), (["Flight"], 4), (["Agility", "Flight"], 5)]
)
def test_speed(systems, furthest):
    assert reach(Bench(unit(*systems), unit(), at=(0, 1))) == list(range(furthest + 1))


def test_a_frame_moves_either_way_and_past_an_enemy():
    bench = Bench(unit("Agility"), unit(), at=(2, 3))
    assert reach(bench) == [0, 1, 2, 3, 4]
    assert "3 cards away, and your Speed is 2. Rule: Move Your Frame Card" in bench.refusal("move", place=5)


@pytest.mark.parametrize(
    ("fitted", "place", "control"),
    [([], 1, 5), ([], 0, 6), (["Agility"], 0, 7), (["Flight"], 2, 5), (["Flight"], 3, 4), (["Flight"], 4, 4)],
)
def test_control_is_the_rating_plus_unused_speed_less_a_boost(fitted, place, control):
    bench = Bench(unit(*fitted, *SHIELDS), unit())
    bench.do("move", place=place)
    assert put_online_until_stopped(bench) == control


@pytest.mark.parametrize(
    ("terrain", "fitted", "furthest"), [("Highway", [], 3), ("Marsh", ["Agility"], 1), ("Marsh", [], 1)]
)
def test_terrain_changes_the_speed_of_a_frame_that_starts_on_it_but_strands_none(terrain, fitted, furthest):
    assert reach(Bench(unit(*fitted), unit(), terrain={0: terrain}))[-1] == furthest


def test_terrain_gives_control_where_the_move_ends():
    bench = Bench(unit(*SHIELDS), unit(), terrain={1: "River Ford"})
    bench.do("move", place=1)
    assert put_online_until_stopped(bench) == 6


def test_systems_go_online_only_after_the_move_and_only_within_integrity():
    bench = Bench(unit("Cannon H", "Cannon VH"), unit())
    assert "Move first" in bench.refusal("online", system="Cannon H")
    bench.do("move", place=0)
    assert bench.offered("online", "system") == ["Cannon H"]
    assert "Mass 3, and your Integrity is 2" in bench.refusal("online", system="Cannon VH")


def test_a_reinforced_frame_raises_integrity_for_weapons_and_for_armor():
    bench = Bench(unit("Reactive Armor", "Cannon M", "Reinforced Frame", frame="Small Sprite"), unit())
    assert bench.pile(0, "passive") == ["Reactive Armor", "Reinforced Frame"]
    bench.do("move", place=0)
    assert bench.offered("online", "system") == ["Cannon M"]
    assert Bench(unit("Reactive Armor", frame="Small Sprite"), unit()).pile(0, "passive") == []


def test_passive_systems_need_no_control_and_may_be_held_back():
    bench = Bench(unit("Meta Armor", "Agility", "Cannon M"), unit())
    bench.do("hold", system="Agility")
    bench.do("hold", system="Meta Armor")
    assert (bench.pile(0, "passive"), reach(bench)) == ([], [0, 1])
    bench.do("move", place=1)
    assert "never goes Online" in bench.refusal("online", system="Agility")
    bench.do("passive", system="Agility")
    assert bench.frame(0).control() == 5
    bench.do("pass")
    bench.move()
    assert bench.asked == (0, "ChooseAttack")
    bench.do("passive", system="Meta Armor")
    assert bench.pile(0, "passive") == ["Agility", "Meta Armor"]


def test_freeing_a_system_costs_two_control_which_speed_can_pay():
    bench = Bench(unit(*SHIELDS[:4]), unit())
    bench.put(0, "webbed", *SHIELDS[:4])
    bench.do("unweb", system="Shield M")
    bench.do("unweb", system="Shield M")
    bench.do("move", place=0)
    bench.do("unweb", system="Shield M")
    assert (bench.pile(0, "offline"), bench.pile(0, "webbed")) == (SHIELDS[:3], SHIELDS[:1])
    assert bench.asked == (1, "MoveFrame")


def test_a_freed_system_can_be_used_in_the_same_turn():
    bench = Bench(unit("Agility", "Cannon M"), unit())
    bench.put(0, "webbed", "Agility", "Cannon M")
    assert reach(bench) == [0, 1]
    bench.do("unweb", system="Agility")
    bench.do("move", place=2)
    assert "Cannon M is Webbed, not Offline" in bench.refusal("online", system="Cannon M")
    bench.do("unweb", system="Cannon M")
    bench.do("online", system="Cannon M")
    assert bench.pile(0, "online") == ["Cannon M"]


@pytest.mark.parametrize(
    ("fitted", "place", "can"),
    [
        ([], 0, True),
        ([], 1, False),
        ([], 5, False),
        (["Agility"], 1, True),
        (["Flight"], 3, True),
        (["Flight"], 4, False),
    ],
)
def test_escape_is_one_step_beyond_the_frames_own_starting_card(fitted, place, can):
    bench = Bench(unit(*fitted), unit(), at=(place, 2))
    assert bool(bench.offered("escape")) == can
    assert [option.quits for option in bench.battle.options(0)].count(True) == can
    if not can:
        assert f"takes {place + 1} Speed" in bench.refusal("escape")


def test_recovery_stands_systems_down_but_leaves_the_webbed_and_destroyed():
    bench = Bench(
        unit("Agility", "Cannon M", "Cannon L", "Sepia", "Shield M"), unit(), settings={"turn_limit": 1}
    )
    bench.put(0, "webbed", "Sepia")
    bench.put(0, "destroyed", "Shield M")
    bench.ready(["Cannon M", "Cannon L"]).attack("Cannon M", [10])
    bench.end_turn()
    assert bench.pile(0, "offline") == ["Agility", "Cannon L", "Cannon M"]
    assert (bench.pile(0, "webbed"), bench.pile(0, "destroyed")) == (["Sepia"], ["Shield M"])


@pytest.mark.parametrize(
    ("held", "terrain", "after"), [(1, None, 3), (5, None, 6), (6, None, 6), (1, "Relay Station", 4)]
)
def test_recovery_draws_two_cards_to_a_hand_of_six(held, terrain, after):
    bench = Bench(unit(), unit(), hands=[["Jink"] * held], terrain={0: terrain})
    bench.state.deck += bench.table.mission.deck[:10]
    bench.ready().end_turn()
    assert len(bench.hand(0)) == after


def test_an_empty_deck_is_made_again_from_the_discards():
    bench = Bench(unit(), unit(), hands=[["Afterburner"]])
    bench.card("Afterburner")
    assert bench.battle.view(1)["discards"] == ["Afterburner"]
    bench.ready().end_turn()
    assert (bench.hand(0), bench.battle.view(1)["discards"]) == (["Afterburner"], [])


@pytest.mark.parametrize(("held", "counts", "drawn"), [(1, [2, 1, 0], 1), (1, [2, 1, 0], 0), (5, [1, 0], 1)])
def test_a_pilot_chooses_how_many_cards_to_draw(held, counts, drawn):
    bench = Bench(unit(), unit(), hands=[["Jink"] * held, ["Jink"] * 6], asks=["ChooseDraw"])
    bench.state.deck += bench.table.mission.deck[:10]
    bench.ready().pass_until("ChooseDraw")
    assert bench.offered("draw", "count") == counts
    assert "Rule: Recovery Phase" in bench.refusal("draw", count=counts[0] + 1)
    bench.do("draw", count=drawn)
    assert (len(bench.hand(0)), bench.table.turn) == (held + drawn, 2)  # a full hand is not asked


def test_speed_can_be_given_up_before_moving_to_free_a_system():
    """Control 3 and Speed 1 pay for both, and the two then give 2 Speed."""
    bench = Bench(unit("Agility", "Flight", "Shield L", frame="BattleSuit Normal"), unit())
    bench.put(0, "webbed", "Agility", "Flight", "Shield L")
    bench.do("unweb", system="Agility")
    bench.do("unweb", system="Flight")
    assert (bench.frame(0).control(), reach(bench), bench.offered("hold")) == (0, [0, 1, 2], [])
    bench.do("unweb", system="Shield L")
    assert reach(bench) == [0]


def test_freeing_a_system_is_refused_when_control_and_speed_fall_short():
    bench = Bench(unit(*SHIELDS[:3], frame="Small Normal"), unit())
    bench.put(0, "webbed", *SHIELDS[:3])
    bench.do("unweb", system="Shield M")
    bench.do("unweb", system="Shield M")
    assert "0 Control and 1 Speed left. Rule: Web Effect" in bench.refusal("unweb", system="Shield M")


def test_a_held_passive_system_can_be_brought_out_when_attacked():
    bench = Bench(unit("Bi-Phase Armor"), unit("Laser H"))
    bench.do("hold", system="Bi-Phase Armor")
    bench.ready([], ["Laser H"]).do("pass")
    bench.attack("Laser H", target=0)
    bench.do("passive", [1], system="Bi-Phase Armor")
    assert bench.last("roll")["through"] == [2]
