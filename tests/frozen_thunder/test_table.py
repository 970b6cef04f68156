"""What the table offers, and what its clicks mean."""

import re
from xml.etree import ElementTree

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.events import read_event
from hardpoint.games.frozen_thunder.art.dat import Marks, template
from hardpoint.games.frozen_thunder.art.looks import figure
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.game import FrozenThunder
from hardpoint.games.frozen_thunder.play.events import AnyEvent
from hardpoint.games.frozen_thunder.scene import paths
from hardpoint.games.frozen_thunder.words.missions import BRIEFS
from hardpoint.games.frozen_thunder.words.prompts import prompt
from hardpoint.geometry.hexes import from_label, label
from hardpoint.scene.effects import Inset, Travel
from hardpoint.scene.hex_shapes import spot
from hardpoint.testing.looks import check_scene
from tests.frozen_thunder.fighting.test_casualties import burning
from tests.frozen_thunder.helpers import Fight, at
from tests.frozen_thunder.helpers import tank as hull

GAME = FrozenThunder()
FAR_OFF = {"unit": "pillbox", "at": "2020"}


class Table:
    """Round 1 on an open 20 by 20 map with woods in 0507, as seat 0 sees it."""

    def __init__(self, own, enemy=(FAR_OFF,), enemy_side=None, **own_side):
        rows = ["." * 20] * 6 + ["....w" + "." * 15] + ["." * 20] * 13
        sides = [
            {"name": "Us", "zone": "south-edge", "units": list(own), **own_side},
            {"name": "Them", "zone": "north-edge", "units": list(enemy), **(enemy_side or {})},
        ]
        scenario = {"name": "Test", "map": {"terrain": rows}, "sides": sides, "carry_infantry": False}
        self.battle = hardpoint.new("frozen-thunder", scenario=scenario, seed=1)

    @property
    def view(self):
        return referee_of(self.battle).view(0)

    def scene(self):
        return GAME.table.scene(self.view, self.battle.options(0))

    def draft(self, pointer, *labels):
        assert pointer in [each.id for each in self.scene().pointers]
        return GAME.table.draft(self.view, pointer, [spot(from_label(each)) for each in labels])

    def click(self, pointer, *labels):
        self.battle.play(0, self.draft(pointer, *labels))

    def press(self, words):
        (choice,) = [choice for choice in self.scene().choices if choice.label == words]
        self.battle.play(0, choice.action)

    def preview(self, action):
        return GAME.table.preview(self.view, referee_of(self.battle).check(0, action))

    def order(self, unit=0):
        order = self.view.state.units[unit].order
        return label(order.end), order.speed, order.facing + 1

    def seal(self):
        for seat in self.battle.waiting:
            self.battle.play(seat, {"type": "seal"})

    def effects(self):
        return [
            effect
            for event in self.battle.events(0)
            for effect in GAME.table.effects(self.view, read_event(AnyEvent, event))
        ]


def tank(unit="badger", at="1015", speed=4, facing=1):
    return {"unit": unit, "at": at, "speed": speed, "facing": facing}


def test_a_click_gives_an_order_and_the_buttons_adjust_it():
    table = Table([tank()])
    table.click("move 0", "1010")
    assert table.order() == ("1010", 5, 1)
    table.press("Faster: 6")
    assert table.order() == ("1009", 6, 1)
    table.press("Hold fire")
    table.press("Slower: 5")
    table.click("face 0", "1209")
    assert table.order() == ("1010", 5, 2)
    table.press("Pop up")
    written = table.view.state.units[0].order.to_json()
    assert (written["fire"], "U" in "".join(written["plot"])) == ("hold", True)
    assert table.order() == ("1010", 5, 2)


def test_a_goal_out_of_reach_is_approached_but_an_impossible_path_is_refused():
    table = Table([tank()])
    table.click("move 0", "1001")
    assert table.order() == ("1008", 7, 1)
    with pytest.raises(
        hardpoint.IllegalAction, match=r"phase 6 from open ground 1 hex north into its own hex.*Rule:"
    ):
        table.click("move 0", "1014", "1018")


def test_every_hex_shown_as_in_reach_can_be_clicked_for():
    table = Table([tank(speed=1)])
    state = table.view.state
    reach = paths.reach(state, state.units[0])
    assert set(reach.values()) == {0, 1, 2, 3, 4}
    for hex, speed in list(reach.items())[::5]:
        table.click("move 0", label(hex))
        assert table.order()[:2] == (label(hex), speed)


def test_the_turret_and_deflectors_are_pointed_by_clicks():
    table = Table([tank(speed=0), tank("rhino", "0315", 0)])
    assert table.draft("turret 0", "1018")["turret"] == [1, 1, 1]
    assert table.draft("turret 0", "0814")["turret"] == [-1, 0, 0]
    assert table.draft("turret 0", "2020")["track"] == 2
    assert set(table.draft("deflect 1", "0318")["deflectors"]) == {4}
    assert set(table.draft("deflect 1", "0311", "0514")["deflectors"]) == {1, 2}


def test_a_preview_gives_the_chance_of_a_mishap():
    table = Table([tank(at="0509")])
    lines = table.preview(table.draft("move 0", "0507", "0505")).lines
    assert "Danger in 1 hex, edged in red: 30% chance of a mishap." in lines


def test_a_squad_boards_by_a_button():
    table = Table([tank("york", speed=0), {"unit": "infantry", "at": "1015"}])
    table.press("Board York A1")
    table.seal()
    assert table.view.state.units[1].carrier == 0
    assert "Unload" in [choice.label for choice in table.scene().choices]


def test_strikes_are_called_by_clicks():
    table = Table([tank()], strikes={"count": 2, "munitions": ["smoke", "tandem"]})
    assert table.draft("strike smoke", "0303") == {"type": "strike", "munition": "smoke", "hex": "0303"}
    assert table.draft("strike tandem", "2020")["target"] == 1
    with pytest.raises(
        hardpoint.IllegalAction,
        match="No enemy vehicle or structure can be seen in open ground in the north-west",
    ):
        table.draft("strike tandem", "0303")


def test_hidden_things_change_nothing_that_is_drawn_or_previewed():
    def seen(hex):
        lurker = {"unit": "gun-lav", "at": hex, "hidden": True}
        mines = {"minefields": [{"at": hex}]}
        table = Table([tank()], [FAR_OFF, lurker], mines, strikes={"count": 1, "munitions": ["tandem"]})
        with pytest.raises(hardpoint.IllegalAction, match="No enemy"):
            table.draft("strike tandem", "1012")
        drafts = [table.draft(f"{use} 0", "1012") for use in ("move", "turret")]
        return table.scene(), drafts, table.preview(drafts[0]), GAME.table.inspect(table.view, "unit-0")

    assert seen("1012") == seen("0303")


def test_arcs_match_the_badgers_in_the_book():
    state = Table([tank(at="1010")]).view.state
    field = paths.field_of_fire(state, state.units[0])
    # Out of range; two beams and four missiles; those and a rear beam; that beam alone.
    assert [field.get(from_label(hex), 0) for hex in ("1001", "1006", "1309", "1312")] == [0, 6, 7, 1]


def asked_to_fire():
    table = Table([tank(speed=0)], [tank("york", "1012", 0, 4), tank("jackal", "0101", 0)])
    table.press("Ask me to fire")
    table.seal()
    return table


def test_an_enemy_is_lit_with_a_heat_map_and_one_out_of_range_is_refused():
    table = asked_to_fire()
    choices = {tuple(choice.clicks): choice for choice in table.scene().choices}
    assert (choices["unit-1",].manner, choices["unit-1",].badge) == ("lit", "100%")
    assert choices["unit-2",].manner == "refused"
    assert len(choices["unit-1",].action["weapons"]) == 6
    for weapon in choices["unit-1",].action["weapons"]:
        assert choices[f"weapon-{weapon}", "unit-1"].action["weapons"] == [weapon]
    preview = table.preview(choices["unit-1",].action)
    assert "80 direct fire + 20 stationary = 100" in preview.lines[1]
    assert sum(preview.chart.values()) == 1
    assert preview.picture is not None


def test_one_weapon_can_be_told_which_way_to_sweep_or_to_fire_indirectly():
    guns = hull("b b m BM CK GD .", b={"code": "BM"}, m={"code": "ML", "load": {"missile-1": 2}})
    table = Table([tank(guns, speed=0)], [tank(hull("GD GD/CK/GD GD"), "1012", 0, 4)])
    table.press("Ask me to fire")
    table.seal()
    choices = {choice.label: choice for choice in table.scene().choices}
    assert choices["Indirect"].badge == "60%"
    low, high = (table.preview(choices[f"Sweep to {way} lanes"].action) for way in ("lower", "higher"))
    assert low.picture != high.picture
    table.press("Sweep to higher lanes")
    table.press("Indirect")
    assert [(shot.sweep, shot.indirect) for shot in table.view.own().shots] == [
        (1, False),
        (0, True),
    ]


def test_each_battery_is_offered_the_threats_in_its_own_hex():
    guard = hull("PB PB CK CK GD")
    attackers = [at("missile-lav", "1018") for _ in range(3)]
    fight = Fight(attackers, [at(guard, "1016"), at(guard, "0916")]).seal().fire(0, 3).fire(1, 3).fire(2, 4)
    referee = referee_of(fight.battle)
    (form,) = GAME.table.scene(referee.view(1), fight.battle.options(1)).forms
    values = [[value for _, value in slot.options] for slot in form.slots]
    assert values == [[[3, 0], [3, 1], None]] * 2 + [[[4, 2], None]] * 2
    usual = [slot.options[slot.chosen][1] for slot in form.slots]
    assert form.action | {form.key: usual} == fight.battle.options(1)[0].to_json()
    referee.check(1, form.action | {form.key: [[3, 1], [4, 2]]})


def test_the_prompt_names_the_units_that_lack_orders():
    table = Table([tank(), tank("york", "0315")])
    table.click("move 0", "1010")
    assert prompt(table.view).endswith("York A2 has no orders.")


def test_a_seat_is_briefed_on_its_own_mission_and_sees_where_it_has_placed_a_unit():
    battle = hardpoint.new("frozen-thunder", scenario="random", seed=4)
    battle.play(0, battle.options(0)[0])
    view = referee_of(battle).view(0)
    panels = {panel.id: panel for panel in GAME.table.scene(view, battle.options(0)).panels}
    assert BRIEFS[view.own().mission] in panels["briefing"].subtitle
    assert "To enter in" in panels["seat-0"].rows[0].cards[0].art
    assert "briefing" not in [
        panel.id for panel in GAME.table.scene(referee_of(battle).view(None), []).panels
    ]


def test_a_scenarios_sides_are_listed_with_forces_that_can_be_drawn():
    sides = {listing.id: listing.sides for listing in GAME.scenarios()}
    assert [side.name for side in sides["raven-ridge"]] == ["Assault Group", "Garrison"]
    for side in (side for each in sides.values() for side in each if side.force):
        GAME.check(side.force, {}, False)
        assert GAME.table.portrait(side.force, 0)


def test_the_effects_follow_each_phase_and_show_where_shots_land():
    table = Table([tank("arbiter")], [tank("jackal", "1006", 0, 4)])
    table.click("move 0", "1011")
    veteran = hardpoint.bot("veteran", seed=1)
    table.seal()
    stops = [effect.routes["unit-0"][-1][:2] for effect in table.effects() if isinstance(effect, Travel)]
    assert stops[0] == spot(from_label("1014"))
    while table.battle.waiting:
        seat = table.battle.waiting[0]
        table.battle.play(seat, veteran.choose(table.battle, seat))
    effects = table.effects()
    assert any(isinstance(effect, Inset) and 'class="trace"' in effect.art for effect in effects)


def test_every_design_has_a_picture_of_its_own_and_a_whole_template():
    content = catalogue()
    designs = [content.workshop.design(key) for key in content.units]
    large = [design for design in designs if design.cells]
    assert len({figure(design).hull for design in large}) == len(large)
    for design in designs:
        machine = figure(design)
        ElementTree.fromstring(f"<g>{machine.hull}{machine.turret}</g>")
        assert bool(machine.turret) == bool(design.turret_layer)
    for design in large:
        art, _ = template(design, Marks(design.no_hits, turret=2))
        codes = [word for word in re.findall(r">([^<]+)</text>", art) if word not in ("HULL", "TURRET")]
        assert sorted(codes) == sorted(cell.part.code for cell in design.cells)


def test_the_fire_to_fight_is_picked_on_the_template():
    battle = burning().load(firefighting=5).battle
    scene = GAME.table.scene(referee_of(battle).view(1), battle.options(1))
    check_scene(scene)
    cells = {choice.clicks[0]: choice.action["cell"] for choice in scene.choices}
    assert cells == {"burning-0": 0, "burning-1": 1}
    names = [card.name for card in scene.panels[-1].rows[0].cards]
    assert all("fight the fire in its" in name and "," not in name for name in names)
    battle.play(1, scene.choices[0].action)
    view = referee_of(battle).view(1)
    insets = [
        each
        for event in battle.events(1)
        for each in GAME.table.effects(view, read_event(AnyEvent, event))
        if isinstance(each, Inset)
    ]
    assert insets[-1].caption.endswith("the fire")
