"""What an action would do, and what a counter can reach and see."""

from fractions import Fraction

from icepool import Die

from hardpoint.base.english import listed
from hardpoint.engine.actions import Action, Pass
from hardpoint.games.fire_and_steel.art.counter import RED, SIZE, face
from hardpoint.games.fire_and_steel.play import actions, fire, gunnery, movement, routes
from hardpoint.games.fire_and_steel.play.damage import RedNumber
from hardpoint.games.fire_and_steel.play.model.copies import copy_state, copy_unit
from hardpoint.games.fire_and_steel.play.model.counters import (
    MELEE,
    SILHOUETTE,
    SPEED,
    WEAPON_NAMES,
    WEB,
    Weapon,
)
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, State, Unit, View
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity, reactions, weapons_bearing
from hardpoint.games.fire_and_steel.scene.overlays import line_of_fire, reach_of, sight_from
from hardpoint.games.fire_and_steel.tools.odds import Shot, damage_done, volley_done, working
from hardpoint.games.fire_and_steel.words.describe import edge_lines, kind_of, ratings_line, weapons_line
from hardpoint.games.fire_and_steel.words.places import move_words
from hardpoint.geometry.hexes import distance
from hardpoint.plugin.odds import distribution
from hardpoint.scene.draw import INK, LIGHT, placed
from hardpoint.scene.hex_shapes import arrow, hexagon, spot, stroked
from hardpoint.scene.model import Card, Preview
from hardpoint.scene.teams import COLOURS


def shot_at(state: State, unit: Unit, weapon: Weapon, target: Unit, *, jump: bool = False) -> Shot:
    """A red number is taken in whichever way does more."""
    red = unit.ratings.is_red(weapon)
    return Shot(
        weapon,
        unit.ratings.to_hit(weapon),
        distance(unit.hex, target.hex),
        target.ratings.silhouette,
        target.ratings.armor,
        fire.cover(state, unit, target, jump=jump) or 0,
        battleframe=target.battleframe,
        two_dice=fire.rolls_two_dice(state, unit),
        red=red,
        pierce=red and gunnery.best_to_pierce(target.ratings.armor, weapon, target.dots_left()),
        earlier=state.hits_on(target),
    )


def chance_of(damage: Die[int], at_least: int = 1) -> str:
    ways = sum(quantity for outcome, quantity in damage.items() if outcome >= at_least)
    chance = ways / damage.denominator()
    return "<1%" if 0 < chance < 0.005 else f"{chance:.0%}"


def preview(view: View, action: Action) -> Preview:
    state, decision = view.state, view.decision
    if isinstance(action, actions.Move):
        return _move(state, action)
    if isinstance(action, actions.Fire | actions.Kata):
        return _attack(state, action)
    if isinstance(action, actions.React) and isinstance(decision, Opportunity):
        return _reaction(state, action, state.units[decision.mover])
    if isinstance(action, actions.UseRed) and isinstance(decision, RedNumber):
        return _red_number(state, action, decision)
    if isinstance(action, actions.Transform):
        return _transform(state, action)
    if isinstance(action, actions.UseMoveType):
        unit = copy_unit(state.units[action.unit.index])
        unit.use(action.move_type)
        return Preview(action.label(), ["The lit hexes would be in reach."], reach_of(state, unit))
    if isinstance(action, Pass) and isinstance(decision, movement.Movement):
        own = state.sides[decision.seat]
        idle = [unit.piece.name for unit in own if movement.may_move(state, unit) and not unit.moved]
        return Preview(action.label(), [f"Not moved: {listed(idle)}."] if idle else [])
    return Preview(action.label())


def inspect(view: View, piece: str) -> Preview | None:
    state = view.state
    unit = next((unit for unit in state.units if unit.piece.tag == piece), None)
    if unit is None or not unit.exposed:
        return None
    deciding = isinstance(view.decision, movement.Movement) and view.decision.seat == view.seat == unit.seat
    overlay = sight_from(state, unit, deciding and movement.may_move(state, unit))
    if unit.able and not deciding:  # a fresh move's reach; while its side moves, its pointer has the real one
        fresh = copy_unit(unit)
        fresh.ready()
        overlay += reach_of(state, fresh, COLOURS[unit.seat])
    return Preview(_sees(_in_sight(state, unit)), [], overlay, picture=_steps(unit))


def _steps(unit: Unit) -> Card:
    """This side of the counter at each step that it has left."""
    counter, pitch = unit.piece.counter, SIZE + 8
    left = range(unit.damage, counter.dots)
    faces = [face(counter, unit.side, unit.seat, damage) for damage in left]
    art = "".join(placed(one, (place + 0.5) * pitch, pitch / 2) for place, one in enumerate(faces))
    return Card("steps", art, max(4, len(faces)) * pitch, pitch, f"The steps of {unit.piece.name}")


def _in_sight(state: State, unit: Unit) -> list[Unit]:
    enemies = state.sides[1 - unit.seat]
    return [enemy for enemy in enemies if enemy.exposed and fire.cover(state, unit, enemy) is not None]


def _sees(enemies: list[Unit]) -> str:
    return f"Sees {listed([enemy.piece.name for enemy in enemies]) or 'no enemy'}"


def _move(state: State, move: actions.Move) -> Preview:
    title, state = move_words(state, move), copy_state(state)
    unit, field = state.units[move.unit.index], state.scenario.field
    route = movement.route_of(state, move)
    cost = routes.price(state, unit, route)[0]
    left = unit.speed_left() - cost
    lines = [f"Costs {cost} Speed, " + (f"leaving {left}" if left >= 0 else "with the road bonus")]
    lines += edge_lines("Speed", unit.ratings.speed, unit.ratings.edges_in(SPEED))
    overlay = arrow([unit.hex, *route], LIGHT)
    watchers: dict[str, None] = {}
    for hex in route:
        unit.hex = hex
        if state.phase is MOVEMENT and (offers := reactions(state, unit)):
            watchers |= dict.fromkeys(offer.unit.name for offer in offers if isinstance(offer, actions.React))
            overlay += stroked(hexagon(*spot(hex), 0.8), RED, 3, dashes="7 6")
    if not unit.airfoil and (shelter := field.sight.cover_in(move.to, infantry=unit.infantry)):
        lines.append(f"Cover: +{shelter} Silhouette")
    if owed := routes.flight_owed(state, unit):
        lines.append(f"It must then fly {owed} more")
    seen = _in_sight(state, unit)
    sight_lines = "".join(line_of_fire(spot(unit.hex), spot(enemy.hex), INK, dashed=True) for enemy in seen)
    lines.append(f"{_sees(seen)} from there")
    if watchers:
        lines.append(f"Open to Opportunity Fire from {listed(list(watchers))} in the red hexes")
    return Preview(title, lines, sight_lines + overlay)


def _outcome(target: Unit, damage: Die[int], lasting: bool) -> str:
    can_kill = lasting and max(distribution(damage)) >= target.dots_left()
    kill = f", {chance_of(damage, target.dots_left())} to destroy it" if can_kill else ""
    return f"{chance_of(damage)} to do Damage{kill}"


def _edges(unit: Unit, weapons: list[Weapon], target: Unit) -> list[str]:
    own, theirs = unit.ratings, target.ratings
    sums = [edge_lines(WEAPON_NAMES[one], own.to_hit(one), own.edges_in(one.value)) for one in weapons]
    sums.append(edge_lines("Silhouette", theirs.silhouette, theirs.edges_in(SILHOUETTE)))
    return [line for lines in sums for line in lines]


def _lasts(shot: Shot) -> bool:
    return not (shot.weapon is WEB and shot.battleframe)


def _attack(state: State, action: actions.Fire | actions.Kata) -> Preview:
    unit, target = state.units[action.unit.index], state.units[action.target.index]
    weapon, jump = (action.weapon, action.jump) if isinstance(action, actions.Fire) else (MELEE, False)
    shot = shot_at(state, unit, weapon, target, jump=jump)
    damage = damage_done(shot)
    lines = [_outcome(target, damage, _lasts(shot)), f"Range {shot.range}", *working(shot)]
    lines += _edges(unit, [weapon], target)
    if shot.two_dice:
        lines.append(f"{unit.piece.name} may fire its other weapons now, and is then done for the turn")
    elif isinstance(action, actions.Kata) or (jump and unit.jumped_at != target.hex):
        lines.append(f"Costs 1 of its {unit.speed_left()} Speed")
    if any(declared.target is target.piece for declared in state.declared):
        lines.append("Other fire at this target may wear its Silhouette down further")
    overlay = line_of_fire(spot(unit.hex), spot(target.hex), LIGHT)
    return Preview(action.label(), lines, overlay, distribution(damage), "Damage")


def _reaction(state: State, action: actions.React, mover: Unit) -> Preview:
    unit = state.units[action.unit.index]
    weapons = weapons_bearing(state, unit, mover, jump=action.jump)
    shots = [shot_at(state, unit, weapon, mover, jump=action.jump) for weapon in weapons]
    damage = volley_done(shots)
    lines = [_outcome(mover, damage, all(map(_lasts, shots)))]
    lines.append(f"Range {shots[0].range}, cover +{shots[0].cover}")
    lines += [f"{WEAPON_NAMES[shot.weapon]}: {working(shot)[0]}" for shot in shots]
    lines += _edges(unit, weapons, mover)
    lines.append(f"{unit.piece.name} will not move or fire again this turn")
    overlay = line_of_fire(spot(unit.hex), spot(mover.hex), LIGHT)
    return Preview(action.label(), lines, overlay, distribution(damage), "Damage")


def _red_number(state: State, action: actions.UseRed, decision: RedNumber) -> Preview:
    target = state.units[decision.hit.target]
    armor = gunnery.armor(target.ratings.armor, decision.hit.weapon, pierce=action.pierce)
    chance = Fraction(gunnery.faces_beating(armor), gunnery.DIE)
    worth = gunnery.damage(red=True, pierce=action.pierce)
    lines = [f"A roll over {armor} does {worth} Damage"]
    lines.append(f"{target.piece.name} can take {target.dots_left()} more")
    chart = {damage: share for damage, share in ((0, 1 - chance), (worth, chance)) if share}
    return Preview(action.label(), lines, "", chart, "Damage")


def _transform(state: State, action: actions.Transform) -> Preview:
    unit = copy_unit(state.units[action.unit.index])
    unit.side = action.side
    unit.refit()
    lines = [kind_of(unit.piece.counter, unit.mode()), ratings_line(unit.ratings), weapons_line(unit.ratings)]
    return Preview(action.label(), lines, picture=_steps(unit))
