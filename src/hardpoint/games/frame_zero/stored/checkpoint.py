"""The state between rounds, as it is stored. The terrain is stored whole, so layouts are free to change."""

from typing import Annotated

from pydantic import Field, NonNegativeInt, PositiveInt

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import Name, Stored, validate
from hardpoint.engine.record_reader import check_version
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.content.specs import MOST_PIECES, Angle, Coordinate, Length, Look, SystemName
from hardpoint.games.frame_zero.play.model import field
from hardpoint.games.frame_zero.play.model.state import Slot, Stage, State, Station
from hardpoint.games.frame_zero.play.model.systems import Design
from hardpoint.games.frame_zero.play.model.terms import Terms
from hardpoint.games.frame_zero.play.score import rescore

VERSION = 1
NOBODY = -1  # as a defender or an owner

Width = Annotated[float, Field(ge=0, le=60)]
Few = Annotated[int, Field(ge=0, le=99)]
Bricks = Annotated[int, Field(ge=1, le=9999)]


class _Frame(Stored):
    name: Name
    built: list[SystemName]
    built_rockets: Few
    systems: list[SystemName]
    whites: Few
    rockets: Few
    at: tuple[Coordinate, Coordinate] | None
    facing: Annotated[int, Field(ge=0, le=360)]
    gone: bool = False


class _State(Stored):
    version: int
    stage: Stage
    round: NonNegativeInt
    clock: NonNegativeInt
    defender: int
    per_asset: list[Few]
    order: list[NonNegativeInt]
    in_hand: list[Few]
    companies: list[Annotated[list[_Frame], Field(max_length=20)]]
    stations: list[tuple[Coordinate, Coordinate, int]]  # and the owner
    initiative: list[tuple[NonNegativeInt, PositiveInt, bool]]  # frame, roll, whether it may wait
    layout: NonNegativeInt
    builds: list[tuple[Name, Look, Length, Width, Few, Bricks, bool, bool]]
    pieces: list[tuple[NonNegativeInt, Coordinate, Coordinate, Angle, NonNegativeInt]] = Field(
        max_length=MOST_PIECES
    )  # build, place, bricks left
    zones: list[tuple[field.ZoneKind, Coordinate, Coordinate, Length, Width, Angle]]
    progress: list[NonNegativeInt] = []


def _build_row(build: field.Build) -> list[object]:
    size = [build.length, build.width, build.height, build.bricks]
    return [build.name, build.look, *size, build.stairs, build.roofed]


def dump(state: State) -> Json:
    builds: list[list[object]] = []
    pieces = []
    for piece in state.field.pieces:
        if (row := _build_row(piece.build)) not in builds:
            builds.append(row)
        pieces.append([builds.index(row), *piece.at, piece.angle, state.bricks[piece.index]])
    companies = [
        [
            {
                "name": frame.design.name,
                "built": frame.design.loadout.names(),
                "built_rockets": frame.design.rockets,
                "systems": frame.loadout.names(),
                "whites": frame.whites,
                "rockets": frame.rockets,
                "at": list(frame.at) if frame.placed else None,
                "facing": frame.facing,
                **({"gone": True} if frame.gone else {}),
            }
            for frame in state.company(seat)
        ]
        for seat in range(state.terms.players)
    ]
    return {
        "version": VERSION,
        "stage": state.stage.value,
        "round": state.round,
        "clock": state.clock,
        "defender": NOBODY if state.defender is None else state.defender,
        "per_asset": state.per_asset.copy(),
        "order": state.order.copy(),
        "in_hand": state.in_hand.copy(),
        "companies": companies,
        "stations": [[*one.at, NOBODY if one.owner is None else one.owner] for one in state.stations],
        "initiative": [[slot.frame, slot.roll, slot.may_wait] for slot in state.initiative],
        "layout": state.field.layout,
        "builds": builds,
        "pieces": pieces,
        "zones": [[z.kind.value, *z.at, z.length, z.width, z.angle] for z in state.field.zones],
        **({"progress": state.progress.copy()} if state.progress else {}),
    }


def restore(terms: Terms, data: Json) -> State:
    check_version(data.get("version"), VERSION, "state")
    stored = validate(_State, data, "damaged record: state")
    seats = list(range(terms.players))
    by_seat = (stored.per_asset, stored.in_hand, stored.companies)
    if sorted(stored.order) != seats or any(len(values) != terms.players for values in by_seat):
        raise InputError("damaged record: state: it does not have one entry for each seat")
    if any(piece[0] >= len(stored.builds) for piece in stored.pieces):
        raise InputError("damaged record: state: a piece is of no known build")
    state = State(terms, _field(terms, stored), [])
    state.set_bricks([piece[4] for piece in stored.pieces])
    state.muster(_companies(terms, stored))
    for frame, kept in zip(state.frames, (f for company in stored.companies for f in company), strict=True):
        frame.loadout, frame.whites, frame.rockets = loadout_of(kept.systems), kept.whites, kept.rockets
        frame.facing = kept.facing
        if kept.at is not None:
            frame.put(kept.at)
        if kept.gone:
            frame.leave()
    state.stage, state.round, state.clock = stored.stage, stored.round, stored.clock
    state.defender, state.per_asset, state.in_hand = _seat(stored.defender), stored.per_asset, stored.in_hand
    state.stations = [Station(n, (x, y), _seat(owner)) for n, (x, y, owner) in enumerate(stored.stations)]
    state.initiative = [Slot(frame, roll, may_wait=waits) for frame, roll, waits in stored.initiative]
    state.order, state.progress = stored.order, stored.progress
    rescore(state)
    return state


def _companies(terms: Terms, stored: _State) -> list[list[Design]]:
    """A tied bid may have changed them, except in a campaign."""
    if not terms.in_campaign:
        return [[Design(f.name, loadout_of(f.built), f.built_rockets) for f in c] for c in stored.companies]
    if list(map(len, stored.companies)) != list(map(len, terms.companies)):
        raise InputError("damaged record: state: it does not have the frames of the set-up")
    return terms.companies


def _seat(stored: int) -> int | None:
    return None if stored == NOBODY else stored


def _field(terms: Terms, stored: _State) -> field.Field:
    builds = [field.Build(*row) for row in stored.builds]
    pieces = [field.Piece(n, builds[b], (x, y), angle) for n, (b, x, y, angle, _) in enumerate(stored.pieces)]
    zones = [field.Zone(kind, (x, y), *size) for kind, x, y, *size in stored.zones]
    fixed = terms.ground.fixed
    return field.Field(fixed.size, fixed.is_round, int(fixed.ruler), stored.layout, pieces, zones)
