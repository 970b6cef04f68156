"""The standing order "veteran": what it answers, its fences, and what it keeps from the others."""

import random

import pytest

from hardpoint.games.battlechrome.play import combat
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.plugin.registry import find_game
from hardpoint.server.tables import autoplay, deputy, table_setup
from hardpoint.server.tables.table_state import Fences, Plan
from tools.measure_hand_offs import GAMES, hand_offs


def table_of(game, seed, orders=("veteran", "veteran"), real_dice=False, **fences):
    table = table_setup.new_table(find_game(game), Plan(), ["human", "human"], seed, False, real_dice)
    for seat, order in zip(table.seats, orders, strict=True):
        seat.order, seat.fences = order, Fences(**fences)
    return table


def pauses(table):
    """Each seat that is asked. It then chooses as the veteran would."""
    dice = random.Random(1)
    while autoplay.play_on(table, float("inf")) or not table.over:
        seat = table.waiting[0]
        yield seat
        if asked := table.table_state.asked:
            table.roll(seat, [dice.randint(1, asked.sides)])
        else:
            table.play(seat, autoplay.choice_of(table, seat, "veteran"))


@pytest.mark.parametrize("game", GAMES[:3])
def test_it_halves_the_hand_offs(game):
    before, after = (
        sum(hand_offs(game, seed, order, Fences()) for seed in range(3)) for order in ("", "veteran")
    )
    assert 0 < after <= before / 2


@pytest.mark.parametrize("game", GAMES)
def test_nobody_is_asked_an_interrupt_even_with_real_dice(game):
    table = table_of(game, 1, real_dice=game == "battlechrome")
    asked = [table.referee.decision for _ in pauses(table) if table.deciding]
    assert asked
    assert not any(decision.is_interrupt() for decision in asked)


@pytest.mark.parametrize("game", ["battlechrome", "frozen-thunder"])
def test_whether_a_seat_is_asked_does_not_depend_on_its_secrets(game):
    """At every decision, its secrets are dealt anew as its rival might imagine them."""
    table, seen = table_of(game, 2, ask_if_lost=True), set()
    while not table.over:
        seat = table.waiting[0]
        if table.referee.decision.is_secret():
            twin = table.draft()
            twin.referee = table.referee.imagine(1 - seat, len(table.record.moves))
            twin.referee.record = table.record
            for each in (table, twin):
                assert autoplay._unasked(each, seat) is None
            assert deputy.stands_in(twin, seat) == deputy.stands_in(table, seat)
            seen.add(deputy.stands_in(table, seat))
        table.play(seat, autoplay.choice_of(table, seat, "veteran"))
    assert seen == {True, False}


def test_its_answer_ends_the_others_undo_as_a_persons_would():
    table, checked = table_of("fire-and-steel", 1), 0
    for _ in pauses(table):
        last = table.record.moves[-1]
        if last.automatic and table.seats[last.seat].absence.passed and not last.rolls:
            assert not table.can_undo(1 - last.seat)
            checked += 1
    assert checked


def test_kept_cards_are_never_played():
    def played(**fences):
        table = table_of("battlechrome", 3, **fences)
        list(pauses(table))
        moves = [move for move in table.record.moves if move.automatic]
        return {move.action["card"] for move in moves if move.action["type"] == "card"}

    kept = sorted(played())[::2]
    others = played(keep=kept)
    assert kept and others and not others & set(kept)


def test_it_stops_and_says_why_before_a_frame_could_be_destroyed():
    """Every Frame that falls to an Attack was given its say in that Attack."""
    falls = 0
    for seed in range(4):
        table, warned = table_of("battlechrome", seed, ask_if_lost=True), {}
        for seat in pauses(table):
            if stopped := deputy.orders_of(table, seat)["stopped"]:
                assert stopped.endswith("could destroy your Frame.")
                warned[seat] = len(table.record.moves)
            elif isinstance(table.referee.decision, combat.ChooseAttack):
                warned = {}
        frames = table.referee.state.table.frames
        for frame in (frame for frame in frames if frame.wrecked_by is not None):
            moves = table.record.moves
            declared = max(at for at, move in enumerate(moves[1:], 1) if move.action["type"] == "attack")
            answered = [
                move for move in moves[declared:] if move.seat == frame.seat and move.action["type"] == "pass"
            ]
            if answered and not any(move.action["type"] == "card" for move in moves[declared:]):
                assert frame.seat in warned
                falls += 1
    assert falls


def test_it_stops_for_the_last_damage_that_a_frame_can_take():
    table, stops = table_of("frame-zero", 1, ask_if_lost=True), []
    for seat in pauses(table):
        decision, stopped = table.referee.decision, deputy.orders_of(table, seat)["stopped"]
        if isinstance(decision, ChooseLoss) and "faces" in stopped:
            frame = table.referee.state.frames[decision.frame]
            assert decision.to_come + 1 >= len(frame.loadout.systems) + frame.whites
        stops.append(stopped)
    assert any("would destroy it" in stopped for stopped in stops)


def test_it_stops_once_a_unit_has_been_lost():
    table = table_of("fire-and-steel", 1, ask_if_lost=True)
    stops = [(seat, deputy.orders_of(table, seat)["stopped"]) for seat in pauses(table)]
    stops = [(seat, why) for seat, why in stops if why]
    assert 0 < len(stops) <= len(table.lost_by(0) + table.lost_by(1))
    assert all(any(name in why for name in table.lost_by(seat)) for seat, why in stops)


def test_one_who_is_here_can_ask_to_play_their_own_attack():
    table, own = table_of("battlechrome", 1, ask_while_here=True), 0
    last = None
    for seat in pauses(table):
        if table.referee.decision.is_interrupt():
            assert seat == last
            own += 1
        last = seat
    assert own


def test_the_order_is_private_and_what_it_did_is_kept_until_the_seats_next_move(club):
    battle = club.start(seats=[club.invite("Ann"), club.invite("Bob")])
    battle.play(until=lambda state: state["waiting"] == [1])
    before = [battle.post("table", seat, {"cursor": "0.0"}) for seat in (1, None)]
    [system, *_] = battle.post("order", 0)["keepable"]
    given = battle.post("order", 0, {"order": "veteran", "keep": [system]})
    assert (given["order"], given["keep"]) == ("veteran", [system])
    after = [battle.post("table", seat, {"cursor": "0.0"}) for seat in (1, None)]
    assert before == after

    battle.play(until=lambda state: state["waiting"] == [0] and battle.post("order", 0)["passed"])
    done = battle.post("order", 0)
    club.restart()
    assert done["passed"] and battle.call("GET", "order", 0).json() == done
    assert battle.post("order", 1)["passed"] == 0
    battle.post("order", 0, {"order": "always"})
    battle.act(0)
    assert battle.post("order", 0)["passed"] == 0


def test_it_lists_what_it_chose():
    table = table_of("battlechrome", 1)
    listed = {label for seat in pauses(table) for label in deputy.orders_of(table, seat)["answered"]}
    assert {label.split()[0] for label in listed} >= {"Play", "Draw", "Give"}


def test_a_bad_order_changes_nothing(club):
    battle = club.start("frame-zero", ["human", "human"])
    assert "veteran" in battle.post("order", 0, {"order": "vetran"}, expect=422)["detail"]
    battle.post("order", 0, {"order": "veteran", "keep": ["Excalibur"]}, expect=422)
    battle.post("order", None, {"order": "veteran"}, expect=403)
    assert battle.post("order", 0)["order"] == "always"
