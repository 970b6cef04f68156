"""A big battle can be followed: short rounds, grouped lines, summaries, and orders for several units."""

from functools import cache

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.referee import seen_by
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.words.grouping import groups
from hardpoint.scene.effects import Inset, Redraw, Together
from hardpoint.server.tables.rounds import SECONDS
from tests.frozen_thunder.test_table import GAME, Table, tank

ROUNDS = 4  # the busiest, while both forces are nearly whole


@cache
def last_stand(seed):
    """Each move's events as seat 0 reads them, with their timeline. 1,000 CP a side."""
    battle, veteran = (
        hardpoint.new("frozen-thunder", scenario="last-stand", seed=seed),
        hardpoint.bot("veteran", seed),
    )
    referee, moves = referee_of(battle), []
    while battle.waiting and referee.state.round <= ROUNDS:
        battle.play(battle.waiting[0], veteran.choose(battle, battle.waiting[0]))
        if told := [referee.rules.read_event(each) for each in seen_by(0, referee.record.moves[-1].events)]:
            moves.append((told, GAME.table.timeline(referee.view(0), told)))
    return moves


def seconds_by_round(moves):
    rounds = [0]
    for told, timeline in moves:
        for place, event in enumerate(told):
            if isinstance(event, events.RoundBegan):
                rounds.append(SECONDS)
            assert all(isinstance(effect, Together) for effect in timeline.get(place, ()))
            rounds[-1] += sum(effect.seconds for effect in timeline.get(place, ()))
    return rounds[1:-1]


def cued(timeline, kind):
    shown = (cue.effect for effects in timeline.values() for effect in effects for cue in effect.cues)
    return [effect for effect in shown if isinstance(effect, kind)]


@pytest.mark.parametrize("seed", [1, 2])
def test_a_round_at_1000_cp_leaves_the_page_a_second_of_its_fifteen(seed):
    rounds = seconds_by_round(last_stand(seed))
    assert len(rounds) == ROUNDS
    assert 5 < max(rounds) <= 14


def test_a_volley_is_one_line_that_adds_up_its_shots():
    volleys = 0
    for told, _ in last_stand(1):
        found = groups(told)
        members = [place for group in found for place in group.events]
        assert len(members) == len(set(members))
        for group in found:
            if isinstance(first := told[group.events[0]], events.ShotFired):
                volleys += 1
                shots = [told[place] for place in group.events]
                assert {(shot.unit, shot.target) for shot in shots} == {(first.unit, first.target)}
                assert group.text.startswith(f"{first.name} fires {len(shots)} shots at {first.target_name}")
                points = sum(points for shot in shots for _, points in shot.cells)
                assert not points or f" {points} point" in group.text
    assert volleys > 20


def test_the_hit_picture_names_both_units_and_a_damaged_unit_s_card_is_redrawn():
    pictures = 0
    for told, timeline in last_stand(1):
        shots = [event for event in told if isinstance(event, events.ShotFired)]
        names = {
            (f"unit-{shot.target}", f"unit-{shot.unit}"): (shot.name, shot.target_name) for shot in shots
        }
        for inset in (each for each in cued(timeline, Inset) if len(each.clear_of) == 2):
            pictures += 1
            shooter, target = names[tuple(inset.clear_of)]
            assert inset.caption.startswith((f"{shooter} hits {target}", f"{shooter} misses {target}"))
        redrawn = {card.name for redraw in cued(timeline, Redraw) for card in redraw.cards}
        assert redrawn >= {shot.target_name for shot in shots if shot.points}
    assert pictures > 10


def test_a_shot_down_an_empty_lane_is_told_as_a_miss():
    shots = (event for told, _ in last_stand(1) for event in told if isinstance(event, events.ShotFired))
    empty = [shot for shot in shots if shot.lanes and not shot.cells]
    rules = referee_of(hardpoint.new("frozen-thunder", seed=1)).rules
    assert empty
    assert all("miss" in rules.narrate(shot).text.partition(shot.target_name)[2] for shot in empty)


def several(table, label):
    (choice,) = [choice for choice in table.scene().choices if choice.label == label]
    found = GAME.table.several(table.view, choice.action)
    for action in found.actions:
        table.battle.play(0, action.to_json())
    return found.preview


def test_the_rest_keep_formation_and_take_the_fire_order():
    table = Table([tank(), tank(at="1215"), tank(at="1416")])
    table.click("move 0", "1010")
    table.battle.play(0, table.view.state.units[0].order.to_json() | {"fire": "hold"})
    several(table, "The rest do the same")
    assert [table.order(unit) for unit in range(3)] == [("1010", 5, 1), ("1210", 5, 1), ("1411", 5, 1)]
    assert {unit.order.fire for unit in table.view.state.units[:3]} == {"hold"}


def test_all_halt_and_those_too_fast_to_stop_are_named():
    table = Table([tank(speed=1), tank(at="1215", speed=8)])
    preview = several(table, "All halt")
    assert table.order(0) == ("1015", 0, 1)
    assert 0 < table.order(1)[1] < 8
    assert "1 unit cannot stop safely yet: A2." in preview.lines


def declaring():
    table = Table([tank(speed=0), tank(at="1115", speed=0)], [tank("jackal", "1011", 0, 4)])
    table.seal()
    return table


def test_all_fire_at_one_target():
    table = declaring()
    several(table, "All fire at Jackal B1")
    if table.view.state.salvo or table.view.own().shots:
        table.battle.play(1, {"type": "pass"})
    shots = [event for event in table.battle.events(0) if event["kind"] == "shot"]
    assert {(shot["unit"], shot["target"]) for shot in shots} == {(0, 2), (1, 2)}


def test_each_unit_that_may_fire_has_its_own_weapons_in_the_tray():
    scene = declaring().scene()
    rows = [row for panel in scene.panels if panel.place == "hand" for row in panel.rows]
    assert [row.cards[0].stands_for for row in rows] == ["unit-0", "unit-1"]
    picked = [choice for choice in scene.choices if rows[1].cards[1].id in choice.clicks]
    assert {(choice.clicks[0], choice.action["unit"]) for choice in picked} == {("unit-1", 1)}


@pytest.mark.parametrize("clicked", [["1011"], ["1013", "1011"]])
def test_a_new_goal_keeps_an_order_to_pop_up(clicked):
    table = Table([tank()])
    table.click("move 0", "1010")
    table.press("Pop up")
    table.click("move 0", *clicked)
    table.press("Fly low")
    table.click("move 0", "1010")
    assert "Pop up" in [choice.label for choice in table.scene().choices]
