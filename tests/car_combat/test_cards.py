"""The twelve cards without a table, and the rulings on drawing."""

from fractions import Fraction

import pytest

from hardpoint import IllegalAction
from hardpoint.games.car_combat.play.decks import cards, faults
from hardpoint.games.car_combat.play.decks.tables import TABLES
from hardpoint.games.car_combat.tools.odds import hit_odds
from hardpoint.games.car_combat.words.card_text import rows
from tests.car_combat.helpers import ARMOR, EVERYTHING, NO, NOTHING, REACTIVE, YES, Table

FAR_APART = ((100, 100, 0), (20, 20, 0))


def test_there_are_27_cards_and_each_has_its_words():
    kinds = [*TABLES, REACTIVE]
    assert len(set(kinds)) == 27
    assert [len(rows(kind)) for kind in kinds] == [6 if kind in cards.WITH_TABLES else 1 for kind in kinds]


def test_five_decks_hold_the_chassis_the_parts_and_the_armor():
    table = Table()
    assert sorted(table.deck("rear")) == sorted(
        ["Fuel tank", "Blow-through", "Mine", "Spikes", "Oil dispenser", "Smoke generator", ARMOR, ARMOR]
        + [NOTHING] * 6
    )
    assert table.deck("left").count(REACTIVE) == 1
    assert "Turret" in table.deck("center")
    assert "Missile" not in table.deck("center")


@pytest.mark.parametrize(("card", "left"), [(NOTHING, 5), (ARMOR, 1)])
def test_nothing_and_armor_do_nothing_and_stay_out(card, left):
    table = Table().hit("front", card)
    assert table.deck("front").count(card) == left
    assert (table.vehicle.faults, any(table.vehicle.states), table.car.slipping) == (0, False, False)


def test_reactive_armor_cancels_the_whole_hit_and_only_it_is_spent():
    table = Table()
    before = sorted(table.deck("front"))
    table.hit("front", "Engine", ARMOR, REACTIVE, "Cannon", damage=4, flame=True)
    assert sorted([*table.deck("front"), REACTIVE]) == before
    assert (table.vehicle.faults, any(table.vehicle.states)) == (0, False)


def test_of_two_reactive_cards_one_is_spent():
    table = Table({**EVERYTHING, "reactive": {"left": 2}}).hit("left", REACTIVE, REACTIVE, damage=2)
    assert table.deck("left").count(REACTIVE) == 1


def test_reactive_armor_hits_pedestrians_within_4_cm_of_that_side():
    table = Table()
    near, far, across = table.walker(100, 94), table.walker(100, 93.5), table.walker(100, 104)
    table.hit("left", REACTIVE, NO)
    assert [one.injured for one in (near, far, across)] == [True, False, False]


def test_nitro_that_is_idle_is_simply_destroyed():
    table = Table().hit("center", "Nitro")
    assert "Nitro" not in table.deck("center")
    assert max(table.speeds(4)) == 8


@pytest.mark.parametrize("same_turn", [True, False])
def test_nitro_used_this_turn_seizes_the_engine(same_turn):
    table = Table()
    table.speeds(4)
    table.play({"type": "speed", "speed": 11})
    if not same_turn:
        table.keep_books()
    table.hit("center", "Nitro")
    assert table.vehicle.has(faults.ENGINE_SEIZED) == table.car.slipping == same_turn


@pytest.mark.parametrize("person", ["Gunner", "Passenger"])
def test_a_flip_kills_or_injures_and_a_second_wound_kills(person):
    killed = Table().hit("center", person, YES)
    assert (killed.wrong_with(person), person in killed.deck("center")) == (["destroyed"], False)
    table = Table().hit("center", person, NO)
    assert (table.wrong_with(person), person in table.deck("center")) == (["injured"], True)
    table.hit("center", person)
    assert (table.wrong_with(person), person in table.deck("center")) == (["destroyed"], False)
    assert not table.car.slipping


def test_a_dead_gunner_has_no_action():
    table = Table().hit("center", "Gunner", YES).act(person=1)
    assert table.referee.decision.person == table.part("Passenger")


def test_each_reason_for_a_flip_is_its_own_flip():
    table = Table().hit("center", "Gunner", NO).hit("front", "Machinegun", 4)
    assert table.fire("Machinegun", YES, NO, person=1).hits(1) == []
    assert table.keep_books().fire("Machinegun", YES, YES, *[NOTHING] * 3, person=1).hits(1) == [("front", 3)]
    assert (
        len(table.keep_books().fire("Machinegun", YES, *[NOTHING] * 3).hits(1)) == 2
    )  # the driver is unhurt


def test_a_hurt_driver_turns_half_as_far_and_flips_to_hit():
    table = Table().hit("center", "Driver", NO)
    assert table.car.slipping
    assert "Driver" not in table.deck("center")
    assert table.fire("Cannon", NO).hits(1) == []
    assert max(move.turn for move in table.steer(6).options()) == 45


def test_a_vehicle_with_a_dead_driver_rolls_on_until_someone_takes_the_wheel():
    table = Table(at=FAR_APART).hit("center", "Driver", YES)
    assert table.car.slipping
    assert table.speeds(8) == [7]
    assert table.steer(7).car.at == (114, 100)
    table.act().play({"type": "wheel"})
    assert max(table.speeds(7)) > 7
    assert table.hit("center", "Gunner", NO).car.slipping


def test_the_computer_takes_the_last_weapon_with_it_until_a_repair():
    table = Table().fire("Machinegun", *[NOTHING] * 3).keep_books().hit("center", "Targeting computer")
    assert "Targeting computer" not in table.deck("center")
    assert not table.can_use("Machinegun")
    assert table.can_use("Cannon")
    assert table.repair("Machinegun").can_use("Machinegun")
    assert not [label for label in table.labels() if "computer" in label]


def test_a_leaking_radiator_is_looked_for_in_each_book_keeping():
    table = Table().hit("front", "Radiator")
    whole = sorted(table.deck("front"))
    assert "Radiator" in whole
    assert sorted(table.keep_books("Engine").keep_books(REACTIVE).deck("front")) == whole
    assert table.vehicle.engine_runs()
    table.car.speed = 1
    table.keep_books("Radiator", 1, YES).keep_books()
    assert table.vehicle.has(faults.ENGINE_SEIZED)
    assert len(table.events("lost control")) == 1


def test_a_second_hit_on_the_radiator_seizes_the_engine_too():
    assert Table().hit("front", "Radiator").hit("front", "Radiator").vehicle.has(faults.ENGINE_SEIZED)


def test_destroyed_tires_need_a_flip_for_hard_turns_and_specials():
    table = Table(at=FAR_APART).hit("left", "Tires")
    assert table.car.slipping
    assert "Tires" not in table.deck("left")
    table.drive(4, 45).drive(4, -46, YES)
    assert table.events("lost control") == []
    table.drive(4, 46, NO, 1, YES)
    table.steer(4).play({"type": "special", "maneuver": "swerve", "way": "left"}, NO, 1, YES)
    assert len(table.events("lost control")) == 2


@pytest.mark.parametrize("flip", [YES, NO])
def test_a_broken_extinguisher_may_spray_the_cabin_and_puts_out_nothing(flip):
    table = Table().hit("center", "Fire extinguisher", flip)
    assert table.car.slipping == (flip == YES)
    assert "Fire extinguisher" not in table.deck("center")
    assert "Fire" in table.hit("rear", "Fuel tank", 5).keep_books(NOTHING).deck("rear")


def burning():
    return Table().hit("center", "Fire extinguisher", NO).hit("rear", "Fuel tank", 5)


def test_fire_draws_a_card_and_adds_another_fire():
    table = burning().hit("rear", "Fire", "Mine", 1)
    assert table.deck("rear").count("Fire") == 2
    assert table.wrong_with("Mine") == ["jammed"]


def test_fire_follows_a_blow_through_into_the_center():
    table = burning().hit("rear", "Fire", "Blow-through", 3, NOTHING)
    assert (table.deck("rear").count("Fire"), table.deck("center").count("Fire")) == (1, 1)


def test_a_fire_that_draws_a_fire_adds_two():
    table = burning().hit("rear", "Fire", NOTHING).hit("rear", "Fire", "Fire", NOTHING)
    assert table.deck("rear").count("Fire") == 4


def test_a_fire_that_an_explosion_draws_passes_armor_too():
    table = Table().hit("front", NOTHING, flame=True)
    table.keep_only("front", "Machinegun", "Fire", "Engine", "Radiator", ARMOR, REACTIVE)
    with pytest.raises(AssertionError, match="'Armor plate' cannot be"):
        table.hit("front", "Machinegun", 6, "Fire", "Radiator", ARMOR)


@pytest.mark.parametrize("left", [[], [NOTHING], [NOTHING, "Radio"]])
def test_the_cards_that_turret_6_ignores_cannot_gut_a_vehicle(left):
    table = Table().keep_only("center", "Turret", *left).hit("center", "Turret", 6, *left)
    assert (table.car.out, table.deck("center")) == (None, left)


def test_the_cards_that_turret_6_ignores_are_there_for_the_next_draw():
    table = Table().keep_only("center", "Turret", NOTHING)
    table.hit("left", "Blow-through", 6, NOTHING, "Turret", 6, NOTHING)
    assert table.deck("center") == [NOTHING]
    table = Table().keep_only("left", "Blow-through").keep_only("center", "Turret", "Radio")
    table.hit("left", "Blow-through", 6, "Turret", 6, "Radio", "Radio", 1)
    assert (table.car.out, table.wrong_with("Radio")) == (None, ["destroyed"])


def test_a_deck_of_nothing_but_fire_doubles_only_up_to_a_dozen():
    table, counts = burning().keep_only("rear", "Fire"), []
    for _ in range(6):
        table.hit("rear", *["Fire"] * len(table.deck("rear")), NOTHING)
        counts.append(len(table.deck("rear")))
    assert counts == [2, 4, 8, 12, 12, 12]


def test_a_full_deck_counts_the_fire_cards_that_are_drawn_and_waiting():
    table = burning().keep_only("rear", "Fire", NOTHING, NOTHING)
    for _ in range(11):
        table.vehicle.add(cards.plain(cards.FIRE, cards.REAR))
    table.hit("rear", "Fire", "Fire", NOTHING, NOTHING, damage=2)
    assert table.deck("rear").count("Fire") == 12


def test_reactive_armor_stops_a_fire_spreading_but_does_not_put_it_out():
    table = Table().hit("front", "Flame thrower", 6).hit("front", "Fire", REACTIVE)
    assert table.deck("front").count("Fire") == 1


def test_in_book_keeping_a_burning_deck_resolves_only_fire_and_the_vehicle_smokes():
    table = burning().keep_books("Mine")
    assert (table.wrong_with("Mine"), "Mine" in table.deck("rear"), table.road()) == ([], True, ["smoke"])
    assert table.keep_books("Fire", ARMOR).deck("rear").count("Fire") == 2


def test_the_extinguisher_removes_one_fire_card_a_turn_and_the_center_first():
    table = Table().hit("rear", NOTHING, flame=True).hit("center", NOTHING, flame=True)
    table.keep_books(NOTHING, NOTHING)
    assert ("Fire" in table.deck("rear"), "Fire" in table.deck("center")) == (True, False)
    assert table.keep_books(NOTHING).vehicle.fires == 0


def test_a_card_goes_back_only_after_the_whole_hit():
    table = Table().keep_only("front", "Engine").hit("front", "Engine", NOTHING, 1, damage=2)
    assert table.deck("front") == ["Engine"]
    assert table.deck("center").count(NOTHING) == 5


def test_blow_through_in_the_center_does_nothing():
    table = Table().hit("center", "Blow-through")
    assert table.deck("center").count(NOTHING) == 6


def test_an_explosion_inside_never_draws_armor():
    table = (
        Table().keep_only("front", "Cannon", ARMOR, REACTIVE, NOTHING).hit("front", "Cannon", 6, YES, NOTHING)
    )
    assert table.deck("front") == [ARMOR, REACTIVE]
    assert table.deck("center").count(NOTHING) == 6


def test_the_card_of_a_part_that_is_already_lost_does_nothing():
    table = Table({**EVERYTHING, "front": [], "turret": ["Cannon"]}).hit("center", "Turret", 5)
    assert "Cannon" not in table.hit("center", "Cannon").deck("center")


def test_an_empty_gun_cannot_explode():
    table = Table()
    table.vehicle.ammo[table.part("Cannon").number] = 0
    assert table.hit("front", "Cannon", 6).wrong_with("Cannon") == ["destroyed"]


def test_the_turret_can_spin_either_way():
    assert Table().hit("center", "Turret", 1, NO).keep_books().vehicle.turret_facing == cards.LEFT


def aimed(*dice):
    """Draw 3, choose 2."""
    table = Table(EVERYTHING, EVERYTHING)
    table.other.speed = 5
    return table.fire("Machinegun", *dice, computer=True)


def test_the_attacker_chooses_and_the_unchosen_card_goes_back():
    table = aimed(NOTHING, "Cannon", "Steering")
    assert sorted(table.labels()) == [f"Put back {name} (front)" for name in ("Cannon", NOTHING, "Steering")]
    table.play({"type": "put-back", "card": NOTHING, "deck": "front"}, 2, 3)
    assert table.deck("front", 1).count(NOTHING) == 6
    assert "Cannon" not in table.deck("front", 1)
    assert table.other.vehicle.has(faults.NO_SPECIALS)
    assert not [label for label in table.labels() if "computer" in label]  # once a turn


def test_armor_must_be_chosen():
    table = aimed(ARMOR, "Cannon", "Steering")
    assert len(table.options()) == 2
    with pytest.raises(IllegalAction, match="Armor must be chosen"):
        table.play({"type": "put-back", "card": ARMOR, "deck": "front"})
    assert aimed(ARMOR, "Cannon", ARMOR).deck("front", 1).count(ARMOR) == 0


def only_plates():
    table = Table(EVERYTHING, EVERYTHING).keep_only("front", ARMOR, ARMOR, seat=1)
    table.other.speed = 5
    return table


@pytest.mark.parametrize(("deck", "left"), [("center", (0, 1)), ("front", (1, 0))])
def test_among_plates_of_two_decks_the_attacker_chooses(deck, left):
    table = only_plates().fire("Machinegun", ARMOR, ARMOR, ARMOR, computer=True)
    usual = table.referee.decision.usual(table.state, 0, table.options())
    assert usual.label() == "Put back Armor plate (center)"
    table.play({"type": "put-back", "card": ARMOR, "deck": deck})
    assert (table.deck("front", 1).count(ARMOR), table.deck("center", 1).count(ARMOR)) == left


def test_the_first_edition_kept_the_plates_as_they_were_drawn():
    table = only_plates()
    table.referee.edition = 1
    assert table.fire("Machinegun", ARMOR, ARMOR, ARMOR, computer=True).deck("front", 1) == []


def test_reactive_armor_in_the_hand_cancels_the_hit():
    deck = aimed(ARMOR, ARMOR, REACTIVE).deck("front", 1)
    assert (deck.count(ARMOR), deck.count(REACTIVE)) == (2, 0)


def test_smoke_in_the_cabin_outlasts_the_generator():
    table = Table().hit("rear", "Smoke generator", 3).hit("rear", "Smoke generator", 6)
    assert table.repairs() == ["Smoke generator"]
    assert table.repair("Smoke generator").wrong_with("Smoke generator") == ["destroyed"]


def scraping():
    """At speed 6, a turn of 60° to the left takes its flank into the north wall, for 1 damage."""
    return Table(at=((100, 4, 0), (20, 100, 0)))


@pytest.mark.parametrize("holds", [YES, NO])
def test_destroyed_tires_need_their_flip_even_if_the_turn_ends_in_a_collision(holds):
    table = scraping().hit("left", "Tires").drive(6, -60, NOTHING, holds, *([] if holds == YES else [1, YES]))
    assert table.events("collision")
    assert len(table.events("lost control")) == (holds == NO)


def test_smoke_in_the_cabin_costs_control_even_if_the_move_ends_in_a_collision():
    table = scraping().hit("rear", "Smoke generator", 3).drive(6, -60, NOTHING, 1, YES)
    assert table.events("collision")
    assert len(table.events("lost control")) == 1


def test_a_missile_lights_a_puddle_only_if_its_target_was_in_it_when_hit():
    table = Table(at=((100, 100, 0), (130, 100, 0)))
    table.other.speed = 9
    assert table.fire("Missile", "Fuel tank", NOTHING, 3).road() == ["fuel puddle"]
    assert table.keep_books().fire("Missile", *[NOTHING] * 4).road() == []
    assert "Fire" in table.deck("rear", 1)


def test_a_stranded_vehicle_with_only_a_passenger_can_neither_drive_nor_fire():
    table = Table(at=FAR_APART).hit("front", "Engine", 6).hit("center", "Driver", YES)
    assert not table.car.out
    only_the_gunner = table.keep_only("center", "Gunner").vehicle
    assert hit_odds(only_the_gunner, cards.CENTER, 1, 100, 0).outcomes["wreck"] == Fraction(1, 2)
    assert table.hit("center", "Gunner", YES).car.out == "disabled"
