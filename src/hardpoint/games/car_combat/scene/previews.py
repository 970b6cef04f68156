"""What an action would do, and more about a vehicle on hover."""

from functools import partial

from hardpoint.base.english import count, listed
from hardpoint.engine.actions import Action
from hardpoint.games.car_combat.art import cards as pictures
from hardpoint.games.car_combat.play import road, shooting
from hardpoint.games.car_combat.play.actions import Drive, PutBack, SetSpeed, Shoot, UsePart, Verb, Walk
from hardpoint.games.car_combat.play.collisions import Crash
from hardpoint.games.car_combat.play.control import blinded, fails_on, needs_flip, risk, strain
from hardpoint.games.car_combat.play.crew import DROPS, Act
from hardpoint.games.car_combat.play.decks import cards, drawing, faults
from hardpoint.games.car_combat.play.decks.cards import LOCATIONS, Location, Part
from hardpoint.games.car_combat.play.decks.hit import Hit
from hardpoint.games.car_combat.play.decks.using import repairable
from hardpoint.games.car_combat.play.model.copies import copy_state
from hardpoint.games.car_combat.play.model.state import Car, State, View
from hardpoint.games.car_combat.play.shooting import SIDEARM, damage_to, flips_needed
from hardpoint.games.car_combat.play.sight import beside, facing_towards
from hardpoint.games.car_combat.play.steering import CM_PER_SPEED, course_of, safe_turn, speed_after, tightest
from hardpoint.games.car_combat.play.travel import clear_run, hazards_met, looks
from hardpoint.games.car_combat.play.walking import Stroll
from hardpoint.games.car_combat.scene import overlays
from hardpoint.games.car_combat.scene.board import piece_id
from hardpoint.games.car_combat.tools.odds import hit_odds, sampled
from hardpoint.games.car_combat.veteran.worth import card_value
from hardpoint.games.car_combat.words import edges
from hardpoint.games.car_combat.words.labels import label
from hardpoint.games.car_combat.words.narration import LEFT
from hardpoint.games.car_combat.words.refusals import why_no_shot
from hardpoint.geometry.courses import CLEAR
from hardpoint.geometry.plane import distance
from hardpoint.scene.model import Card, Preview
from hardpoint.scene.teams import COLOURS

# A hover must answer at once, so a hit that can go more ways than this is sampled.
MOST_POSITIONS = 2500
SAMPLES = 600


def preview(view: View, action: Action) -> Preview:
    state, decision = view.state, view.decision
    assert decision is not None
    car = state.cars[decision.seat]
    if isinstance(action, SetSpeed):
        return _speed(state, car, action)
    if isinstance(action, Drive):
        return _drive(state, car, action)
    if isinstance(action, Shoot) and isinstance(decision, Act):
        return _shot(state, decision, action, label(view, action))
    if isinstance(action, UsePart):
        return _use(state, car, action)
    if isinstance(action, Walk) and isinstance(decision, Stroll):
        return Preview(label(view, action), [], overlays.ring(action.to, SIDEARM.reach, COLOURS[car.team]))
    if isinstance(action, PutBack):
        return Preview(action.label(), [f"The hit is {listed([card.name for card in action.chosen])}."])
    return Preview(action.label())


def _speed(state: State, car: Car, action: SetSpeed) -> Preview:
    speed, lines = action.speed, []
    title = f"{CM_PER_SPEED * abs(speed):g} cm, turning up to {tightest(car, speed)}°" if speed else "No move"
    if speed:
        lines.append(f"Up to {safe_turn(car, speed)}° needs no roll.")
    if speed > max(0, car.speed):
        lines += edges.speeding_up(car.design)
    if change := shooting.speed_modifier(speed):
        lines.append(f"Each shot does you 1 {'more' if change > 0 else 'less'} damage.")
    return Preview(title, lines, overlays.reach(state, car, speed))


def _drive(state: State, car: Car, move: Drive) -> Preview:
    course = course_of(car, car.speed, move)
    end, met = clear_run(state, car, course)
    lines = [f"It crosses {LEFT[marker.kind]}." for marker in hazards_met(state, car, course, end)]
    chance = risk(car, car.speed, move)
    bodies = [course.body(at, car.design.length, car.design.width) for at in looks(course, end)]
    for one in state.pedestrians:
        if not one.out and any(body.overlaps(one.shape) for body in bodies):
            lines.append(f"It runs down {state.name_of(one)}.")
    if met == CLEAR:
        lines += _control(car, move, chance)
    else:
        crash = Crash(state, car, car.speed, course, end, met)
        what = "a wall" if crash.other is None else state.name_of(crash.other)
        harm = f"{crash.damage} damage to your {LOCATIONS[crash.facing]}"
        lines.append(f"It hits {what} at closing speed {crash.closing}: {harm}.")
        if crash.other is not None and not crash.other.out:
            lines.append(f"{what} takes {crash.other_damage} in the {LOCATIONS[crash.other_facing]}.")
            lines += edges.bracing(crash.other.design, what)
        lines += edges.bracing(car.design, state.name_of(car))
        lines += _handicaps(car, move)
    at, heading = course.point(end), course.facing(end)
    colour = overlays.RASH if met != CLEAR else overlays.risk_colour(chance)
    art = overlays.arcs(state, car, at, heading, named=False) + overlays.route(car, course, end, colour)
    moved = copy_state(state)
    moved.cars[car.id].place(at, heading)
    return Preview(move.label(), lines + _prospects(moved, moved.cars[car.id]), art)


def _control(car: Car, move: Drive, chance: float) -> list[str]:
    lines = [f"{chance:.0%} to lose control." if chance else "No risk of losing control."]
    if worst := fails_on(car, car.speed, move):
        load = f"Speed {abs(car.speed)} + turn {strain(move)}"
        lines.append(
            f"{load} against grip {edges.grip(car.design, car.design.grip)}: roll {worst + 1} or more."
        )
    lines += _handicaps(car, move)
    if (after := speed_after(car.speed, move)) != car.speed:
        lines.append(f"The speed falls to {after}.")
    return lines


def _handicaps(car: Car, move: Drive) -> list[str]:
    tires = ["The ruined tires need heads on a flip."] * needs_flip(car, move)
    return tires + ["The cabin is full of smoke."] * blinded(car)


def _prospects(state: State, car: Car) -> list[str]:
    """Which guns would bear on each enemy as it stands, and which side it would see."""
    lines = []
    loaded = [gun for gun in car.design.layout.guns if car.vehicle.ammo[gun.number]]
    for enemy in state.enemies_of(car.team):
        guns = [gun.name for gun in loaded if not why_no_shot(state, car, gun, enemy)]
        shown = LOCATIONS[facing_towards(car, enemy.at)]
        still = "" if enemy.moved or not enemy.speed else " (yet to move)"
        shot = f"in reach of {listed(guns)}" if guns else "no shot"
        lines.append(f"{state.name_of(enemy)}{still} faces your {shown}; {shot}.")
    return lines


def _shot(state: State, decision: Act, shot: Shoot, title: str) -> Preview:
    firer, target, gun = state.unit(decision.unit), state.unit(shot.target), shot.gun
    damage = damage_to(gun, target)
    art = overlays.sight_line(firer.at, target.at)
    if isinstance(firer, Car):
        art = overlays.arcs(state, firer, firer.at, firer.heading, [gun], named=False) + art
    reach = edges.reach(state.cars[firer.seat].design, gun.kind, gun.reach)
    lines = [f"Range {distance(firer.at, target.at):.0f} of {reach} cm."]
    if reasons := flips_needed(firer, gun, decision.person):
        flips = f"heads on {count(len(reasons), 'flip')} ({listed(reasons)})"
        lines.append(f"1 in {2 ** len(reasons)} to hit: {flips}. If it does:")
    if isinstance(firer, Car) and isinstance(gun, Part) and firer.vehicle.part_has(gun, faults.BAD_BREECH):
        lines.append("1 in 6 that the cracked breech bursts.")
    if not isinstance(target, Car):
        certain = damage > 1 or state.pedestrian(target.id).injured
        return Preview(
            title, [*lines, "It kills." if certain else "On a flip, heads kills and tails injures."], art
        )
    facing, flame = facing_towards(target, firer.at), gun.kind == cards.FLAME_THROWER
    if shot.aimed:
        found = sampled(target.vehicle, partial(_aimed, facing, damage, flame), SAMPLES)
    else:
        found = hit_odds(target.vehicle, facing, damage, MOST_POSITIONS, SAMPLES, flame=flame)
    drawn = f"Draw {damage + 1}, choose {damage}," if shot.aimed else count(damage, "card")
    lines.append(f"{drawn} from the {LOCATIONS[facing]} deck.")
    likely = [f"{name} {float(chance):.0%}" for name, chance in found.outcomes.items() if chance >= 0.005]
    lines.append(", ".join(likely).capitalize())
    charted = f"Cards that take effect{f' (from {found.samples} sample hits)' if found.samples else ''}"
    return Preview(title, lines, art, found.cards, charted)


def _aimed(facing: Location, damage: int, flame: bool, hit: Hit) -> Hit:
    """A computer's hit, with the cards chosen as the veteran would."""
    vehicle = hit.vehicle
    hand = drawing.draw_hand(vehicle, hit.dice, facing, damage + 1, damage)
    chosen = max(drawing.choices(hand, damage), key=lambda way: sum(card_value(vehicle, it) for it in way))
    return drawing.strike_with(hit, facing, hand, chosen, flame=flame)


def _use(state: State, car: Car, action: UsePart) -> Preview:
    part = action.part
    if action.verb is Verb.REPAIR:
        fixed = faults.named(repairable(car.vehicle, part), faults.OF_PART)
        return Preview(action.label(), [f"It is no longer {listed(fixed)}."])
    if action.verb is Verb.DROP:
        radius = road.RADIUS[DROPS[part.kind]]
        spot = overlays.ring(beside(car, part.location, radius + road.DROP_GAP), radius, overlays.CHANCY)
        return Preview(action.label(), [f"{car.vehicle.ammo[part.number] - 1} will be left."], spot)
    lit = shooting.fuel_to_torch(state, car, part)
    assert lit is not None
    path = road.flame_path(state.fuel, lit)
    caught = [
        state.name_of(unit)
        for unit in state.fighters()
        if any(unit.shape.near(it.at, it.radius) for it in path)
    ]
    flames = "".join(overlays.ring(it.at, it.radius, overlays.RASH) for it in path)
    art = overlays.sight_line(car.at, lit.at) + flames
    return Preview(action.label(), [f"The flames reach {listed(caught) or 'nobody'}."], art)


def inspect(view: View, piece: str) -> Preview | None:
    state = view.state
    unit = next((unit for unit in state.fighters() if piece_id(unit.id) == piece), None)
    if unit is None:
        return None
    if not isinstance(unit, Car):
        return Preview(state.name_of(unit), [], overlays.ring(unit.at, SIDEARM.reach, COLOURS[unit.team]))
    art, height = pictures.decks_art(unit.vehicle)
    decks = Card(f"inspected-{unit.id}", art, pictures.DECKS_WIDE, height, "Damage decks")
    shots = _shots_at(view, unit)
    title = "Your shots, and its decks" if shots else "What its decks hold"
    return Preview(title, shots, overlays.arcs(state, unit, unit.at, unit.heading), picture=decks)


def _shots_at(view: View, target: Car) -> list[str]:
    """The guns that the viewer could fire at it now, side by side."""
    decision, lines = view.decision, []
    if isinstance(decision, Act) and decision.seat == view.seat:
        firer = view.state.unit(decision.unit)
        facing = facing_towards(target, firer.at)
        for shot in decision.offered:
            if isinstance(shot, Shoot) and shot.target == target.id and not shot.aimed:
                damage, flame = damage_to(shot.gun, target), shot.gun.kind == cards.FLAME_THROWER
                found = hit_odds(target.vehicle, facing, damage, MOST_POSITIONS, SAMPLES, flame=flame)
                flips = flips_needed(firer, shot.gun, decision.person)
                chance = float(1 - found.outcomes["no effect"]) / 2 ** len(flips)
                drawn, about = count(damage, f"{LOCATIONS[facing]} card"), "about " if found.samples else ""
                lines.append(f"{shot.gun.name}: {drawn}, {about}{chance:.0%} to do harm")
    return lines
