"""What a campaign carries into a Mission, and out of it."""

import json

import pytest

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.bots.driver import play_out
from hardpoint.content.references import Reference
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.referee import start
from hardpoint.games.battlechrome.scene.part import TABLE
from hardpoint.games.battlechrome.tools.campaign.rules import BattleChromeCampaign
from hardpoint.games.battlechrome.tools.sheets.printer import CardPrinter
from hardpoint.games.battlechrome.veteran.estimate import guns_of
from hardpoint.plugin.campaigns.designs import Fate, Fighter, Outcome

from .helpers import GAME, Bench, add_cards, unit

CAMPAIGN = BattleChromeCampaign()
SHIELD, CANNON, MELEE = "system:Shield M", "system:Cannon H", "system:Melee Weapon H"
ARMOR = "system:Bi-Phase Armor"
STRIPPED = {SHIELD: 2, CANNON: 1, MELEE: 1, ARMOR: 1}  # a Phantom with nothing left


def design(source):
    return CAMPAIGN.open_design(json.loads(json.dumps(CAMPAIGN.design(Reference(source)))))


def phantom(name, damage=None, *edges):
    return Fighter(name, design("phantom"), damage or {}, f"{name}'s pilot", edges)


def begun(forces, scenario=None, seed=1):
    terms = CAMPAIGN.terms(Reference(scenario or {"name": "Test", "defender": 1}))
    return Battle(start(CAMPAIGN.set_up(terms, forces, ["Ours", "Theirs"]), seed, recording=True))


def outcomes(battle, forces):
    referee = referee_of(battle)
    events = [referee.rules.read_event(event) for event in battle.events(None)]
    return CAMPAIGN.outcomes(referee.rules, referee.state, events, forces)


def add_pack(data_folder, **content):
    folder = data_folder / "content" / GAME
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "pack.json").write_text(json.dumps(content), encoding="utf-8")


@pytest.mark.parametrize(
    ("ours", "theirs", "terms"),
    [
        ([], [], []),
        (["marksman"], [], [["Marksman", 1]]),
        ([], ["elusive"], [["Elusive", -1]]),
        (["elusive"], ["marksman"], []),
    ],
)
def test_an_edge_counts_once_in_the_roll_the_preview_and_the_veterans_sums(ours, theirs, terms):
    needs = 5 + sum(amount for _, amount in terms)
    bench = Bench(battle=begun([[phantom("A", {}, *ours)], [phantom("B", {}, *theirs)]]))
    bench.ready().end_turn()
    bench.ready(["Cannon H"])
    shot = next(it for it in bench.battle.options(0) if it.to_json().get("weapon") == "Cannon H")
    shown = " ".join(TABLE.preview(bench.referee.view(0), shot).lines)
    assert [edge for edge in ("Marksman", "Elusive") if edge in shown] == [name for name, _ in terms]
    assert guns_of(bench.frame(0), bench.frame(1))[0].needs == needs
    bench.attack("Cannon H", [needs + 1])
    roll = bench.last("roll")
    assert (roll["to_hit"], roll["through"]) == ([["Accuracy", 5], *terms], [])


def test_a_leadfoot_moves_two_cards():
    bench = Bench(battle=begun([[phantom("A", {}, "leadfoot")], [phantom("B")]]), at=(0, 5))
    assert bench.offered("move", "place") == [0, 1, 2]
    bench.move(2)
    assert bench.last("move")["speed"] == [["Speed", 1], ["Leadfoot", 1]]
    assert bench.offered("move", "place") == [5, 4]


def test_missing_systems_are_shown_but_neither_work_nor_score():
    forces = [[phantom("A")], [phantom("B", {ARMOR: 1, SHIELD: 1}, "elusive")]]
    bench = Bench(battle=begun(forces)).ready(["Cannon H"])
    panel = TABLE.scene(bench.referee.view(0), []).panels[1]
    assert [card.name for card in panel.rows[-1].cards] == ["Bi-Phase Armor", "Shield M"]
    assert "B's pilot" in panel.subtitle
    assert [stat.label for stat in panel.stats].count("Elusive") == 1
    assert CardPrinter().brief(bench.referee.view(None)).notes[1] == (
        "B, flown by B's pilot. Elusive: −1 Silhouette. Leave out its lost Bi-Phase Armor and Shield M."
    )
    assert bench.battle.view(0)["points"][0] == 1  # the card on which it stands
    bench.attack("Cannon H", [4])
    assert bench.last("roll")["through"] == [3]
    assert bench.battle.view(0)["points"][0] == 1 + 3
    assert outcomes(bench.battle, forces) == [
        [Outcome(Fate.SURVIVED, {})],
        [Outcome(Fate.SURVIVED, STRIPPED)],
    ]


@pytest.mark.parametrize(("bonus", "fate"), [("accuracy", Fate.DISABLED), ("damage", Fate.DESTROYED)])
def test_a_last_hit_of_integrity_plus_two_leaves_nothing_to_mend(bonus, fate):
    forces = [[phantom("A"), phantom("Twin")], [phantom("B", STRIPPED), phantom("C")]]
    ground = dict.fromkeys(range(6), "Relay Station")  # a real card, so that the checkpoint can be read
    bench = Bench(battle=begun(forces), at=(0, 2, 2, 5), terrain=ground).ready([], ["Melee Weapon H"])
    bench.pass_until("ChooseAttack")
    bench.attack("Melee Weapon H", target=2)
    bench.do("point-blank", [1], bonus=bonus)
    whole = Outcome(Fate.SURVIVED, {})
    assert outcomes(bench.battle, forces) == [
        [whole, Outcome(Fate.SURVIVED, {}, kills=1)],
        [Outcome(fate, {**STRIPPED, "frame": 1}), whole],
    ]
    restored = bench.referee.rules.restore(bench.referee.rules.dump(bench.state))
    assert CAMPAIGN.outcomes(bench.referee.rules, restored, [], forces)[1][0].fate is fate


def test_a_frame_escapes_or_waits_with_the_damage_that_it_had():
    late = {"side": 2, "when": {"round": 9}, "then": {"reinforcements": [2], "at": "Marsh"}}
    forces = [[phantom("A", {SHIELD: 1})], [phantom("B"), phantom("C", {CANNON: 1})]]
    battle = begun(forces, {"name": "Test", "defender": 1, "objectives": [late]})
    while not battle.result:
        seat = battle.waiting[0]
        escapes = [it for it in battle.options(seat) if seat == 0 and it.to_json()["type"] == "escape"]
        battle.play(seat, (escapes or battle.options(seat))[0])
    assert outcomes(battle, forces) == [
        [Outcome(Fate.ESCAPED, {SHIELD: 1})],
        [Outcome(Fate.SURVIVED, {}), Outcome(Fate.SURVIVED, {CANNON: 1})],
    ]


@pytest.mark.filterwarnings("error")
def test_an_opening_seats_any_forces_and_its_record_opens_again(tmp_path):
    forces = [[phantom("A", {SHIELD: 1}, "marksman"), phantom("B")], [phantom("C", {}, "leadfoot")]]
    battle = begun(forces, "uplink")
    frames = battle.view(None)["frames"]
    assert [(it["start"], it["hand_size"]) for it in frames] == [(0, 2), (0, 6), (4, 2)]
    play_out(battle, [hardpoint.bot("veteran", seat) for seat in range(3)])
    battle.save(tmp_path / "record.json")
    loaded = hardpoint.load(tmp_path / "record.json")
    assert loaded.events(None) == battle.events(None)
    assert outcomes(loaded, forces) == outcomes(battle, forces)


def test_prices_are_the_books_and_a_repair_costs_half():
    frame = design("dragoon")  # a Frame of 6, whose Agility is half of that
    assert {part.label: (part.worth, part.price) for part in frame.parts} == {
        "Medium Sprite NT Frame": (6, 3),
        "Death Web M": (3, 1.5),
        "Melee Weapon M": (1, 0.5),
        "Shield M": (1, 0.5),
        "Bi-Phase Armor": (8, 4),
        "Agility": (3, 1.5),
    }
    assert (frame.cost, frame.value({ARMOR: 1})) == (22, 14)
    assert [frame.salvage({}, fate) for fate in (Fate.DISABLED, Fate.DESTROYED)] == [5.5, 4]


def test_a_frame_needs_a_weapon_that_it_can_use():
    assert design("phantom").unfit({CANNON: 1}) == ""
    assert design("phantom").unfit({"frame": 1}) == "a wrecked Frame"
    assert design("dragoon").unfit({"system:Melee Weapon M": 1}) == "no weapon that does Damage"
    assert design("barbarian").unfit({"system:Reinforced Frame": 1}) == "no weapon that does Damage"
    assert design(unit("Shield")).unfit({}) == ""


def test_a_refit_keeps_the_frame():
    old = design(unit("Cannon H"))
    assert old.refuses_refit(design({**old.file, "systems": ["Laser"]})) == ""
    assert "must stay a Medium Normal" in old.refuses_refit(design(unit("Cannon H", frame="Large")))


def test_two_stored_cards_of_one_name_stay_apart(data_folder):
    stock = design(unit("Cannon H"))
    gun = {"kind": "cannon", "ranges": [2], "accuracy": 7, "damage": 1}
    add_pack(
        data_folder, systems=[{"name": "Cannon H", "generation": 0, "mass": 0, "cost": 4, "weapon": gun}]
    )
    forces = [[Fighter("A", stock)], [Fighter("B", design(unit("Cannon H")))]]
    bench = Bench(battle=begun(forces)).ready(["Cannon H"])
    assert [frame.design.weapons[0].weapon.accuracy for frame in bench.table.frames] == [5, 7]
    bench.attack("Cannon H", [5])
    assert outcomes(bench.battle, forces)[1] == [Outcome(Fate.SURVIVED, {CANNON: 1})]


def test_terms_apply_a_generation_but_no_budget_and_no_manual_card(data_folder):
    add_cards(data_folder, {"manual": True, "text": "Do as you please."})
    terms = CAMPAIGN.terms(Reference({"name": "Test", "budget": 5, "generation": [1, 3]}))
    assert [CAMPAIGN.bars(terms, team, design("raiden")) for team in (0, 1)] == [
        "newer than Generation 1",
        "",
    ]
    rules = CAMPAIGN.set_up(terms, [[phantom("A")], [phantom("B")]], ["Ours", "Theirs"])
    assert "Test" not in [card.name for card in rules.mission.cards]


def test_what_cannot_be_played_is_refused():
    with pytest.raises(InputError, match="junk yard"):
        CAMPAIGN.terms(Reference("junk-yard"))
    with pytest.raises(InputError, match="Nowhere"):
        begun([], {"name": "Test", "objectives": [{"when": {"in": "Nowhere"}, "then": {"win": True}}]})
    with pytest.raises(InputError, match="not 6 against 1"):
        begun([[phantom(name) for name in "ABCDEF"], [phantom("G")]])
    with pytest.raises(InputError, match="Unique"):
        design(unit("Agility", "Agility"))
    with pytest.raises(InputError, match="not those that its unit names"):
        CAMPAIGN.open_design({**CAMPAIGN.design(Reference("phantom")), "systems": []})
