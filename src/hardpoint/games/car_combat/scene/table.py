"""The whole scene, and what is clicked for each decision."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Pass
from hardpoint.games.car_combat.art import cards as pictures
from hardpoint.games.car_combat.art.shapes import SCALE
from hardpoint.games.car_combat.play import citations as cite
from hardpoint.games.car_combat.play.actions import Drive, PutBack, SetSpeed, Shoot, UsePart, Verb, Walk
from hardpoint.games.car_combat.play.control import risk, strain
from hardpoint.games.car_combat.play.crew import Act
from hardpoint.games.car_combat.play.decks.cards import Part
from hardpoint.games.car_combat.play.decks.using import repairable
from hardpoint.games.car_combat.play.decks.vehicle import FRAGILE_SPEED
from hardpoint.games.car_combat.play.model.state import Car, State, View
from hardpoint.games.car_combat.play.shooting import SIDEARM, PickCards
from hardpoint.games.car_combat.play.speed import ChooseSpeed, blows_engine
from hardpoint.games.car_combat.play.steering import Steer, course_of, safe_turn, tightest, turns_every
from hardpoint.games.car_combat.play.travel import clear_run
from hardpoint.games.car_combat.play.walking import WALK_CM, Stroll
from hardpoint.games.car_combat.scene import overlays
from hardpoint.games.car_combat.scene.board import board, on_table, piece_id
from hardpoint.games.car_combat.scene.panels import car_panel, part_id, part_tile
from hardpoint.games.car_combat.words import card_text
from hardpoint.games.car_combat.words.goals import goal
from hardpoint.games.car_combat.words.labels import label
from hardpoint.games.car_combat.words.lessons import lesson
from hardpoint.games.car_combat.words.prompts import actor
from hardpoint.geometry.angles import bearing, turn_between
from hardpoint.geometry.courses import CLEAR
from hardpoint.geometry.plane import Point, distance, snapped, towards
from hardpoint.scene.model import Card, Choice, Panel, Pointer, Row, Scene, Stat
from hardpoint.scene.teams import COLOURS


@dataclass
class Asking:
    """What a decision adds to the scene."""

    choices: list[Choice] = field(default_factory=list)
    pointers: list[Pointer] = field(default_factory=list)
    tray: Row | None = None


def scene(view: View, options: list[Action]) -> Scene:
    state, stakes = view.state, view.state.mission.stakes
    asking = _asking(view, options) if options else Asking()
    if asking.tray is None and view.seat is not None and not state.cars[view.seat].out:
        asking.tray = _gear(state.cars[view.seat], "Weapons")
    panels = [car_panel(view, car) for car in state.cars]
    if asking.tray is not None and asking.tray.cards:
        panels.append(Panel("tray", "", "hand", rows=[asking.tray]))
    tracks = [
        Stat("Turn", f"{state.turn}/{state.mission.turn_limit}", cite.VICTORY.text),
        Stat("Phase", state.phase.capitalize(), cite.TURN.text),
    ]
    if state.mission.finish:
        left = max(0.0, state.mission.finish - state.cars[0].at[0])
        tracks.append(Stat("To the line", f"{left:.0f} cm", "The convoy wins when its hauler crosses it."))
    if any(objective.points for objective in stakes.objectives.listed):
        note = "Points from objectives. They are added to the side's condition when time is called."
        sides = enumerate(state.mission.side_names())
        tracks += [Stat(name, str(state.points(team)), note, team) for team, name in sides]
    return Scene(
        board(view),
        panels,
        tracks,
        asking.choices,
        "map",
        pointers=asking.pointers,
        lesson=lesson(view, options) if options else None,
        goal=goal(view),
        briefing=stakes.briefing_for(None if view.seat is None else state.mission.teams[view.seat]),
    )


def _asking(view: View, options: list[Action]) -> Asking:
    state, decision = view.state, view.decision
    assert decision is not None
    car = state.cars[decision.seat]
    if isinstance(decision, ChooseSpeed):
        return _speeds(car, [option for option in options if isinstance(option, SetSpeed)])
    if isinstance(decision, Steer):
        return _steering(state, car, [option for option in options if isinstance(option, Drive)])
    if isinstance(decision, Stroll):
        one = state.unit(decision.unit)
        ring = overlays.ring(one.at, WALK_CM, COLOURS[one.team])
        pointer = Pointer("walk", "Walk", piece_id(one.id), ring, SCALE, "cm")
        return Asking([Choice.of(options[0], manner="main")], [pointer])
    if isinstance(decision, PickCards):
        return _hand(decision, options, decision.usual(state, decision.seat, options))
    assert isinstance(decision, Act)
    return _actions(view, decision, options)


def _speeds(car: Car, options: list[SetSpeed]) -> Asking:
    dials, choices = [], []
    for option in options:
        speed, id = option.speed, f"speed-{option.speed}"
        safe, most = safe_turn(car, speed), tightest(car, speed)
        colour = overlays.SAFE if safe == most else overlays.CHANCY if safe >= 30 else overlays.RASH
        under = "nitro" if option.nitro else f"{safe}°" if speed else "stop"
        fatal = blows_engine(car, speed)
        notes = [f"Over {FRAGILE_SPEED}, the damaged engine is destroyed."] if fatal else []
        notes += [f"A turn of up to {safe}° needs no roll."] if speed else []
        notes += ["It uses one charge of nitro."] * option.nitro
        art = pictures.dial_art(speed, "engine!" if fatal else under, colour, speed == car.speed)
        dials.append(Card(id, art, *pictures.DIAL, option.label(), notes))
        choices.append(Choice.of(option, id, manner="quiet" if fatal else "lit"))
    return Asking(choices, tray=Row("row-speeds", "Speed, and the sharpest safe turn", dials))


def _steering(state: State, car: Car, options: list[Drive]) -> Asking:
    it, tiles, choices = piece_id(car.id), [], []
    for move in sorted(options, key=lambda move: strain(move) * (-1 if move.turn < 0 else 1)):
        if move.special or not move.turn:
            id, chance = f"move-{move.special or 'go'}-{move.way}", risk(car, car.speed, move)
            crashes = clear_run(state, car, course_of(car, car.speed, move))[1] != CLEAR
            under = "crash" if crashes else f"{chance:.0%} risk" if chance else "safe"
            colour = overlays.RASH if crashes else overlays.risk_colour(chance)
            art = pictures.maneuver_art(move.special, move.turn, under, colour)
            tiles.append(Card(id, art, *pictures.TILE, move.label()))
            choices.append(Choice.of(move, it, id))
    reach = overlays.reach(state, car, car.speed)
    pointer = Pointer("steer", "Drag the car along its arc", it, reach, SCALE, "cm")
    return Asking(choices, [pointer], Row("row-moves", "Or one of these", tiles) if tiles else None)


def _hand(decision: PickCards, options: list[Action], usual: Action | None) -> Asking:
    shown, choices = [], []
    for number, card in enumerate(decision.hand):
        id, notes = f"hand-{number}", card_text.by_roll(card.kind)
        name = card.name if card.location is decision.facing else f"{card.name} (center)"
        shown.append(Card(id, pictures.card_art(card.kind, name), *pictures.CARD, name, notes))
        if option := next((it for it in options if isinstance(it, PutBack) and it.card is card), None):
            choices.append(Choice.of(option, id))
        else:
            refused = PutBack(card, []).to_json()
            choices.append(Choice(refused, f"Put back {card.name}", [id], "refused"))
    choices += [Choice.of(usual, manner="main")] if usual else []
    return Asking(choices, tray=Row("row-hand", "Put one card back", shown, "large"))


def _gear(car: Car, label: str) -> Row:
    layout = car.design.layout
    broken = [part for part in layout.parts if repairable(car.vehicle, part)]
    computer = [layout.computer] if layout.computer and car.vehicle.intact(layout.computer) else []
    parts = dict.fromkeys(computer + layout.guns + layout.dispensers + broken)
    return Row("row-gear", label, [part_tile(car, part) for part in parts])


def _actions(view: View, decision: Act, options: list[Action]) -> Asking:
    state = view.state
    car, choices = state.cars[decision.seat], []
    computer = car.design.layout.computer
    aimed_at = {option.target for option in options if isinstance(option, Shoot)}
    for option in options:
        if isinstance(option, Shoot):
            at_once = Choice(option.to_json(), label(view, option), [piece_id(option.target)])
            choices.append(at_once)
            if isinstance(option.gun, Part):
                aids = [part_id(computer)] if option.aimed and computer else []
                choices.append(replace(at_once, clicks=[*aids, part_id(option.gun), *at_once.clicks]))
        elif isinstance(option, UsePart):
            badge = "fix" if option.verb is Verb.REPAIR else ""
            choices.append(Choice.of(option, part_id(option.part), badge=badge))
        else:
            idle = isinstance(option, Pass) and not aimed_at
            choices.append(Choice.of(option, manner="main" if idle else "lit"))
    if decision.unit != car.id:
        return Asking(choices)
    gun = next((gun for gun in car.design.layout.guns if car.vehicle.ammo[gun.number]), SIDEARM)
    for unit in state.fighters():
        if unit.team != car.team and unit.id not in aimed_at:
            shot = Shoot(gun, unit.id, unit.name)
            choices.append(Choice(shot.to_json(), label(view, shot), [piece_id(unit.id)], "refused"))
    return Asking(choices, tray=_gear(car, f"{actor(state, decision)}'s action"))


def draft(view: View, pointer: str, points: Sequence[Point]) -> Json:
    """The legal move that comes nearest to a point of the board, so that a ghost slides along its arc."""
    state, decision, aim = view.state, view.decision, on_table(points[-1])
    if isinstance(decision, Stroll):
        start = state.unit(decision.unit).at
        return Walk(snapped(towards(start, aim, min(WALK_CM, distance(start, aim))))).to_json()
    if not isinstance(decision, Steer):
        raise cite.TURN.refuse("Nothing is being moved now.")
    car = state.cars[decision.seat]

    def miss(turn: int) -> float:
        end = course_of(car, car.speed, Drive(turn)).point(1.0)
        return abs(turn_between(bearing(car.at, end), bearing(car.at, aim)))

    return Drive(min(turns_every(5, car, car.speed), key=miss)).to_json()
