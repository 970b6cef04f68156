"""The shared objectives, on a battle that is only a list of units."""

import pytest

from hardpoint.base.errors import InputError
from hardpoint.base.models import validate
from hardpoint.content.objectives.aims import Task, aims_of, errands
from hardpoint.content.objectives.binding import bind
from hardpoint.content.objectives.judging import judge
from hardpoint.content.objectives.model import Fate, Member, Survey
from hardpoint.content.objectives.spec import ObjectiveSpec
from hardpoint.content.objectives.words import briefing, goal
from hardpoint.engine.dice import seeded
from hardpoint.engine.steps import Flow

UNITS = [
    Member(0, ["Truck A1", "Truck"]),
    Member(0, ["Truck A2", "Truck"]),
    Member(0, ["Tank A3", "Tank"]),
    Member(1, ["Tank B1", "Tank"]),
    Member(1, ["Scout B2", "Scout"]),
]
WIN = {"win": True}


def bound(*entries):
    specs = [validate(ObjectiveSpec, entry, "raid.toml") for entry in entries]
    return bind(specs, ["Convoy", "Raiders"], UNITS, ["bridge", "ford"], "raid.toml")


def survey(round=1, bridge=(), ford=(), scores=(0, 0), cannot_hold=(), **fates):
    fate_of = {unit: Fate(fate) for fate, units in fates.items() for unit in units}
    by_unit = [fate_of.get(unit, Fate.PRESENT) for unit in range(len(UNITS))]
    return Survey(round, by_unit, {"bridge": bridge, "ford": ford}, scores, cannot_hold)


def judged(objectives, *surveys):
    progress, judgements = objectives.start(), []
    for each in surveys:
        judgements.append(judge(objectives, progress, each, Flow(seeded(1), [])))
        progress = judgements[-1].progress
    return judgements


@pytest.mark.parametrize(
    ("when", "met", "unmet", "words"),
    [
        ({"round": 3}, {"round": 4}, {"round": 2}, "round 3 has ended"),
        ({"in": "Bridge"}, {"bridge": [2]}, {"bridge": [3]}, "one of your units is in the bridge"),
        (
            {"in": "ford", "unit": "TRUCK", "count": "All"},
            {"ford": [0, 1]},
            {"ford": [0, 1, 2], "lost": [1]},
            "all of your TRUCK units are in the ford",
        ),
        ({"held": "ford"}, {"ford": [0, 4], "cannot_hold": [4]}, {"ford": [0, 4]}, "you hold the ford"),
        ({"lost": "Tank"}, {"lost": [3]}, {"lost": [2], "gone": [3]}, "the enemy's Tank B1 is destroyed"),
        ({"lost": "2"}, {"lost": [4]}, {"lost": [1]}, "the enemy's Scout B2 is destroyed"),
        (
            {"gone": "any", "count": 2},
            {"gone": [0, 2]},
            {"gone": [0, 3]},
            "2 of your units have left the table",
        ),
        ({"score": 5}, {"scores": (5, 0)}, {"scores": (4, 9)}, "you have at least 5 points"),
        (
            {"all": [{"round": 2}, {"not": {"lost": "Truck"}}]},
            {"round": 2},
            {"round": 2, "lost": [1]},
            "round 2 has ended and none of your Truck units is destroyed",
        ),
        (
            {"NOT": {"any": [{"held": "ford", "side": "enemy"}, {"score": 3, "side": 2}]}},
            {"ford": [0, 3]},
            {"ford": [3]},
            "the enemy does not hold the ford and the enemy has fewer than 3 points",
        ),
    ],
)
def test_each_kind_of_condition(when, met, unmet, words):
    objectives = bound({"side": "convoy", "when": when, "then": WIN})
    assert judged(objectives, survey(**met))[0].winners == [0]
    assert not judged(objectives, survey(**unmet))[0].over
    assert briefing(objectives, 0) == [f"Win when {words}."]


def test_rounds_in_a_row_start_again_when_the_area_is_contested():
    objectives = bound({"when": {"held": "bridge", "rounds": 2}, "then": WIN})
    rounds = judged(objectives, *(survey(bridge=units) for units in ([3], [3, 0], [3], [4])))
    assert [each.winners for each in rounds] == [[], [], [], [1]]


def test_points_come_once_unless_they_repeat_and_count_for_later_entries():
    objectives = bound(
        {"when": {"held": "bridge"}, "then": {"points": 2}, "repeats": True},
        {"when": {"in": "bridge"}, "then": {"points": 5}},
        {"when": {"score": 9}, "then": WIN},
    )
    first, second = judged(objectives, survey(bridge=[0]), survey(bridge=[0], scores=(7, 0)))
    assert (first.points, first.over, second.points, second.winners) == ([7, 0], False, [2, 0], [0])


@pytest.mark.parametrize(("scores", "winners"), [((1, 2), [1]), ((2, 2), [])])
def test_of_two_winners_the_score_decides(scores, winners):
    [judgement] = judged(bound({"when": {"round": 1}, "then": WIN}), survey(scores=scores))
    assert (judgement.over, judgement.winners) == (True, winners)


def test_reinforcements_wait_and_come_once():
    then = {"reinforcements": "Scout", "at": "Ford"}
    objectives = bound({"side": 2, "when": {"round": 2}, "then": then, "repeats": True})
    rounds = judged(objectives, survey(1, waiting=[4]), survey(2, waiting=[4]), survey(3))
    assert objectives.reserves() == [4]
    assert [each.arrivals for each in rounds] == [[], [(4, "ford")], []]


def test_it_is_stored_as_it_was_written():
    entry = {"when": {"all": [{"in": "ford", "count": 2}, {"not": {"lost": 1}}]}, "then": {"points": 3}}
    assert validate(ObjectiveSpec, entry, "").model_dump(mode="json") == entry


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ({"when": {"hold": "ford"}}, "when: unknown key 'hold'. Did you mean 'held'?"),
        ({"when": {"held": "ford", "round": 2}}, "has both 'round' and 'held'"),
        ({"when": {"held": "ford", "count": 2}}, "'count' does not go with 'held'"),
        ({"when": {"held": "brige"}}, "objectives, item 1: unknown area 'brige'"),
        ({"when": {"gone": "Truck"}}, "Raiders has no unit 'Truck'. It has: Tank, Scout"),
        ({"when": {"gone": "any", "count": 3}}, "only 2 such units"),
        ({"side": 3}, "there is no side 3"),
        ({"then": {}}, "then: needs one of the keys"),
        ({"then": {"reinforcements": "any", "at": "ford"}}, "all of side 1 waits to arrive"),
    ],
)
def test_a_mistake_is_named(entry, cause):
    with pytest.raises(InputError) as error:
        bound({"when": {"round": 1}, "then": WIN} | entry)
    assert str(error.value).startswith("raid.toml: ")
    assert cause in str(error.value)


def test_each_side_aims_for_its_own_objectives_and_against_the_other_s():
    objectives = bound(
        {"side": 1, "name": "Get through", "when": {"gone": "Truck", "count": 2}, "then": WIN},
        {"when": {"held": "ford"}, "then": {"points": 1}},
    )
    fates = survey(gone=[0]).fates
    convoy, raiders = (aims_of(objectives, objectives.start(), fates, team) for team in (0, 1))
    assert [(aim.task, aim.units, aim.count) for aim in convoy] == [
        (Task.LEAVE, (1,), 1),
        (Task.HOLD, (1, 2), 1),
    ]
    assert [(aim.task, aim.units) for aim in raiders] == [(Task.DESTROY, (1,)), (Task.HOLD, (3, 4))]
    assert {unit: aim.task for unit, aim in errands(convoy, lambda unit, aim: unit).items()} == {
        1: Task.LEAVE,
        2: Task.HOLD,
    }
    assert goal(objectives, objectives.start(), 1) == "Gain 1 point when you hold the ford."
