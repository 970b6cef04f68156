"""What a campaign carries into a battle, and out of it."""

import json

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.content.references import Reference
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.referee import start
from hardpoint.games.car_combat.game import CarCombat
from hardpoint.games.car_combat.play.decks.cards import FRONT
from hardpoint.games.car_combat.play.decks.vehicle import Out
from hardpoint.games.car_combat.scene.panels import car_panel
from hardpoint.games.car_combat.scene.previews import preview
from hardpoint.games.car_combat.tools.campaign.rules import CarCampaign
from hardpoint.games.car_combat.tools.tracker import DeckTracker
from hardpoint.games.car_combat.tracker import with_dice
from hardpoint.games.car_combat.veteran.fighter import Fighter as Sized
from hardpoint.plugin.campaigns.designs import Fate, Fighter
from hardpoint.plugin.request import Request
from hardpoint.scene.paper.page import PAPERS
from hardpoint.sheets.pdf import as_pdf
from tests.car_combat.helpers import ARMOR, NO, NOTHING, YES, Script, Table
from tests.sheets.reading import read, squeezed

CAMPAIGN = CarCampaign()
SIDES = ["Us", "Them"]
BATTERED = {
    "front armor": 3, "front reactive": 2, "center bodywork": 4, "Machinegun: destroyed": 1,
    "Autocannon: damaged mount": 1, "Gunner: destroyed": 1, "radiator leak": 1, "oil leaks": 1,
}  # fmt: skip


def design(unit):
    return CAMPAIGN.open_design(json.loads(json.dumps(CAMPAIGN.design(Reference(unit)))))


JACKAL = design("jackal")


class Duel(Table):
    """Two Jackals, nose to nose and so far `apart`."""

    def __init__(self, apart=20, *, damage=(), edges=(), their_edges=(), **scenario):
        starts = [{"x": 100, "y": 100}, {"x": 100 + apart, "y": 100, "heading": 180}]
        ground = {"name": "Test", "width": 200, "height": 200, "start_speed": 0, "starts": starts, **scenario}
        self.forces = [
            [Fighter("Ours", JACKAL, dict(damage), "Ace", edges)],
            [Fighter("Theirs", JACKAL, edges=their_edges)],
        ]
        self.seat_at(CAMPAIGN.set_up(CAMPAIGN.terms(Reference(ground)), self.forces, SIDES))

    def read(self):
        return [self.rules.read_event({**it.data, "kind": it.kind}) for it in self.flow.events]

    def outcomes(self):
        found = CAMPAIGN.outcomes(self.rules, self.state, self.read(), self.forces)
        return [outcome for side in found for outcome in side]

    def working(self):
        return [line for it in self.read() for line in self.rules.narrate(it).working]

    def view(self):
        return self.rules.view(self.state, 0, self.referee.decision)

    def preview(self, label):
        return preview(self.view(), next(it for it in self.options() if label in it.label())).lines


def test_eagle_eye_reaches_5_cm_further():
    assert not Duel(44).can_use("Autocannon")
    duel = Duel(44, edges=["eagle-eye"])
    assert duel.can_use("Autocannon")
    assert not duel.can_use("Machinegun")
    assert "Range 44 of 45 (40 + 5 for Eagle Eye) cm." in duel.preview("Autocannon")
    assert Sized(duel.state, duel.car).volley(FRONT, 44.0, 5) == 3
    duel.fire("Autocannon", *[NOTHING] * 4)
    assert "Range 44 cm of 45 (40 + 5 for Eagle Eye)." in duel.working()


def test_wheelman_has_2_more_grip():
    plain, duel = Duel(80), Duel(80, edges=["wheelman"])
    assert not plain.drive(12, 90, 3, 1, YES).events("control")[0]["holds"]
    assert "Speed 12 + turn 6 against grip 16 (14 + 2 for Wheelman): roll 3 or more." in (
        duel.steer(12).preview("90° right")
    )
    assert duel.drive(12, 90, 3).events("control")[0]["holds"]
    assert "Speed 12 + turn 6 − grip 16 (14 + 2 for Wheelman) = 2." in duel.working()


def test_lead_foot_accelerates_by_1_more():
    duel = Duel(edges=["lead-foot"])
    assert (max(Duel().speeds(0)), max(duel.speeds(0))) == (4 + 3, 5 + 3)  # with the nitro
    duel.play({"type": "speed", "speed": 5})
    assert duel.ammo("Nitro") == 3
    assert "Acceleration 5 (4 + 1 for Lead Foot), before any damage." in duel.working()


@pytest.mark.parametrize(("whose", "ours", "theirs"), [("edges", 0, 1), ("their_edges", 1, 0)])
def test_a_brawler_takes_1_less_from_a_collision(whose, ours, theirs):
    duel = Duel(12, **{whose: ["brawler"]}).drive(5, 0, NOTHING)
    assert (len(duel.hits(0)), len(duel.hits(1))) == (ours, theirs)
    assert f"{'Theirs' if ours else 'Ours'} takes 1 less for Brawler." in duel.working()


def test_damage_comes_in_as_cards_and_faults_and_is_not_scored_again():
    duel = Duel(damage=BATTERED, edges=["wheelman"])
    front = duel.deck("front")
    assert (front.count(ARMOR), front.count("Oil leak"), duel.deck("center").count(NOTHING)) == (2, 1, 7)
    assert not {"Machinegun", "Reactive armor", "Gunner"} & {*front, *duel.deck("center")}
    assert (duel.wrong_with("Autocannon"), duel.ammo("Machinegun")) == (["damaged mount"], 0)
    assert duel.deck("front", seat=1).count(ARMOR) == 5
    panel = car_panel(duel.view(), duel.car)
    assert (panel.title, panel.subtitle) == ("Ours", "Ace's Jackal, condition 100%")
    assert "Wheelman" in [stat.value for stat in panel.stats]
    assert [outcome.damage for outcome in duel.outcomes()] == [BATTERED, {}]


def test_the_record_sheet_shows_the_damage_and_the_driver():
    rules = Duel(damage=BATTERED, edges=["wheelman"]).rules
    sheets = read(as_pdf(list(CAMPAIGN.sheets(rules, 0, PAPERS["a4"])), "Sheets"))
    text = "".join(word for sheet in sheets for word, _ in sheet.words)
    for words in ["Ours", "Driver: Ace", "Wheelman:", "Radiator leak", "damaged mount", "Armor plate ×2"]:
        assert squeezed(words) in squeezed(text)
    assert "Theirs" not in text


def test_what_damage_is_worth_and_what_it_costs_to_mend():
    lost = 3 + 2 * 3 + 4 + 8 + 7 + 6 + 6 + 2
    assert JACKAL.value(BATTERED) == pytest.approx(100 - lost)
    assert sum(part.price * BATTERED.get(part.key, 0) for part in JACKAL.parts) == pytest.approx(lost / 2)


def test_the_crew_puts_right_what_needs_no_garage():
    duel = Duel().hit("front", "Machinegun", 1).hit("center", "Gunner", NO).hit("center", "Driver", NO)
    duel.hit("rear", "Fuel tank", 5).hit("left", "Blow-through", 1, NOTHING).hit("rear", "Mine", 3)
    duel.fire("Autocannon", YES, *[NOTHING] * 4)
    ours, theirs = duel.outcomes()
    assert ours.damage == {"center bodywork": 1, "Mine: destroyed": 1}
    assert theirs.damage == {"front bodywork": 4}


def test_a_wrecked_gun_keeps_the_bent_mount_that_it_came_with():
    duel = Duel(damage={"Machinegun: damaged mount": 1}).hit("front", "Machinegun", 3)
    assert duel.outcomes()[0].damage == {"Machinegun: destroyed": 1, "Machinegun: damaged mount": 1}


def test_a_car_whose_crew_is_shot_is_disabled_and_counts_for_the_firer():
    duel = Duel().keep_only("front", seat=1).hit("center", "Gunner", YES, seat=1)
    duel.fire("Machinegun", "Driver", NOTHING, NOTHING, YES)
    assert [(it.fate, it.kills) for it in duel.outcomes()] == [(Fate.SURVIVED, 1), (Fate.DISABLED, 0)]


def test_a_car_that_ends_the_turn_in_the_exit_escapes_unless_it_is_gutted():
    leaving = {
        "areas": {"exit": {"at": [100, 100], "length": 10}},
        "objectives": [{"side": 1, "when": {"gone": 1}, "then": {"points": 5}}],
    }
    assert Duel(**leaving).keep_books().outcomes()[0].fate is Fate.ESCAPED
    duel = Duel(**leaving).keep_only("center").hit("center").keep_books()
    assert duel.car.out is Out.GUTTED
    assert [(it.fate, it.kills) for it in duel.outcomes()] == [(Fate.DESTROYED, 0), (Fate.SURVIVED, 0)]


def test_what_makes_a_car_unfit():
    assert JACKAL.unfit(BATTERED) == ""
    assert Duel().hit("front", "Engine", 6).outcomes()[0].damage == {"engine destroyed": 1}
    assert JACKAL.unfit({"engine destroyed": 1, "undrivable": 1}) == "no engine and no steering"
    assert JACKAL.unfit({"Machinegun: destroyed": 1, "Autocannon: destroyed": 1}) == "no gun"
    assert design("warden").unfit({"Turret: destroyed": 1}) == "no turret for its gun"


def test_a_refit_keeps_the_chassis_and_is_priced_by_its_parts():
    bigger = design({**JACKAL.file, "front": ["Cannon", "Machinegun"]})
    assert (bigger.cost, JACKAL.refuses_refit(bigger)) == (104, "")
    assert "Sedan" in JACKAL.refuses_refit(design("duelist"))
    with pytest.raises(InputError, match="Overloaded"):
        design({**JACKAL.file, "front": ["Cannon"] * 4})


def test_twins_stay_apart_through_a_saved_battle(tmp_path):
    stored = CAMPAIGN.design(Reference("jackal"))
    next(part for part in stored["parts"] if part["name"] == "Autocannon")["damage"] = 5
    ours = [Fighter("One", JACKAL, BATTERED, "Ace", ["brawler"])]
    forces = [
        ours,
        [Fighter("Two", CAMPAIGN.open_design(stored)), Fighter("Three", JACKAL, {"rear armor": 1})],
    ]
    rules = CAMPAIGN.set_up(CAMPAIGN.terms(Reference("hit")), forces, SIDES)
    assert (rules.names, rules.teams) == (["One", "Two", "Three"], [0, 1, 1])
    battle = Battle(start(rules, 1, True))
    fresh = CAMPAIGN.outcomes(rules, referee_of(battle).state, [], forces)
    assert [[it.damage for it in side] for side in fresh] == [[BATTERED], [{}, {"rear armor": 1}]]
    assert fresh[1][1].fate is Fate.SURVIVED  # it is yet to arrive
    for _ in range(30):
        battle.play(battle.waiting[0], battle.options(battle.waiting[0])[0])
    battle.save(tmp_path / "battle.json")
    loaded = hardpoint.load(tmp_path / "battle.json")
    assert (loaded.view(0), loaded.events(0)) == (battle.view(0), battle.events(0))
    assert [it.layout.guns[0].damage for it in referee_of(loaded).rules.mission.designs] == [3, 5, 3]


def test_an_ordinary_set_up_has_no_entrants_and_a_faulty_entrant_is_refused():
    assert "entrants" not in CarCombat().prepare(Request()).setup_json()
    for key, value, message in [
        ("damage", {"front armor": 6}, "front armor: must be from 0 to 5, not 6"),
        ("damage", {"wings": 1}, "wings"),
        ("edges", ["psychic"], "psychic"),
        ("parts", [], "Armor plate"),
    ]:
        setup = Duel().rules.setup_json()
        setup["entrants"][0][key] = value
        with pytest.raises(InputError, match=message):
            CarCombat().reopen(setup)


def test_a_scenario_takes_as_many_cars_as_it_has_starts_and_room_for():
    cramped = CAMPAIGN.terms(Reference({"name": "Cramped", "starts": [{"x": 5, "y": 9}, {"x": 60, "y": 9}]}))
    assert (CAMPAIGN.bars(cramped, 0, JACKAL), CAMPAIGN.bars(cramped, 0, design("mammoth"))) == (
        "",
        "too big for the starting places",
    )
    with pytest.raises(InputError, match="side 2 takes 1 vehicle, not 2"):
        CAMPAIGN.set_up(
            cramped, [[Fighter("A", JACKAL)], [Fighter("B", JACKAL), Fighter("C", JACKAL)]], SIDES
        )


def test_the_tracker_gives_what_the_same_cards_give_in_a_battle():
    duel = Duel(damage=BATTERED)
    garage = DeckTracker().open(*json.loads(json.dumps(CAMPAIGN.tracker(duel.rules, duel.forces))))
    for seat, facing, *dice in [
        (0, "front", "Steering", 2),
        (0, "left", ARMOR),
        (1, "center", "Gunner", YES),
        (1, "center", "Driver", YES),
    ]:
        duel.hit(facing, *dice, seat=seat)
        name = duel.rules.names[seat]
        with_dice(garage._vehicles[name], Script(dice), name).hit(facing, 1)
    tracked = [outcome for side in CAMPAIGN.tracked(garage, duel.forces) for outcome in side]
    assert tracked == duel.outcomes()
    assert tracked[0].damage == {**BATTERED, "no special maneuvers": 1, "left armor": 1}
    assert tracked[1].fate is Fate.DISABLED
