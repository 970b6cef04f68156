"""What a frame may declare as its target, and whom it may spot."""

from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import Declare, only_keys, read_index, read_name
from hardpoint.games.frame_zero.play.measure import CLOSE, band_of, cover_of, frame_gap, gap_to
from hardpoint.games.frame_zero.play.model.field import FRAME_RADIUS, SLACK, Piece
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State
from hardpoint.games.frame_zero.play.model.systems import ARTILLERY, BANDS, DIRECT, HAND_TO_HAND, Band

NO_TARGET: Final = Declare(None)


def can_attack_at(frame: Frame, band: Band, rockets: int) -> bool:
    return band is HAND_TO_HAND or frame.loadout.armed_at(band) or (band is DIRECT and rockets > 0)


def _most_rockets(frame: Frame, band: Band) -> int:
    return frame.rockets if band is DIRECT else 0


def rocket_counts(frame: Frame, band: Band) -> list[int]:
    """The numbers of rockets with which it can attack at that range: none if it cannot at all."""
    return [
        rockets for rockets in range(_most_rockets(frame, band) + 1) if can_attack_at(frame, band, rockets)
    ]


def at_piece(piece: Piece, band: Band, rockets: int) -> Declare:
    return Declare(Aim(piece.index, band, rockets, at_cover=True), piece.label())


def _stride(frame: Frame, drift: float) -> float:
    return (8.0 if frame.loadout.sprints else 6.0) + drift + 2.0 * SLACK


def _comes_to(state: State, band: Band, gap: float, stride: float) -> bool:
    nearest, farthest = band_of(state, gap - stride), band_of(state, gap + stride)
    return band is nearest or band is farthest or (band is DIRECT and nearest is not farthest)


def bands_in_reach(state: State, frame: Frame, gap: float, drift: float) -> list[Band]:
    """The ranges that the gap could be at after the frame's longest move."""
    return [band for band in BANDS if _comes_to(state, band, gap, _stride(frame, drift))]


def declarations(state: State, frame: Frame, drift: float) -> list[Action]:
    """Each enemy at each range that it could come to, and the cover that enemies stand by."""
    options: list[Action] = []
    enemies, stride = state.enemies(frame.seat), _stride(frame, drift)
    for enemy in enemies:
        gap = frame_gap(frame.at, enemy.at)
        for band in BANDS:
            if _comes_to(state, band, gap, stride):
                for rockets in range(_most_rockets(frame, band) + 1):
                    if can_attack_at(frame, band, rockets):
                        options.append(Declare(Aim(enemy.index, band, rockets), enemy.name))
    for piece in state.standing:
        for enemy in enemies:
            if piece.near(enemy.at, CLOSE + FRAME_RADIUS):
                band = band_of(state, gap_to(piece.shape, frame.at))
                if can_attack_at(frame, band, 0):
                    options.append(at_piece(piece, band, 0))
                break
    options.append(NO_TARGET)
    return options


def read_declaration(state: State, frame: Frame, data: Json) -> Declare:
    """Any target may be named, however far away it is."""
    at_cover = "cover" in data
    only_keys(data, ["cover" if at_cover else "target", "range", "rockets"])
    if not at_cover and data.get("target") is None and data.get("range") is None and not data.get("rockets"):
        return NO_TARGET
    band = read_name(data, "range", BANDS)
    rockets = read_index(data, "rockets", 100) if "rockets" in data else 0
    if rockets > frame.rockets:
        raise cite.DECLARING.refuse(f"{frame.name} has {frame.rockets or 'no'} rockets left.")
    if rockets and band is not DIRECT:
        raise cite.DECLARING.refuse("Rockets fire only at direct range.")
    if not can_attack_at(frame, band, rockets):
        raise cite.DECLARING.refuse(f"{frame.name} has no weapon for {band} range.")
    if at_cover:
        piece = state.field.pieces[read_index(data, "cover", len(state.field.pieces))]
        if piece not in state.standing:
            raise cite.DECLARING.refuse(f"{piece.label().capitalize()} is too low to be cover.")
        return at_piece(piece, band, rockets)
    target = state.frames[read_index(data, "target", len(state.frames))]
    if target.seat == frame.seat or not target.active:
        raise cite.DECLARING.refuse(f"{target.name} is {'your own' if target.active else 'destroyed'}.")
    return Declare(Aim(target.index, band, rockets), target.name)


def spot_fault(state: State, frame: Frame, target: Frame, value: int) -> str:
    """Why the frame cannot put a spot of that value on the target, to follow the target's name."""
    if not target.active:
        return "is destroyed"
    if target.seat == frame.seat:
        return "is your own"
    if target.spot >= value:
        return "already has a spot as high"
    systems = frame.in_turn().loadout.yellow_d6
    if systems < 2 and band_of(state, frame_gap(frame.at, target.at)) is ARTILLERY:
        return "is beyond direct range"
    if systems < 1 and cover_of(state, target, frame):
        return "is in cover"
    return ""
