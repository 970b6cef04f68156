"""A roster's way into a battle and out of it. See docs/games/frame-zero-campaign.md."""

from fractions import Fraction

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.content.references import Reference
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import seeded
from hardpoint.engine.events import read_event
from hardpoint.engine.referee import start
from hardpoint.games.frame_zero.play.events import AnyEvent
from hardpoint.games.frame_zero.play.model.systems import DIRECT
from hardpoint.games.frame_zero.scene.board import frame_notes
from hardpoint.games.frame_zero.scene.previews import preview
from hardpoint.games.frame_zero.tools.campaign.rules import FrameZeroCampaign
from hardpoint.games.frame_zero.tools.luck import luck
from hardpoint.games.frame_zero.tools.sheets.printer import CompanyPrinter
from hardpoint.games.frame_zero.tools.tracker import CompanyTracker
from hardpoint.games.frame_zero.veteran import estimate
from hardpoint.plugin.campaigns.designs import Fate, Fighter, Outcome
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.tracker import Players
from tests.frame_zero.helpers import BARE_FIELD, SOLDIER, Scripted

RULES = FrameZeroCampaign()
NAMES = ["Us", "Them"]
SHORT = {"movement": 1, "whites": 1, "rockets": 1}


def design(unit):
    return RULES.open_design(RULES.design(Reference(unit)))


def fighter(name, written, *edges, **damage):
    return Fighter(name, design({"name": "Model", "systems": written}), damage, "Mule", edges)


class Mission(Scripted):
    """The first side stands along y = 5 and opens. The second faces it from 6 units away."""

    def __init__(self, *forces, **more):
        sides = [
            {"name": name, "opens": y == 5, "frames": [{"at": [5 + 5 * n, y]} for n in range(3)]}
            for name, y in (("North", 5), ("South", 11))
        ]
        scenario = {"name": "Test", "battlefield": BARE_FIELD, "position": {"sides": sides}, **more}
        self.forces, self.rules = forces, RULES.set_up(RULES.terms(Reference(scenario)), forces, NAMES)
        super().__init__(Battle(start(self.rules, 1, recording=True)))

    def logged(self):
        return [read_event(AnyEvent, event) for event in self.battle.events(0)]

    def outcomes(self):
        return RULES.outcomes(self.rules, self.state, self.logged(), self.forces)


@pytest.mark.parametrize(
    ("edge", "values", "told"),
    [
        ("wary", [1, 1, 3, 3, 4, 6, 5], "blue 3 (2 + 1 Wary)"),
        ("sure-footed", [1, 1, 2, 4, 4, 6, 5], "green 4 (3 + 1 Sure-footed)"),
        ("marksman", [1, 1, 2, 3, 5, 6, 5], "red 5 (4 + 1 Marksman), red 6 and"),
        ("sharp-eyed", [1, 1, 2, 3, 4, 6, 6], "yellow 6 (5 + 1 Sharp-eyed)"),
    ],
)
def test_an_edge_adds_one_to_the_dice_of_its_colour(edge, values, told):
    game = Mission([fighter("Ace", SOLDIER, edge)], [fighter("Tin", "B")]).play("activate", frame=0)
    game.play("declare", 1, 1, 2, 3, 4, 6, 5, target=1, range="direct")
    assert [die["value"] for die in game.frame(0)["turn"]["dice"]] == values
    assert told in game.rules.narrate(game.logged()[-1]).working[0]
    assert sum(trial.got for trial in luck(game.state, game.logged())) == 22  # as they were rolled


def test_the_odds_count_both_pilots_edges():
    game = Mission([fighter("Ace", "Rd", "marksman")], [fighter("Tin", "B", "wary")]).play(
        "activate", frame=0
    )
    shot = next(one for one in game.battle.options(0) if one.to_json().get("range") == "direct")
    shown = preview(referee_of(game.battle).view(0), shot)

    def best(value, raised):
        """The chance that it is the best of two whites and so many raised dice."""
        at_most = [Fraction(n, 6) ** 2 * Fraction(n - (n < 6), 6) ** raised for n in (value - 1, value)]
        return at_most[1] - at_most[0]

    faces = range(1, 7)
    dice = sum(
        best(attack, 2) * best(guard, 1) * max(0, attack - guard) for attack in faces for guard in faces
    )
    assert sum(damage * chance for damage, chance in shown.chart.items()) == dice / 3
    assert [line.split(":")[0] for line in shown.lines if "+1" in line] == [
        "Marksman, for A1 Ace",
        "Wary, for B1 Tin",
    ]


def test_the_veteran_expects_more_only_where_an_edge_has_a_die():
    edges = ("marksman", "wary", "sure-footed")
    game = Mission([fighter("Ace", SOLDIER, *edges), fighter("Two", SOLDIER)], [fighter("Tin", "Rd", *edges)])
    ace, two, tin = game.state.frames
    sums = (lambda it: estimate.likely_attack(it, DIRECT, 0), estimate.likely_defense, estimate.likely_stride)
    assert [likely(ace) - likely(two) for likely in sums] == pytest.approx([0.5] * 3)
    assert estimate.likely_stride(tin) == 3.5


def test_carried_damage_shows_counts_in_the_bid_and_is_saved(tmp_path):
    game = Mission([fighter("Ace", f"{SOLDIER}R8rR8r", "wary", **SHORT)], [fighter("Tin", SOLDIER)])
    assert [game.frame(0)[key] for key in ("notation", "whites", "rockets")] == ["WBYRdRdR8r", 1, 1]
    assert game.scores() == [6, 4]  # with three systems against four
    told = [
        "Model, piloted by Mule.",
        "It came into the battle short of 1 movement system, 1 white die and 1 rocket.",
        "Wary: +1 to each blue die, up to its highest face.",
    ]
    assert frame_notes(game.state, game.state.frames[0])[1:4] == told
    assert f"A1 Ace: {' '.join(told)}" in CompanyPrinter().brief(referee_of(game.battle).view(None)).notes
    game.battle.save(tmp_path / "battle.json")
    loaded = hardpoint.load(tmp_path / "battle.json")
    assert (loaded.view(0), referee_of(loaded).rules.names) == (game.battle.view(0), NAMES)
    assert game.outcomes()[0] == [Outcome(Fate.SURVIVED, SHORT)]


def shooting(game, target, *faces):
    """Frame 0, whose one system is a direct weapon, rolls a damage die for each of `faces`."""
    game.stand(target, 6 - len(faces)).begin(0, 1, 1, 6, 1, target=target, range="direct")
    return game.play("attack", *faces, die=2)


def test_twins_keep_their_own_damage_and_the_kill_goes_to_the_firer():
    twins = [fighter("Castor", "2B", defense=2), fighter("Pollux", "2B", defense=1)]
    assert shooting(Mission([fighter("Ace", "Rd")], twins), 1, 6, 6).outcomes() == [
        [Outcome(Fate.SURVIVED, {}, 1)],
        [Outcome(Fate.DISABLED, {"defense": 2, "whites": 2}), Outcome(Fate.SURVIVED, {"defense": 1})],
    ]


def test_a_frame_that_is_knocked_out_on_the_exit_has_not_escaped():
    away = [{"side": 2, "when": {"gone": "any"}, "then": {"win": True}}]
    runners = [fighter("Late", "B", defense=1, whites=1), fighter("Lucky", "B")]
    way_out = {"exit": {"at": [8, 11], "length": 12, "width": 2}}
    game = shooting(
        Mission([fighter("Ace", "Rd")], runners, areas=way_out, objectives=away).stand(2, 1), 1, 6
    )
    while game.battle.waiting:
        game.battle.play(game.seat, game.battle.options(game.seat)[-1])
    assert [outcome.fate for outcome in game.outcomes()[1]] == [Fate.DISABLED, Fate.ESCAPED]


def test_only_a_standing_frames_white_die_is_mended_in_the_field():
    soldier, wreck = design({"loadout": "soldier", "rockets": 1}), {"whites": 2, "direct": 1}
    assert RULES.field_repairs([(soldier, SHORT), (soldier, wreck)]) == [{"movement": 1, "rockets": 1}, wreck]


def test_a_frame_is_priced_by_its_parts():
    tank = design({"loadout": "tank", "rockets": 2})
    assert (tank.cost, tank.value({"direct": 1, "rockets": 2})) == (44, 33)
    assert [(part.key, part.most, part.price) for part in tank.parts] == [
        ("whites", 2, 3), ("direct", 2, 3.5), ("defense", 2, 3.5), ("rockets", 2, 1),
    ]  # fmt: skip


def test_a_frame_needs_a_white_die_and_one_of_its_systems_to_fight():
    damages = [{"direct": 2, "defense": 1, "whites": 1}, {"direct": 2, "defense": 2}, {"whites": 2}]
    assert list(map(design("tank").unfit, damages)) == ["", "no systems", "no white dice"]
    assert not design({"name": "Bare"}).unfit({})


def test_the_designer_takes_a_rosters_frame_by_itself():
    soldier = design("soldier")
    assert design(soldier.file).file == soldier.file
    assert not find_game("frame-zero").check(soldier.file, {}).problems
    assert not soldier.refuses_refit(design("brawler"))
    assert "split-range" in soldier.refuses_refit(design({"systems": ["hand-to-hand/direct"]}))


@pytest.mark.parametrize(
    ("unit", "cause"),
    [
        ("solder", "soldier"),
        ("line-company", "one frame at a time"),
        ({"systems": "3B"}, "the most of one type is 2"),
        ({"rockets": 4}, "at most 3"),
    ],
)
def test_what_is_no_frame_is_refused(unit, cause):
    with pytest.raises(InputError, match=cause):
        design(unit)


def test_a_stock_position_takes_any_frames_in_its_places():
    terms, frames = RULES.terms(Reference("courier")), [fighter(name, "B") for name in "PQRS"]
    rules = RULES.set_up(terms, [frames[:2], frames[2:]], NAMES)
    assert rules.terms.position.frames == [(14, 2), (11, 4), (9, 19), (19, 19)]
    assert rules.terms.stakes.objectives.listed[1].when.units == (0,)  # the Courier's place
    assert RULES.bars(terms, 0, design({"systems": ["environmental"]})) == "no environmental systems"
    with pytest.raises(InputError, match="takes 1 to 2 frames of Them, not 3"):
        RULES.set_up(terms, [frames[:1], frames[1:]], NAMES)


def test_the_tracker_begins_with_the_damage_and_ends_as_the_battle_would():
    forces = [fighter("Ace", "Rd")], [fighter("Castor", "2B", defense=2), fighter("Pollux", "2B", defense=1)]
    game = Mission(*forces, objectives=[{"side": 2, "when": {"round": 1}, "then": {"win": True}}])
    setup, dump = RULES.tracker(game.rules, forces)
    for label in ("Make the bid", "Lose a white die", "Lose a white die", "End the round"):
        tracked = CompanyTracker().open(setup, dump)
        page = tracked.page()
        acts = [*page.table.acts, *page.sections[1].entries[1].acts]
        next(act for act in acts if act.label == label).run(Players(seeded(1, "test"), [1, 1]))
        dump = tracked.dump()
    assert dump["state"]["round"] == 2  # objectives are left to the players
    assert RULES.tracked(tracked, forces)[1] == shooting(game, 1, 6, 6).outcomes()[1]
