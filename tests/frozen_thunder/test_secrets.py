"""Hidden units, minefields and missions: how they are found, and that nothing else gives them away."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.plugin.registry import find_game
from tests.frozen_thunder.helpers import FAR_AWAY, GAME, Fight, at, scenario, tank

BEAM = tank("BMT CK GD")


def lurking(hex, unit="heavy-weapon"):
    return at(unit, hex, hidden=True)


def test_a_hidden_unit_cannot_be_targeted_until_it_fires():
    fight = Fight([at(BEAM, "1020")], [lurking("1019")]).seal()
    assert (fight.battle.waiting, fight.battle.view(0)["units"][1]["hex"]) == ([1], None)
    fight.fire(1, 0)
    assert (fight.battle.waiting, fight.battle.view(0)["units"][1]["hex"]) == ([0], "1019")


def test_a_hidden_unit_is_revealed_by_moving_or_by_an_enemy_in_its_hex():
    fight = Fight([at(BEAM, "1020")], [lurking("0505"), lurking("1019"), lurking("1018", "lav")])
    fight.order(0, "1019").order(1, "0506").order(3, facing=3).round()
    assert [event["unit"] for event in fight.events("revealed")] == [1, 2]


@pytest.mark.parametrize(("roll", "found"), [(5, 1), (6, 0)])
def test_a_scanner_has_an_even_chance_within_three_hexes(roll, found):
    fields = {"minefields": [{"at": "1023"}, {"at": "1024"}]}
    fight = Fight([at(tank("LR CK GD"), "1020")], [lurking("1017"), lurking("1016")], second=fields)
    fight.load(**{"Test A1's scanner": roll}).round()
    assert (len(fight.events("revealed")), len(fight.events("mines_found"))) == (found, found)


def test_a_recon_drone_finds_mines_beside_it():
    fields = {"minefields": [{"at": "1018"}, {"at": "1017"}]}
    fight = Fight([at("recon-drone", "1020"), at(BEAM, "0130")], second=fields).order(0, "1019").round()
    assert [event["hex"] for event in fight.events("mines_found")] == ["1018"]


def test_hidden_pieces_are_placed_in_secret_and_do_not_scatter():
    fight = Fight(
        [at(BEAM, "1020")],
        [{"unit": "infantry", "hidden": True}],
        second={"minefields": [{"zone": "0110-2012"}]},
    )
    with pytest.raises(hardpoint.IllegalAction, match="outside that field's zone"):
        fight.battle.play(1, {"type": "minefield", "field": 0, "hex": "1013"})
    fight.battle.play(1, {"type": "minefield", "field": 0, "hex": "1011"})
    fight.act("deploy", 1, hex="0703").seal()
    seen = [
        (view["units"][1]["hex"], view["minefields"][0]["hex"])
        for view in map(fight.battle.view, (0, 1, None))
    ]
    assert seen == [(None, None), ("0703", "1011"), (None, None)]
    assert "0703" not in str(fight.battle.events(0))


def test_fire_at_will_answers_for_all_but_units_in_ambush():
    fight = Fight([at(BEAM, "1020"), at(BEAM, "1020")], [at("lav", "1016")]).order(0, fire="ambush").seal()

    def answer():
        return find_game(GAME).table.under_order("will", fight.referee.view(0), fight.battle.options(0))

    assert answer().to_json() == {"type": "fire", "unit": 1, "target": 2, "weapons": [0]}
    fight.battle.play(0, answer())
    assert answer() is None


def received(battle, seat):
    """All that a seat is given, and what its veteran makes of it."""
    referee, game = referee_of(battle), find_game(GAME)
    options, view = battle.options(seat), referee.view(seat)
    refusals = []
    for action in (
        {"type": "fire", "unit": 0, "target": 2, "weapons": [0]},
        {"type": "order", "unit": 0, "path": ["1019"]},
    ):
        try:
            refusals.append(game.table.preview(view, referee.check(seat, action)))
        except hardpoint.IllegalAction as error:
            refusals.append(str(error))
    choice = hardpoint.bot("veteran", 1).choose(battle, seat).to_json() if options else None
    imagined = battle.imagine(seat, 3).view(1 - seat)
    table = [game.table.scene(view, options), *(game.table.preview(view, option) for option in options[:3])]
    return [
        battle.waiting,
        battle.view(seat),
        battle.events(seat),
        list(map(str, options)),
        refusals,
        choice,
        imagined,
        table,
    ]


def test_nothing_gives_away_a_hidden_unit_a_minefield_or_a_mission():
    def battle(unit, mines, trigger_armed, mission):
        north = [at("pillbox", "1012", 4), lurking(unit, "missile-lav"), FAR_AWAY]
        second = {"minefields": [{"at": mines, "trigger": "command"}], "mission": mission}
        started = hardpoint.new(GAME, scenario=scenario([at("badger", "1020")], north, second=second), seed=2)
        started.play(1, {"type": "arm", "field": 0, "armed": trigger_armed})
        return started

    near, far = battle("1119", "1019", True, "retreat"), battle("0203", "1801", False, "search-and-destroy")
    for _ in range(24):
        assert received(near, 0) == received(far, 0)
        for each in (near, far):
            seat = each.waiting[0]
            options = each.options(seat)
            passing = seat == 1 and each.view(1)["stage"] == "fire"
            each.play(seat, options[-1] if passing else options[0])
    assert near.view(0)["round"] > 1
