"""The field, with everything that stands on it."""

from dataclasses import replace

from hardpoint.base.english import count, listed
from hardpoint.content.objectives.measured_pieces import area_pieces
from hardpoint.games.frame_zero.art import frames, terrain
from hardpoint.games.frame_zero.art.bricks import OUTLINE, RED, STEEL, UNIT, darker, disc, lighter
from hardpoint.games.frame_zero.art.dice import SIGHT, die, sign
from hardpoint.games.frame_zero.play.measure import aimed_at, can_be_climbed, elevation
from hardpoint.games.frame_zero.play.model import field as ground
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, Stage, State, Station, View
from hardpoint.games.frame_zero.play.model.systems import Colour
from hardpoint.games.frame_zero.play.objectives import survey
from hardpoint.games.frame_zero.play.set_up.deployment import Place, unplaced
from hardpoint.games.frame_zero.play.set_up.placing import home_stations, is_station
from hardpoint.games.frame_zero.play.turn import TurnStep
from hardpoint.games.frame_zero.scene import marks
from hardpoint.games.frame_zero.scene.marks import MARGIN, on_board
from hardpoint.games.frame_zero.words.loadouts import crew_notes, loadout_note
from hardpoint.games.frame_zero.words.places import piece_name
from hardpoint.geometry.plane import Point, towards
from hardpoint.scene.draw import INK, LIGHT, MUTED, box, halo, placed, text
from hardpoint.scene.model import Board, Piece
from hardpoint.scene.regions import FLAG, Drawing
from hardpoint.scene.teams import COLOURS, emblem

BENCH = 104  # the strip under the field where frames wait to be deployed
DASHED = 'stroke-width="2" stroke-dasharray="6 5"'
PULSE = f'<circle class="pulse" r="31" fill="{LIGHT}" fill-opacity=".25" stroke="{LIGHT}" stroke-width="2"/>'
ZONE_NOTES = {
    ground.ZoneKind.DIFFICULT: "It gives no cover, and only a frame with a movement system can cross it.",
    ground.ZoneKind.HAZARDOUS: (
        "Without an environmental system, a frame activated here rolls one white fewer."
    ),
}


def frame_id(index: int) -> str:
    return f"frame-{index}"


def piece_id(index: int) -> str:
    return f"cover-{index}"


def target_id(aim: Aim) -> str:
    return piece_id(aim.target) if aim.at_cover else frame_id(aim.target)


def station_id(index: int) -> str:
    return f"station-{index}"


def board(view: View) -> Board:
    state, field = view.state, view.state.field
    across = field.size * UNIT + 2 * MARGIN
    floor = terrain.ground(state.terms.ground.look, field.size, field.is_round, field.layout)
    active = getattr(view.decision, "frame", None)
    standing = sorted((frame for frame in state.frames if frame.active), key=lambda frame: frame.at[1])
    pieces = [
        Piece("ground", floor, *on_board(field.centre)),
        *(_zone(number, zone) for number, zone in enumerate(field.zones)),
        *(_wreck(frame) for frame in state.frames if not frame.whites),
        *(_structure(state, piece) for piece in field.pieces),
        *_areas(state),
        Piece("measures", _measures(view)),
        *(_station(state, station) for station in state.stations),
        *(_frame(state, frame, on_board(frame.at), active=frame.index == active) for frame in standing),
        *_bench(view, across),
    ]
    return Board(across, across + (BENCH if state.stage is Stage.DEPLOYMENT else 0), pieces)


def _areas(state: State) -> list[Piece]:
    stakes, drawing = state.terms.stakes, Drawing(UNIT, MARGIN)
    return area_pieces(stakes, state.progress, survey(state, []), state.terms.names, drawing)


def _objectives(state: State, frame: Frame) -> list[str]:
    """The demo's frames have no fixed numbers until the muster is over."""
    if not state.progress or state.stage is Stage.MUSTER:
        return []
    return state.terms.stakes.unit_notes(state.progress, frame.index, state.terms.names)


def _zone(number: int, zone: ground.Zone) -> Piece:
    art = terrain.zone(zone.kind, zone.length, zone.width)
    name, notes = f"{zone.kind.capitalize()} ground", [ZONE_NOTES[zone.kind]]
    return Piece(f"zone-{number}", art, *on_board(zone.at), zone.angle, name=name, notes=notes)


def _structure(state: State, piece: ground.Piece) -> Piece:
    build, bricks, height = piece.build, state.bricks[piece.index], state.height(piece)
    hits = -((bricks - build.bricks) // ground.BRICKS_A_HIT)
    art = terrain.structure(
        build.look, build.length, build.width, piece.angle, height, hits, build.stairs, piece.index
    )
    if height < ground.COVER_HEIGHT:
        return Piece(piece_id(piece.index), art, *on_board(piece.at))
    razing = count(build.hits_to_raze(bricks), "hit")
    notes = [f"{count(bricks, 'brick')}, {height} high: {razing} can raze it."]
    if can_be_climbed(state, piece):
        how = "by its stairs" if build.stairs else "with a green die"
        notes.append(f"It can be climbed {how}, for {count(height // ground.STOREY, 'unit')} of a move.")
    if build.roofed and state.terms.climbing:
        notes.append("It is roofed, so it gives cover even from a higher frame.")
    edge = terrain.outline(build.length * UNIT + 6, build.width and build.width * UNIT + 6)
    art += placed(halo(edge), angle=piece.angle)
    name = piece_name(state.field, piece).capitalize()
    return Piece(piece_id(piece.index), art, *on_board(piece.at), name=name, notes=notes)


def _station(state: State, station: Station) -> Piece:
    team = station.owner
    paint = STEEL if team is None else COLOURS[team]
    reach = (1 + ground.STATION_RADIUS) * UNIT
    ring = f'<circle r="{reach:g}" fill="{paint}" fill-opacity=".13" stroke="{paint}" {DASHED}/>'
    held = "Nobody holds it."
    if team is not None:
        held = f"Held by {state.terms.names[team]}, for {state.per_asset[team]} points."
    notes = [held, "A frame whose base touches the ring is within 1 unit, and guards or contests it."]
    name = station.label().capitalize()
    art = ring + frames.station(team) + text(name, 0, -26, 15, INK, bold=True)
    return Piece(station_id(station.index), art, *on_board(station.at), name=name, notes=notes)


def absence(state: State, frame: Frame) -> str:
    waits = not frame.placed and frame.index in state.terms.waiting and state.stage is not Stage.MUSTER
    return "gone from the table" if frame.gone else "waiting to arrive" if waits else ""


def frame_notes(state: State, frame: Frame) -> list[str]:
    if not frame.whites:
        return ["Destroyed."]
    notes = [loadout_note(frame.loadout, frame.whites), *crew_notes(frame.design)]
    if away := absence(state, frame):
        return [f"{away.capitalize()}, and still an asset.", *notes]
    notes += _objectives(state, frame)
    notes += ["It has no ranged weapon, so it sprints with a green d8."] * frame.loadout.sprints
    notes += [f"{count(frame.rockets, 'rocket')} left."] * bool(frame.rockets)
    notes += [f"The blue die beside it is its defense this round: {frame.defense}."] * (
        frame.defense is not None
    )
    notes += [f"The yellow die beside it is a spot: one attack on it may add {frame.spot}."] * bool(
        frame.spot
    )
    notes += ["It has given ground, and must move before it does so again this round."] * frame.gave_ground
    if height := elevation(state, frame.at):
        notes.append(f"It stands {height} bricks up.")
    if rolls := [str(slot.roll) for slot in state.initiative if slot.frame == frame.index]:
        notes.append(f"Initiative {listed(rolls, 'or')}.")
    return notes + ["It has not had its turn."] * bool(state.round and not frame.acted)


def _frame(state: State, frame: Frame, at: Point, *, active: bool = False) -> Piece:
    """The base is the frame's true size, and is dull once it has had its turn."""
    paint, spent = COLOURS[frame.seat], frame.acted and frame.turn is None and not active
    base = disc(0, 0, 19, darker(paint, 0.8 if spent else 0.5), darker(paint) if spent else paint, 2.5)
    art = PULSE * active + base + halo('<circle r="26"/>')
    art += frames.miniature(frame.loadout, frame.rockets, frame.seat, frame.facing)
    art += _markers(state, frame) if frame.placed else ""
    piece = Piece(frame_id(frame.index), art, *at, name=frame.name, notes=frame_notes(state, frame))
    return replace(piece, inspects=True, team=frame.seat) if frame.placed else piece


def _markers(state: State, frame: Frame) -> str:
    """Its name, and the blue and yellow dice that sit beside it."""
    label = box(-22, 22, 44, 18, OUTLINE, 7, opacity=0.85) + emblem(frame.seat, -12, 31, 6.5)
    art = label + text(frame.tag, 7, 36.2, 15, MUTED if frame.acted else INK, bold=True)
    art += placed(FLAG, 20, -8) if _objectives(state, frame) else ""
    if frame.defense is not None:
        art += placed(die(Colour.BLUE, 6, frame.defense), -35, 6, 0.72)
    if frame.spot:
        art += placed(die(Colour.YELLOW, 6, frame.spot), 35, 6, 0.72)
    if height := elevation(state, frame.at):
        art += box(23, 22, 36, 18, OUTLINE, 7, opacity=0.85)
        art += text(f"+{height}", 41, 36.2, 15, LIGHT, bold=True)
    return art


def _wreck(frame: Frame) -> Piece:
    return Piece(f"wreck-{frame.index}", frames.wreck(frame.seat), *on_board(frame.at), frame.facing)


def _measures(view: View) -> str:
    """The perimeter while companies deploy; in a turn, the range rings and each attack that is lined up."""
    state, decision, art = view.state, view.decision, ""
    if state.stage is Stage.DEPLOYMENT and state.defender is not None and state.stations:
        perimeter = marks.discs(home_stations(state), state.field.ruler + ground.STATION_RADIUS)
        art += marks.clipped(state.field, marks.shaded(perimeter, COLOURS[state.defender], 0.13))
    if isinstance(decision, TurnStep):
        art += f'<g opacity=".6">{marks.range_rings(state.field, state.frames[decision.frame].at)}</g>'
        if decision.incoming is not None:
            art += _aim_line(state.frames[decision.incoming.attacker].at, state.frames[decision.frame].at, "")
    for frame in state.frames:
        if frame.turn is not None and (aim := frame.turn.pending_aim()) is not None:
            art += _aim_line(frame.at, aimed_at(state, aim).centre, "10 9")
    return art


def _aim_line(source: Point, target: Point, dashes: str) -> str:
    red = lighter(RED, 0.15)
    line = marks.stroked(marks.polyline([source, towards(target, source, 0.8)]), red, 3.5, dashes)
    return line + sign(SIGHT, red, *on_board(towards(target, source, 1.0)), radius=11)


def _bench(view: View, across: float) -> list[Piece]:
    state, decision = view.state, view.decision
    if not isinstance(decision, Place) or is_station(decision.step):
        return []
    waiting = unplaced(state, decision.seat)
    gap = min(130, (across - 40) / len(waiting))
    names, models = "", []
    for n, frame in enumerate(waiting):
        x, y = round(across / 2 + (n - (len(waiting) - 1) / 2) * gap), across + 52
        names += text(frame.name, x, y + 42, 16, room=gap - 6)
        models.append(_frame(state, frame, (x, y)))
    return [Piece("bench", box(8, across - 2, across - 16, BENCH, "#1a212c", 10) + names), *models]
