"""A roster's way into a battle and out of it. See docs/games/fire-and-steel-campaign.md."""

from copy import deepcopy

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.content.references import Reference
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.events import read_event
from hardpoint.engine.referee import start
from hardpoint.games.fire_and_steel.play.events import AnyEvent
from hardpoint.games.fire_and_steel.scene.board import notes
from hardpoint.games.fire_and_steel.scene.previews import preview
from hardpoint.games.fire_and_steel.tools.campaign.rules import FireAndSteelCampaign
from hardpoint.games.fire_and_steel.tools.sheets.printer import CounterPrinter
from hardpoint.games.fire_and_steel.veteran.estimates import duel
from hardpoint.plugin.campaigns.designs import Fate, Fighter, Outcome
from tests.fire_and_steel.helpers import PASS, Table, counter, scenario

RULES = FireAndSteelCampaign()
OPEN = {"silhouette": 0, "armor": 0}  # every Hit does Damage, with no roll


def design(unit):
    return RULES.open_design(RULES.design(Reference(unit)))


def fighter(name, unit, lost=0, *edges):
    return Fighter(name, design(unit), {"steps": lost} if lost else {}, "Kettle", edges)


class Mission(Table):
    """`a` and `b` list each side's fighters as (hex, fighter)."""

    def __init__(self, a, b, **terms):
        self.forces = [[one for _, one in side] for side in (a, b)]
        posts = [[(hex, counter()) for hex, _ in side] for side in (a, b)]
        rules = RULES.set_up(RULES.terms(Reference(scenario(*posts, **terms))), self.forces, ["Us", "Them"])
        self.battle = Battle(start(rules, 1, True))
        self.referee = referee_of(self.battle)
        self.play({"type": "order", "first": True})

    def logged(self, kind):
        return [read_event(AnyEvent, event) for event in self.events(kind)]

    def working(self, kind):
        return self.referee.rules.narrate(self.logged(kind)[-1]).working

    def previewed(self, kind):
        action = next(one for one in self.battle.options(self.seat) if one.to_json()["type"] == kind)
        return preview(self.referee.view(self.seat), action).lines

    def outcomes(self):
        events = [read_event(AnyEvent, event) for event in self.battle.events(0)]
        return RULES.outcomes(self.referee.rules, self.referee.state, events, self.forces)


def aiming(firer, *targets):
    mission = Mission([("0101", firer)], [("0103", target) for target in targets])
    mission.skip_to("ChooseTarget")
    return mission


def test_a_marksman_hits_with_a_roll_that_would_miss():
    mission = aiming(
        fighter("Ace", counter(laser=4, melee=3), 0, "marksman"), fighter("Tin", counter(**OPEN))
    )
    assert mission.unit("A1")["to_hit"] == {"melee": 3, "web": 0, "laser": 5, "missile": 0}
    assert "4 Laser + 1 Marksman = 5" in mission.previewed("fire")
    firer, target = mission.referee.state.units
    # One Hit or more on 4 faces, two in 6 of 36 ways, three in 4 of 216, and four in 1 of 1296.
    assert duel(firer, target).volley(2, 0) == pytest.approx(4 / 6 + 6 / 36 + 4 / 216 + 1 / 1296)
    mission.fire("A1", "laser", "B1", 4)
    assert mission.working("shot")[1:] == ["4 To Hit + 1 Marksman = 5.", "Needs under 5. Rolls 4: Hit."]


@pytest.mark.parametrize(("lost", "line"), [(0, "+ 1 Marksman = 5."), (1, "+ 1 Marksman + 1 Stubborn = 6.")])
def test_a_stubborn_commander_shoots_better_once_damaged(lost, line):
    mission = aiming(
        fighter("Ace", counter(laser=4), lost, "stubborn", "marksman"), fighter("Tin", counter())
    )
    mission.fire("A1", "laser", "B1", 6)
    assert mission.working("shot")[1] == f"4 To Hit {line}"


@pytest.mark.parametrize(
    ("lost", "printed", "line"),
    [
        (0, 3, "3 Silhouette. Rolls 3: evaded."),
        (1, 2, "2 Silhouette + 1 Survivor = 3. Rolls 3: evaded."),
        (1, 5, "5 Silhouette. Rolls 3: evaded."),
    ],
)
def test_a_survivor_is_harder_to_strike_on_its_last_step(lost, printed, line):
    target = fighter("Tin", counter(silhouette=printed), lost, "survivor")
    mission = aiming(fighter("Ace", counter(laser=2)), target)
    assert any("Survivor" in one for one in mission.previewed("fire")) == ("Survivor" in line)
    mission.fire("A1", "laser", "B1", 1, 3)
    assert mission.working("silhouette") == [line]


def test_a_pathfinder_goes_one_hex_further():
    scouts = [
        ("0101", fighter("Ace", counter(speed=3), 0, "pathfinder")),
        ("0101", fighter("Two", counter(speed=3))),
    ]
    mission = Mission(scouts, [("1209", fighter("Tin", counter()))])
    assert "0105" in mission.reach("A1") - mission.reach("A2")
    assert "3 Speed + 1 Pathfinder = 4" in mission.previewed("move")
    mission.move("A1", "0105")
    assert mission.working("move")[0] == "3 Speed + 1 Pathfinder = 4."


def test_carried_damage_shows_scores_nothing_and_is_saved(tmp_path):
    mission = Mission(
        [("0101", fighter("Biscuit", "bulldog", 1, "pathfinder"))], [("1209", fighter("Tin", "truck"))]
    )
    state, view = mission.referee.state, mission.referee.view(None)
    assert (mission.unit("A1")["to_hit"]["laser"], mission.unit("A1")["armor"], state.points) == (
        6,
        3,
        [0, 0],
    )
    told = ["Bulldog Tank, commanded by Kettle", "Came into the battle 1 step short", "Pathfinder: +1 Speed"]
    assert notes(state, state.units[0])[-3:] == told
    assert f"Biscuit A1: {'. '.join(told)}." in CounterPrinter().brief(view).notes
    mission.battle.save(tmp_path / "battle.json")
    loaded = hardpoint.load(tmp_path / "battle.json")
    assert (loaded.view(0), referee_of(loaded).rules.names) == (mission.battle.view(0), ["Us", "Them"])


def test_twins_keep_their_own_damage_and_the_kill_goes_to_the_firer():
    twin = counter(steps=3, **OPEN)
    mission = aiming(fighter("Ace", counter(laser=2)), fighter("Castor", twin, 1), fighter("Pollux", twin, 2))
    mission.fire("A1", "laser", "B2", 1)
    assert mission.outcomes() == [
        [Outcome(Fate.SURVIVED, {}, 1)],
        [Outcome(Fate.SURVIVED, {"steps": 1}), Outcome(Fate.DISABLED, {"steps": 3})],
    ]


@pytest.mark.parametrize(
    ("unit", "fate"),
    [
        (counter("B", **OPEN), Fate.DISABLED),
        (counter("H", **OPEN), Fate.DISABLED),
        (counter("A", battleframe=True, speed=0, **OPEN), Fate.DISABLED),
        (counter("A", speed=0, **OPEN), Fate.DESTROYED),
        (counter("I", **OPEN), Fate.DESTROYED),
    ],
)
def test_what_is_left_of_a_unit_that_loses_its_last_step(unit, fate):
    mission = aiming(fighter("Ace", counter(laser=2)), fighter("Tin", unit, 1))
    mission.fire("A1", "laser", "B1", 1)
    assert mission.outcomes()[1] == [Outcome(fate, {"steps": 2})]


def test_a_death_web_on_a_battleframe_is_not_carried_home():
    mission = aiming(fighter("Ace", counter(web=2)), fighter("Tin", counter("B", **OPEN), 1))
    mission.fire("A1", "web", "B1", 1)
    assert not mission.unit("B1")["can_act"]
    assert mission.outcomes()[1] == [Outcome(Fate.SURVIVED, {"steps": 1})]


def test_a_unit_that_is_knocked_out_on_the_exit_has_not_escaped():
    away = [{"side": 2, "when": {"gone": "any"}, "then": {"win": True}}]
    runners = [("0103", fighter(name, counter(**OPEN), 1)) for name in ("Late", "Lucky")]
    mission = Mission(
        [("0101", fighter("Ace", counter(laser=2)))], runners, areas={"exit": "0103"}, objectives=away
    )
    mission.play(PASS)
    mission.skip_to("ChooseTarget")
    mission.fire("A1", "laser", "B1", 1)
    assert mission.outcomes()[1] == [
        Outcome(Fate.DISABLED, {"steps": 2}),
        Outcome(Fate.ESCAPED, {"steps": 1}),
    ]


def test_only_foot_soldiers_who_are_still_a_unit_get_a_step_back():
    force = [("rifles", 1), ("grenadiers", 1), ("grenadiers", 2), ("bulldog", 1)]
    left = RULES.field_repairs([(design(unit), {"steps": lost}) for unit, lost in force])
    assert left == [{}, {}, {"steps": 2}, {"steps": 1}]


def test_a_step_costs_half_of_what_it_is_worth():
    tiger = design("tiger")  # cost 45, in three steps
    assert (tiger.value({"steps": 1}), tiger.parts[0].price) == (31.5, 6.75)
    assert [bool(tiger.unfit({"steps": lost})) for lost in (2, 3)] == [False, True]


@pytest.mark.parametrize(
    ("change", "cost", "refusal"),
    [
        ({"laser": 9}, 20, ""),  # 18 * 1.1 = 19.8
        ({"laser": 9}, 19, "at least 20"),
        ({"laser": 9, "speed": 1}, 18, "at least 20"),
        ({"armor": 5, "red": ["laser"]}, 29, "at least 30"),  # 18 * 1.25 * 1.3 = 29.25
        ({"armor": 6}, 999, "past 5"),
        ({}, 1, "at least 18"),
    ],
)
def test_a_refit_must_pay_for_each_rating_that_it_raises(change, cost, refusal):
    bulldog = design("bulldog")
    file = deepcopy(bulldog.file) | {"cost": cost}
    file["modes"][0]["steps"][0] |= change
    said = bulldog.refuses_refit(design(file))
    assert refusal in said
    assert bool(said) == bool(refusal)


def test_a_refit_keeps_the_kind_of_machine():
    assert "number of steps" in design("bulldog").refuses_refit(design("medved"))


def test_a_mission_cannot_count_on_a_particular_design():
    with pytest.raises(InputError, match="has no unit 'Buran Launcher'"):
        RULES.terms(Reference("raid"))
