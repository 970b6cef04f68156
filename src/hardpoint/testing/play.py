"""Every game, in every scenario: it ends, and its options are sound."""

import json
from collections.abc import Iterator

import pytest

import hardpoint
from hardpoint.base.json_types import Json
from hardpoint.engine.battle import referee_of
from hardpoint.testing.sampling import (
    ENDLESS,
    Case,
    audit,
    decision_of,
    moments,
    outlook,
    play_on,
    playthrough,
    record_of,
    result_of,
    spread,
    standing,
)

NONSENSE: list[object] = [None, 7, "pass", [], {}, {"type": 3}, {"type": None}, {"type": "no such action"}]
WRONG_VALUES: list[object] = [
    None,
    "no such thing",
    -12345,
    10**30,
    1e308,
    float("nan"),
    [],
    [[None]],
    {"x": {}},
]


def test_it_ends_with_a_result_that_fits_the_seats(case: Case) -> None:
    battle = playthrough(case).ended
    result = result_of(battle)
    assert battle.waiting == []
    assert len(result.scores) == battle.seats
    assert set(result.winners) <= set(range(battle.seats))
    assert result.reason
    assert audit(battle) == []
    assert battle.options(0) == []
    with pytest.raises(hardpoint.IllegalAction, match="over"):
        battle.play(0, {"type": "pass"})


def test_without_a_record_it_is_the_same_battle_and_every_decision_is_sound(case: Case) -> None:
    played = playthrough(case)
    battle = case.new(played.seed, record=False)
    examined = set(spread(range(len(played.moves)), 300))
    for number, (seat, action) in enumerate(played.moves):
        assert battle.result is None
        if number in examined:
            assert audit(battle) == []
            for waiting in battle.waiting:
                labels = [str(option) for option in battle.options(waiting)]
                assert labels and all(labels)
                assert len(set(labels)) == len(labels)
        battle.play(seat, action)
    assert outlook(battle) == outlook(played.ended)
    assert battle.events(0) == []


def test_more_seeds_end_soundly(case: Case) -> None:
    budget = 1500 - len(playthrough(case).moves)
    for seed in range(100, 110):
        battle = case.new(seed, record=False)
        budget -= len(play_on(battle, seed, max(budget, 50)))
        assert audit(battle) == []
        if budget <= 0:
            break


def test_always_taking_the_first_option_ends_it_without_quitting(case: Case) -> None:
    battle = case.new(7, record=False)
    for _ in range(ENDLESS):
        if not battle.waiting:
            break
        options = battle.options(battle.waiting[0])
        assert not options[0].quits or all(option.quits for option in options)
        battle.play(battle.waiting[0], options[0])
    assert battle.result is not None
    assert audit(battle) == []


def test_everyone_stands_at_first_and_nobody_comes_back(case: Case) -> None:
    battle = case.new(1)
    before = standing(battle)
    assert before == list(range(battle.seats))
    for moment in sorted(moments(case, 0.25), key=lambda moment: moment.number):
        now = standing(moment.battle())
        assert set(now) <= set(before)
        before = now


def test_views_and_options_are_json_and_idle_seats_have_no_options(case: Case) -> None:
    for moment in moments(case):
        battle = moment.battle()
        seen = outlook(battle)
        json.dumps([seen["views"], seen["options"]], allow_nan=False)
        assert battle.view(moment.seat)["prompt"]
        forms = [json.dumps(option.to_json(), sort_keys=True) for option in battle.options(moment.seat)]
        assert len(set(forms)) == len(forms)
        for seat in range(battle.seats):
            assert bool(battle.options(seat)) == (seat in battle.waiting)
        if decision_of(battle).is_interrupt():
            assert {"type": "pass"} in [option.to_json() for option in battle.options(moment.seat)]


def test_an_option_and_its_json_form_play_the_same(case: Case) -> None:
    for moment in moments(case):
        battle = moment.battle()
        for option in spread(battle.options(moment.seat), 4):
            by_option, by_json = battle.copy(), battle.copy()
            by_option.play(moment.seat, option)
            by_json.play(moment.seat, json.loads(json.dumps(option.to_json())))
            assert by_json.view(moment.seat) == by_option.view(moment.seat)
            assert audit(by_json) == []


def _spoilt(form: Json) -> Iterator[Json]:
    """The action with one key missing, or holding something that it should not."""
    for key in form.keys() - {"type"}:
        yield {name: value for name, value in form.items() if name != key}
        for value in WRONG_VALUES:
            yield {**form, key: value}
    yield {**form, "no such key": 1}


def test_an_illegal_action_is_refused_and_changes_nothing(case: Case) -> None:
    elsewhere = {form["type"]: form for form in (action.to_json() for _, action in playthrough(case).moves)}
    for moment in moments(case):
        battle, seat = moment.battle(), moment.seat
        before, moves = outlook(battle), len(record_of(battle).moves)
        for nonsense in NONSENSE:
            with pytest.raises(hardpoint.IllegalAction):
                battle.play(seat, nonsense)
        for idle in set(range(battle.seats)) - set(battle.waiting):
            with pytest.raises(hardpoint.IllegalAction):
                battle.play(idle, moment.action)
        for doubtful in [*_spoilt(moment.action.to_json()), *elsewhere.values()]:
            print("trying", doubtful)
            try:
                referee_of(battle).check(seat, doubtful)
            except hardpoint.IllegalAction as refusal:
                assert str(refusal)
            else:  # it is legal after all, so it must be safe to play and to store
                twin = battle.copy()
                twin.play(seat, doubtful)
                assert audit(twin) == []
                json.dumps(record_of(twin).moves[-1].to_json(), allow_nan=False)
        assert outlook(battle) == before
        assert len(record_of(battle).moves) == moves
        untouched = moment.battle()
        assert play_on(battle, 1, 5) == play_on(untouched, 1, 5)
        assert battle.view(seat) == untouched.view(seat)


def test_a_copy_is_independent_and_has_the_same_future(case: Case) -> None:
    for moment in moments(case, 0.5):
        battle = moment.battle()
        before, twin = outlook(battle), battle.copy()
        future = play_on(twin, 2, 40)
        assert outlook(battle) == before
        after = outlook(twin)
        assert play_on(battle, 2, 40) == future
        assert outlook(battle) == outlook(twin) == after


def test_a_view_does_not_change_when_play_goes_on(case: Case) -> None:
    for moment in moments(case, 0.5):
        battle = moment.battle()
        referee = referee_of(battle)
        view = referee.view(moment.seat)
        before = json.dumps(referee.rules.view_json(view))
        play_on(battle, 3, 20)
        assert json.dumps(referee.rules.view_json(view)) == before
