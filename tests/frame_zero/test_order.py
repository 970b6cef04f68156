"""Tactical order, combat order, stations, the score and the clock."""

from pathlib import Path

import pytest

import hardpoint
from hardpoint.games.frame_zero.play.score import rescore
from tests.frame_zero.helpers import table

GUN = "Rd"  # rolls W W, and R R at direct range


def idle(game, frame):
    """A turn in which a bare frame does nothing."""
    game.begin(frame, 1, 1, 1).play("stay")
    return game.play("pass") if game.asked == ("ChooseSpot", frame) else game


def test_the_turn_is_offered_downward_and_the_last_cannot_pass():
    game = table((0, "WW", 2, 2), (1, "WW", 15, 2), (2, "WW", 28, 2), (2, "WW", 28, 28))
    assert game.state.order == [0, 2, 1]
    assert game.play("pass").seat == 2
    game.refuses("not one of the choices", "activate", frame=0)
    idle(game, 2)
    assert game.seat == 0  # the offer starts again from the leader
    idle(game.play("pass").play("pass"), 1)
    assert game.play("pass").asked == ("Designate", 3)


def test_the_lowest_player_with_a_frame_must_activate():
    game = table((0, "WW", 2, 2), (1, "WW", 15, 2), (1, "WW", 28, 2)).play("pass")
    game.refuses("cannot pass", "pass")


def test_the_worked_chain():
    game = table((0, GUN, 5, 5), (0, GUN, 15, 5), (1, "Rd B", 10, 5))
    game.begin(0, 1, 2, 4, 1, target=2, range="direct").play("attack", die=2)
    assert game.asked == ("Designate", 2)
    game.play("declare", 1, 1, 2, 6, 1, target=1, range="direct").play("defend", 1, 6, die=2)
    assert game.asked == ("ChooseLoss", 2)
    game.play("lose", system="direct")
    assert (game.asked, game.frame(1)["acted"]) == (("MoveOrAttack", 0), False)
    game.play("stay").play("spot", target=2, die=1)
    assert game.asked == ("MoveOrAttack", 2)
    game.play("attack", die=3)  # with the red 6 of the weapon that it has lost
    assert game.asked == ("Designate", 1)


def test_a_chain_runs_through_every_frame():
    places = [(seat, GUN, 3 + 6 * n + 3 * seat, 5) for seat in (0, 1) for n in range(4)]
    game, chain = table(*places), [0, 4, 1, 5, 2, 6, 3, 7]
    game.begin(0, 6, 1, 1, 1, target=4, range="direct", defend=0)
    for attacker, target, following in zip(chain[:-1], chain[1:], [*chain[2:], 3], strict=True):
        assert game.asked == ("MoveOrAttack", attacker)
        game.play("attack", die=2).begin(target, 6, 1, 1, 1, target=following, range="direct", defend=0)
        game.play("stay").play("pass")
    assert all(game.frame(n)["acted"] for n in range(8))
    assert game.asked == ("MoveOrAttack", 7)


def test_a_target_that_is_destroyed_does_nothing_more():
    game = table((0, GUN, 5, 5), (0, GUN, 1, 20), (1, "WW", 10, 5))
    game.begin(0, 1, 1, 2, 1, target=2, range="direct").play("attack", die=2)
    game.play("declare", 1, 1, 8).play("defend", 6, 6, die=None).play("stay")
    assert game.asked == ("Designate", 1)


def test_a_frame_sprints_from_the_turn_after_it_loses_its_gun():
    game = table((0, GUN, 5, 5), (1, GUN, 10, 5))
    game.begin(0, 1, 1, 1, 1, target=1, range="direct").play("attack", die=2)
    game.play("declare", 6, 6).play("defend", 6, die=None).play("stay").play("pass")
    game.refuses("blocked by A1", "move", die=0, path=[[4, 5]])
    game.play("stay").play("pass").play("pass").play("pass").play("pass").play("declare", 1, 1, 8)
    assert game.frame(1)["turn"]["dice"][2] == {"colour": "green", "sides": 8, "value": 8}


@pytest.mark.parametrize(
    ("others", "to", "owner"),
    [
        ([], [10, 8.1], 0),
        ([], [10, 8.09], 1),
        ([], [10, 13], 1),  # passing by
        ([(1, "WW", 11.5, 10)], [10, 8.5], 1),
    ],
)
def test_seizing_a_station(others, to, owner):
    game = table((0, "WW", 10, 6), (1, "WW", 25, 25), *others, stations=[(1, 10, 10)])
    game.begin(0, 1, 1, 8).play("move", die=2, to=to)
    assert game.owners() == [owner]
    assert game.scores() == [70 * (2 - owner), 6 * (1 + len(others) + owner)]


def test_two_rivals_leave_a_station_to_nobody_until_one_goes():
    game = table((0, "WW", 8.5, 10), (1, "WW", 11.5, 10), (2, "WW", 10, 11.5), stations=[(0, 10, 10)])
    assert game.begin(0, 1, 1, 8).play("move", die=2, to=[1, 10]).owners() == [None]
    game.begin(1, 1, 1, 8).play("move", die=2, to=[19, 10])
    assert (game.owners(), game.state.order) == ([2], [0, 2, 1])


def test_equal_scores_keep_their_order():
    state = table((0, "WW", 2, 2), (1, "WW", 15, 2)).state
    state.order, state.per_asset = [1, 0], [5, 5]
    rescore(state)
    assert state.order == [1, 0]


def test_the_round_ends_by_clearing_dice_and_running_the_clock():
    game = table((0, "WW", 2, 2), (1, "WW", 25, 2), clock=4).stand(1, 5, spot=3)
    game.play("activate", frame=0)
    idle(game, 0)
    assert (game.frame(1)["defense"], game.frame(1)["spot"], game.state.clock) == (None, 0, 3)
    assert (game.seat, game.play("run-clock").seat, game.play("pass").state.clock) == (0, 1, 2)
    idle(idle(game, 0), 1).play("pass").play("run-clock")
    assert game.battle.result.to_json() == {"winners": [0], "scores": [70, 6], "reason": "highest score"}


@pytest.mark.parametrize(
    ("per_asset", "stations", "winners", "reason"), [([6, 3], 1, [1], "most assets"), ([5, 5], 0, [], "draw")]
)
def test_a_final_tie(per_asset, stations, winners, reason):
    game = table((0, "WW", 2, 2), (1, "WW", 25, 2), stations=[(1, 20, 20)] * stations, clock=1).stand(1, 0)
    game.state.per_asset = per_asset
    rescore(game.state)
    result = idle(game, 0).battle.result
    assert (result.winners, result.reason) == (winners, reason)


@pytest.mark.parametrize(
    ("players", "answer", "rounds"),
    [(2, "pass", 11), *((n, "run-clock", r) for n, r in [(2, 4), (3, 3), (4, 3), (5, 2)])],
)
def test_the_length_of_a_game(players, answer, rounds):
    game = table(*[(seat, "WW", 2 + 6 * seat, 2) for seat in range(players)])
    while game.battle.result is None:
        if game.asked[0] == "OfferClock":
            game.play(answer)
        else:
            idle(game, game.seat)
    assert game.state.round == rounds


def test_a_player_with_no_frames_scores_stations_and_runs_the_clock():
    game = table((0, GUN, 5, 5), (1, "WW", 10, 5), stations=[(1, 20, 20)]).stand(1, 0)
    game.begin(0, 1, 1, 2, 1, target=1, range="direct").play("attack", 6, 6, die=2).play("stay").play("pass")
    assert (game.asked, game.scores()) == (("OfferClock", 1), [70, 6])


def test_per_frame_initiative_goes_lowest_first_and_a_light_frame_may_wait():
    heavy = "Rh B Y Y"
    frames = [(0, heavy, 2, 2), (0, "WW", 15, 2), (1, heavy, 28, 28)]
    game = table(*frames, per_frame_initiative=True, rolls=[9, 15, 3, 9, 20, 1])  # the nines roll off
    assert [(slot.frame, slot.roll) for slot in game.state.initiative] == [(1, 3), (2, 9), (0, 9), (1, 15)]
    assert game.asked == ("GoOrWait", 1)
    assert game.play("pass").asked == ("Designate", 2)


@pytest.mark.parametrize("keep", [False, True])
def test_initiative_is_rolled_each_round_unless_it_is_kept(keep):
    frames = [(0, "WW", 2, 2), (1, "WW", 28, 28)]
    game = table(*frames, per_frame_initiative=True, keep_initiative=keep, rolls=[1, 1, 2, 2])
    idle(idle(game, 0), 1).play("pass").play("pass", *([] if keep else [7, 7, 4, 4]))
    assert game.asked == ("Designate", 0 if keep else 1)


@pytest.mark.parametrize(
    ("written", "switch", "whites"), [("Rd", True, 1), ("Rd E", True, 2), ("Rd", False, 2)]
)
def test_hazardous_ground_costs_a_white(written, switch, whites):
    fumes = [{"kind": "hazardous", "at": [5, 5], "length": 3}]
    game = table((0, written, 5, 5), (1, "WW", 25, 25), zones=fumes, hazardous_terrain=switch)
    assert len(game.begin(0, *[2] * whites).frame(0)["turn"]["dice"]) == whites


def test_jettison_gains_the_sprint_die_at_once():
    frames = [(0, "Rd B", 5, 5), (1, "WW", 25, 25)]
    table(*frames).play("activate", frame=0).refuses("switched off", "jettison", system="direct")
    game = table(*frames, jettison=True).play("activate", frame=0)
    game.refuses("cannot be jettisoned", "jettison", system="white")
    game.play("jettison", system="direct").play("declare", 1, 1, 1, 8)
    assert game.frame(0)["turn"]["dice"][3]["sides"] == 8


@pytest.mark.parametrize("reason", ["highest score", "most assets", "draw", "conceded"])
def test_each_ending_has_a_stored_record(reason):
    path = Path(__file__).parent / "records" / f"{reason.replace(' ', '-')}.json"
    assert hardpoint.load(path).result.reason == reason
