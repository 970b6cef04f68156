"""The panels beside the map, with a card for each unit, and the tracks above it."""

from hardpoint.games.frozen_thunder.art.dat import thumbnail
from hardpoint.games.frozen_thunder.art.looks import figure
from hardpoint.games.frozen_thunder.play.actions import Ride
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, RESERVE, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES
from hardpoint.games.frozen_thunder.play.turn import missions, victory
from hardpoint.games.frozen_thunder.scene import notes, tokens
from hardpoint.games.frozen_thunder.scene.board import standing
from hardpoint.games.frozen_thunder.words import places
from hardpoint.games.frozen_thunder.words.missions import BRIEFS, aim
from hardpoint.scene.draw import INK, LIGHT, MUTED, box, placed, text
from hardpoint.scene.model import Card, Panel, Row, Stat

WIDTH = 300
FEW = 3  # units, whose cards can be counted at a glance


def panels(view: View) -> list[Panel]:
    state = view.state
    shown = {unit.id for unit in standing(view)}
    found = []
    for side in state.sides:
        units = [state.units[number] for number in side.units]
        units = [unit for unit in units if unit.design.move_type is not move_types.DRONE or unit.on_map()]
        units.sort(key=lambda unit: unit.status not in (ACTIVE, RESERVE))
        cards = [unit_card(view, unit, unit.id in shown) for unit in units]
        fighting = sum(unit.status in (ACTIVE, RESERVE) for unit in units)
        name, force = state.scenario.names[side.seat], state.scenario.force_names[side.seat]
        found.append(
            Panel(
                f"seat-{side.seat}",
                name,
                "own" if side.seat == view.seat else "other",
                side.team,
                subtitle="" if force == name else force,
                stats=[Stat("In action", f"{fighting} of {len(units)}")] * (len(units) > FEW)
                + _stats(state, side),
                rows=[Row(f"force-{side.seat}", "", cards, "large")],
                footer=aim(state.scenario, side.mission) if side.seat == view.seat and state.round else "",
                active=view.decision is not None and side.seat in view.decision.waiting(state),
                out=state.round > 0 and missions.is_gone(state, side.team),
            )
        )
    return found


def briefing(view: View) -> list[Panel]:
    """Under the map while the forces deploy. After that the seat's own panel says it."""
    side = view.own()
    if side is None or view.state.round:
        return []
    return [Panel("briefing", "Your aim", "hand", side.team, aim(view.state.scenario, side.mission))]


def _stats(state: State, side: Side) -> list[Stat]:
    stats = []
    if side.mission:
        stats.append(Stat("Mission", missions.title(side.mission), BRIEFS[side.mission]))
    if side.spy is not None:
        couriers = ", ".join(state.units[number].name for number in side.couriers)
        stats.append(Stat("Data with", couriers) if couriers else Stat("Spy on", state.units[side.spy].name))
    if marked := missions.marked(state, side):
        stats.append(Stat("Flagship", ", ".join(unit.name for unit in marked), "It is starred on the map."))
    if side.strikes_left:
        stats.append(Stat("Strikes", str(side.strikes_left), "Called with your orders, to land on phase 12."))
    return stats


def unit_card(view: View, unit: Unit, on_board: bool) -> Card:
    """It stands for the unit's piece. Until there is one, it takes that piece's id itself."""
    state, design = view.state, unit.design
    fighting = unit.status in (ACTIVE, RESERVE)
    large = bool(design.cells) and fighting
    height = 76 if large else 38
    size = (height / 2 - (7 if large else 1)) / figure(design).radius
    art = placed(tokens.whole(design, unit.team), 35, height / 2, size)
    art += text(unit.name, 72, 16, 13, INK, anchor="start", bold=True, room=135 if large else 165)
    line = notes.whereabouts(state, unit)
    if (side := view.own()) and unit.id in side.entering:
        entry = side.entering[unit.id]
        line = (
            f"To ride in {entry.carrier_name}"
            if isinstance(entry, Ride)
            else f"To {'hide' if entry.hides else 'enter'} in {places.terrain(state.ground, entry.hex)}"
        )
    if unit.order is not None and not large and state.phase == 0:
        line = notes.order_summary(unit.order)
    art += text(line, 72, 31, 11, MUTED, anchor="start", room=140 if large else 215)
    if large:
        art += _details(state, unit) + placed(thumbnail(design, tuple(unit.hits), 84, height - 8), 212, 4)
    elif fighting:
        art += tokens.meter(244, 9, 48, 5, tokens.soundness(unit))
    art = box(0, 0, WIDTH, height, "#1b2535", 6) + (art if fighting else f'<g opacity=".45">{art}</g>')
    piece = tokens.hull_id(unit.id)
    told = [*notes.describe(state, unit), *notes.armament(state, unit)]
    if on_board:
        return Card(f"card-{unit.id}", art, WIDTH, height, unit.name, told, stands_for=piece)
    return Card(piece, art, WIDTH, height, unit.name, told)


def _details(state: State, unit: Unit) -> str:
    art = tokens.meter(72, 38, 132, 5, tokens.soundness(unit))
    if full := sum(unit.design.full_charge):
        left = sum(unit.charge[i] for i, cell in enumerate(unit.design.generators) if unit.works(cell))
        art += box(72, 45, 132 * left / full * shields.are_up(unit), 4, tokens.SHIELD, 1)
    if unit.order is not None and state.phase == 0:
        return art + text(notes.order_summary(unit.order), 72, 65, 11, LIGHT, anchor="start", room=136)
    words = ", ".join(notes.conditions(unit)).capitalize()
    return art + text(words, 72, 65, 11, tokens.WORN, anchor="start", room=136)


def tracks(view: View) -> list[Stat]:
    state = view.state
    scenario = state.scenario
    lull = "" if state.progress else f", or after {scenario.quiet_limit} rounds without damage"
    limit = f"It ends after round {scenario.round_limit}{lull}."
    stats = [Stat("Round", f"{state.round} of {scenario.round_limit}" if state.round else "Set-up", limit)]
    if state.phase and not state.over:
        stats.append(Stat("Phase", f"{state.phase} of {PHASES}"))
    final = victory.scores(state) if state.over else None
    for side in state.sides:
        points = final[side.seat] if final else victory.combat_points(state, side.team)
        note = f"Victory points of {scenario.names[side.seat]}." + " Missions are added at the end." * any(
            scenario.missions
        )
        stats.append(Stat("", f"{points} VP", note, side.team))
    return stats + [Stat("", name, effect) for name, effect in notes.weather_words(scenario.weather)]
