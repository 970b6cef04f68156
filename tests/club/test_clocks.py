"""Banks, increments, pauses and claims, by a clock that the test moves."""

import sqlite3
from contextlib import closing

import pytest

from hardpoint.plugin.registry import find_game
from hardpoint.server.club import timekeeper
from hardpoint.server.storage.backups.making import back_up
from hardpoint.server.storage.backups.restoring import restore
from hardpoint.server.storage.database import FILE_NAME
from hardpoint.server.tables import clocks, table_setup
from hardpoint.server.tables.clock_state import Terms
from hardpoint.server.tables.table_state import Plan
from tests.club.in_process import Club
from tests.server.running import KEY, Remote

TERMS = {"bank": 100, "increment": 10, "cap": 115}
DAY = 86_400


def start(club, game="battlechrome", seats=("human", "human"), clock=TERMS, forfeits=False, **plan):
    """Seeded, which a shared battle that is started over HTTP cannot be."""
    terms = {"clock": clock and Terms(**clock), "forfeits": forfeits}
    table = table_setup.new_table(find_game(game), Plan(**plan), list(seats), 1, False, False, **terms)
    return Remote(club, table_setup.admit(club.services.battle_cache, table))


def times(battle):
    return battle.call("GET", "clock", None).json()


def left(battle):
    return times(battle)["left"]


def mover(battle):
    (seat,) = battle.see(None)["waiting"]
    return seat


def hand_off(battle, seat):
    while seat in battle.see(None)["waiting"]:
        battle.act(seat)


def remarks(battle):
    return [line["text"] for line in battle.server.services.battle_cache.store.chat(battle.id)]


def undoable_hand_off(battle):
    """Play until a seat has handed over with a move that it could take back."""
    while True:
        seat = battle.see(None)["waiting"][0]
        battle.act(seat)
        if seat not in battle.see(None)["waiting"] and battle.post("table", seat)["can_undo"]:
            return seat


def undo(battle, seat):
    battle.post("undo", seat, {"version": battle.see(seat)["version"]})


def test_only_the_seat_that_is_waited_for_is_charged_and_each_turn_pays_once_up_to_the_cap(club):
    battle = club.start(seats=[club.invite("Ann"), club.invite("Bob")], clock=TERMS)
    expected = [100, 100]
    for thought in (30, 2, 0, 1, 4, 0, 0, 0):
        seat = mover(battle)
        club.clock.advance(thought)
        expected[seat] -= thought
        assert times(battle) == {"left": expected, "running": [seat], "paused": False}
        while battle.see(None)["waiting"] == [seat] and left(battle) == expected:
            battle.act(seat)
        expected[seat] = min(115, expected[seat] + 10)
        assert left(battle) == expected
    assert 115 in expected


def test_a_claim_wins_only_once_the_rivals_bank_is_empty(club):
    battle = start(club)
    late = mover(battle)
    club.clock.advance(99)
    assert "still has 1 second." in battle.post("claim", 1 - late, expect=409)["detail"]
    club.clock.advance(1)
    battle.post("claim", late, expect=409)
    battle.post("claim", None, expect=403)
    won = {"winners": [1 - late], "scores": [late, 1 - late], "reason": "on time"}
    assert battle.post("claim", 1 - late)["result"] == won
    club.restart()
    assert battle.post("claim", 1 - late)["result"] == won
    battle.post("claim", late, expect=409)
    table = battle.post("table", late)
    name = table["seats"][late]["force"]
    assert table["beats"][-1]["steps"][-1]["line"]["text"] == f"{name} forfeits on time."
    assert remarks(battle) == [f"{name} forfeited on time."]
    record = club.get(f"battles/{battle.id}/record")
    uploaded = Remote(club, club.post("records", KEY, record))
    assert uploaded.see(None)["result"] == won
    record["moves"][-1]["action"]["seats"] = [7]
    assert "a forfeit does not list its seats" in club.post("records", KEY, record, 422)["detail"]


def test_a_rival_who_waits_lets_the_late_player_go_on_with_one_increment(club):
    battle = start(club)
    late = mover(battle)
    club.clock.advance(5 * DAY)
    hand_off(battle, late)
    assert left(battle)[late] == 10
    battle.post("claim", 1 - late, expect=409)


def test_the_bot_can_be_seated_and_the_host_can_give_the_seat_back(club):
    battle = start(club)
    late = mover(battle)
    battle.post("stand-in", 1 - late, expect=409)
    club.clock.advance(100)
    after = battle.post("stand-in", 1 - late)
    assert after["result"] is None and after["waiting"] == [1 - late]
    assert left(battle)[late] is None
    assert "bot has taken over" in battle.post("pause", late, {"seconds": 5}, 403)["detail"]
    battle.as_host("players", {"seat": late, "player": "human"})
    assert left(battle) == [100, 100]
    name = battle.post("table", None)["seats"][late]["force"]
    assert remarks(battle) == [f"The veteran bot now plays for {name}.", f"A person now plays for {name}."]


def test_no_seat_can_forfeit_another_or_call_time_with_an_action(club):
    battle = start(club)
    seat = mover(battle)
    for action in ({"type": "forfeit on time", "seats": [1 - seat]}, {"type": "call time"}):
        battle.post("actions", seat, {"version": battle.see(seat)["version"], "action": action}, 422)


def test_a_battle_without_a_clock_has_no_claim_and_no_pause(club):
    battle = start(club, clock=None)
    assert battle.post("claim", 0, expect=409)["detail"] == "This battle has no clock."
    battle.post("pause", 0, {"seconds": 60}, 409)
    assert left(battle) == [None, None]


@pytest.mark.parametrize(
    ("clock", "cause"),
    [
        ({"bank": 0}, "bank"),
        ({"bank": "ten"}, "bank"),
        ({"increment": 5}, "bank"),
        ({"bank": 60, "increment": -1}, "increment"),
        ({"bank": 60, "cap": 30}, "its cap, 30, is less than its bank, 60"),
        ({"bank": 91 * DAY}, "bank"),
        ({"bank": 60, "delay": 5}, "delay"),
    ],
)
def test_bad_terms_are_refused(club, clock, cause):
    assert cause in club.post("battles", KEY, {"game": "battlechrome", "clock": clock}, 422)["detail"]


def test_the_lobby_is_not_timed(club):
    battle = club.start(seats=["human", "guest"], clock=TERMS)
    club.clock.advance(DAY)
    battle.post("claim", 0, expect=409)
    battle.post("join", 1, {"name": "Bob"})
    assert left(battle) == [100, 100]


def test_undo_earns_nothing_and_costs_the_rival_nothing(club):
    battle = start(club, "frame-zero", clock={"bank": 100, "increment": 10, "cap": 9999})
    seat = undoable_hand_off(battle)
    before = left(battle)
    for _ in range(3):
        club.clock.advance(50)
        undo(battle, seat)
        assert left(battle) == before
        hand_off(battle, seat)
        assert left(battle) == before
    hand_off(battle, 1 - seat)
    hand_off(battle, seat)
    assert left(battle) == [before[0] + 10, before[1] + 10]


def test_against_a_quick_bot_a_turn_pays_and_forced_moves_do_not(club):
    battle = start(club, seats=["human", "veteran"], clock={"bank": 100, "increment": 1, "cap": 9999})
    for _ in range(15):
        before = left(battle)[0]
        battle.act(0)
        assert left(battle)[0] - before in (0, 1)
    assert left(battle)[0] > 105


@pytest.mark.parametrize("game", ["battlechrome", "frozen-thunder"])
def test_the_clock_changes_only_when_a_spectator_can_see_that_something_has(club, game):
    battle = start(club, game, clock={"bank": 1000, "increment": 10, "cap": 9999})

    def public():
        with club.services.battle_cache.enter(battle.id) as cached:
            return (cached.table.waiting, cached.seat_log(None).cursor), clocks.clock_json(cached.table)

    seen, clock = public()
    for step in range(40):
        club.clock.advance(1)
        battle.act(seen[0][step % len(seen[0])])
        before, (seen, clock) = (seen, clock), public()
        assert seen != before[0] or clock == before[1]
        assert [at for at, bank in enumerate(clock["banks"]) if bank["deadline"]] == sorted(seen[0])


def secret_orders(club, **more):
    battle = start(club, "frozen-thunder", **more)
    battle.play(50, until=lambda state: len(state["waiting"]) == 2)
    return battle


def test_secret_orders_run_both_banks_and_pay_the_last_writer_like_the_first(club):
    battle = secret_orders(club, clock={"bank": 100, "increment": 10, "cap": 9999})
    before = left(battle)
    club.clock.advance(20)
    hand_off(battle, 0)
    club.clock.advance(30)
    assert left(battle) == [before[0] - 10, before[1] - 50]
    while left(battle)[1] == before[1] - 50:
        battle.act(1)
    assert left(battle) == [before[0] - 10, before[1] - 40]


def test_among_three_a_claim_puts_one_out_and_the_battle_goes_on(club):
    battle = start(club, seats=["human"] * 3, scenario="arena")
    first = mover(battle)
    club.clock.advance(100)
    assert battle.post("claim", (first + 1) % 3)["result"] is None
    assert remarks(battle)[0].endswith("forfeited on time. A bot plays their force from here.")
    club.restart()
    second = mover(battle)
    club.clock.advance(100)
    battle.post("claim", first, expect=403)
    winner = 3 - first - second
    assert battle.post("claim", winner)["result"]["winners"] == [winner]


def test_an_ally_can_seat_the_bot_but_not_claim(club):
    battle = start(club, seats=["human"] * 4, teams=[0, 1, 0, 1])
    late = mover(battle)
    club.clock.advance(100)
    battle.post("claim", (late + 2) % 4, expect=409)
    battle.post("stand-in", (late + 2) % 4)
    assert left(battle)[late] is None


def test_a_sides_bots_forfeit_with_its_last_person(club):
    battle = start(club, seats=["human", "human", "veteran", "veteran"], teams=[0, 1, 0, 1])
    late = mover(battle)
    club.clock.advance(100)
    result = battle.post("claim", 1 - late)["result"]
    assert (result["winners"], result["reason"]) == ([1 - late, 3 - late], "on time")


def stored_result(club):
    return club.services.battle_cache.store.listing(1, 0)[0]["result"]


def test_a_forfeit_needs_no_claim_and_no_visitor(club):
    battle = start(club, forfeits=True)
    late = mover(battle)
    club.clock.advance(99)
    club.app.state.timekeeper.tick()
    assert stored_result(club) is None
    club.clock.advance(1)
    club.app.state.timekeeper.tick()
    assert stored_result(club)["winners"] == [1 - late]


def test_two_who_run_out_together_both_forfeit(club):
    battle = secret_orders(club, forfeits=True, clock={"bank": 100})
    club.clock.advance(100)
    assert battle.see(None)["result"] == {"winners": [], "scores": [0, 0], "reason": "on time"}


def test_a_pause_needs_everyone_to_start_it_or_cut_it_short(club):
    battle = start(club)
    seat = mover(battle)
    battle.post("pause", seat, {"seconds": DAY})
    club.clock.advance(10)
    battle.post("pause", 1 - seat, {"seconds": 3600})
    club.clock.advance(10)
    battle.post("pause", seat, {"seconds": 3600})
    battle.post("pause", 1 - seat, {"seconds": 0})
    club.clock.advance(3000)
    assert times(battle)["paused"] and left(battle)[seat] == 80
    battle.post("pause", seat, {"seconds": 0})
    club.clock.advance(5)
    assert left(battle)[seat] == 75
    assert [remark.split(" ", 1)[1] for remark in remarks(battle)] == [
        "asks for a pause of 1 day.",
        "asks for a pause of 1 hour.",
        "clocks are paused for 1 hour.",
        "asks for the pause to end.",
        "clocks run again.",
    ]


def test_a_pause_ends_by_itself_and_a_declined_one_never_starts(club):
    battle = start(club)
    seat = mover(battle)
    for who, seconds in ((seat, 60), (1 - seat, 0), (1 - seat, 60)):
        battle.post("pause", who, {"seconds": seconds})
    assert not times(battle)["paused"]
    battle.post("pause", seat, {"seconds": 60})
    hand_off(battle, seat)
    club.restart(down_for=20)
    club.clock.advance(45)
    assert left(battle)[1 - seat] == 95


def test_time_while_the_server_is_stopped_or_asleep_is_not_charged(club, monkeypatch):
    battle = start(club, forfeits=True)
    seat = mover(battle)
    club.clock.advance(30)
    monkeypatch.setattr(timekeeper, "TICK_SECONDS", DAY)  # so that only the test makes it tick
    club.restart(down_for=DAY)
    club.clock.advance(5)
    assert left(battle)[seat] == 65
    club.app.state.timekeeper.tick()
    club.clock.advance(DAY)
    club.app.state.timekeeper.tick(stalled=True)
    assert left(battle)[seat] == 65


def test_after_a_kill_only_the_time_to_the_last_beat_is_charged(club, tmp_path):
    battle = start(club, forfeits=True)
    seat = mover(battle)
    club.clock.advance(30)
    club.app.state.timekeeper.tick()
    (killed := tmp_path / "killed").mkdir()
    with (
        closing(sqlite3.connect(tmp_path / FILE_NAME)) as disk,
        closing(sqlite3.connect(killed / FILE_NAME)) as copy,
    ):
        disk.backup(copy)
    battle.server = Club(killed)
    battle.server.clock.advance(7 * DAY)
    with battle.server:
        assert left(battle)[seat] == 70


def test_a_battle_restored_into_a_running_server_has_the_time_that_its_backup_had(club, tmp_path):
    battle = start(club, forfeits=True)
    seat = mover(battle)
    club.clock.advance(30)
    club.app.state.timekeeper.tick()
    back_up(tmp_path, tmp_path / "copy.sqlite3", pytest.fail)
    club.ask("DELETE", f"battles/{battle.id}")
    club.clock.advance(DAY)
    club.app.state.timekeeper.tick()
    restore(tmp_path / "copy.sqlite3", tmp_path)
    assert left(battle)[seat] == 70


def test_the_thirty_minute_mission_ends_on_points_after_half_an_hour_of_play(club):
    battle = start(club, clock=None, scenario="thirty-minutes")
    battle.play(20)
    club.clock.advance(1000)
    club.restart(down_for=DAY)
    for seat in (0, 1):
        battle.post("pause", seat, {"seconds": 600})
    club.clock.advance(600 + 799)
    assert "only as a whole" in battle.post("claim", 0, expect=409)["detail"]
    club.clock.advance(1)
    club.app.state.timekeeper.tick()
    result = stored_result(club)
    assert result["reason"] == "time called"
    club.restart()
    assert battle.post("table", 0)["prompt"].startswith("The minutes are up, and Victory points decide.")
    assert (
        Remote(club, club.post("records", KEY, club.get(f"battles/{battle.id}/record"))).see(None)["result"]
        == result
    )
    rematch = [battle.post("rematch", seat) for seat in (0, 1)][-1]["rematch"]
    assert club.get(f"battles/{rematch}/status", battle.tokens[0])["clock"]["ends"] == club.clock() + 1800
