"""What a frame may declare as its target, and whom it may spot."""

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play.actions import Declare, only_keys, read_index, read_name
from hardpoint.games.frame_zero.play.measure import CLOSE, band_of, cover_of, frame_gap, gap_to
from hardpoint.games.frame_zero.play.model.field import FRAME_RADIUS
from hardpoint.games.frame_zero.play.model.state import NO_AIM, NONE, Aim, Frame, State
from hardpoint.games.frame_zero.play.model.systems import (
    ARTILLERY,
    DIRECT,
    HAND_TO_HAND,
    RANGE_NAMES,
    SPOTTING,
)


def can_attack_at(frame: Frame, band: int, rockets: int) -> bool:
    return band == HAND_TO_HAND or frame.loadout.armed_at(band) or (band == DIRECT and rockets > 0)


def rocket_counts(frame: Frame, band: int) -> list[int]:
    """The numbers of rockets with which it can attack at that range: none if it cannot at all."""
    most = frame.rockets if band == DIRECT else 0
    return [rockets for rockets in range(most + 1) if can_attack_at(frame, band, rockets)]


def declarations(state: State, frame: Frame) -> list[Action]:
    """Each enemy at each range that a move could bring it to, and the cover that enemies stand by."""
    options: list[Action] = []
    counts = [rocket_counts(frame, band) for band in range(3)]
    stride = 8.0 if frame.loadout.sprints else 6.0
    enemies = state.enemies(frame.seat)
    for enemy in enemies:
        gap = frame_gap(frame.at, enemy.at)
        for band in range(band_of(state, gap - stride), band_of(state, gap + stride) + 1):
            for rockets in counts[band]:
                options.append(Declare(Aim(enemy.index, NONE, band, rockets), enemy.name))
    for piece in state.standing:
        for enemy in enemies:
            if piece.shape.near(enemy.at, CLOSE + FRAME_RADIUS):
                band = band_of(state, gap_to(piece.shape, frame.at))
                if can_attack_at(frame, band, 0):
                    options.append(Declare(Aim(NONE, piece.index, band, 0), "", piece))
                break
    options.append(Declare(NO_AIM))
    return options


def read_declaration(state: State, frame: Frame, data: Json) -> Declare:
    """Any target may be named, however far away it is."""
    at_cover = "cover" in data
    only_keys(data, ["cover" if at_cover else "target", "range", "rockets"])
    if not at_cover and data.get("target") is None and data.get("range") is None and not data.get("rockets"):
        return Declare(NO_AIM)
    band = read_name(data, "range", RANGE_NAMES)
    rockets = read_index(data, "rockets", 100) if "rockets" in data else 0
    if rockets > frame.rockets:
        raise cite.DECLARING.refuse(f"{frame.name} has {frame.rockets or 'no'} rockets left.")
    if rockets and band != DIRECT:
        raise cite.DECLARING.refuse("Rockets fire only at direct range.")
    if not can_attack_at(frame, band, rockets):
        raise cite.DECLARING.refuse(f"{frame.name} has no weapon for {RANGE_NAMES[band]} range.")
    if at_cover:
        piece = state.field.pieces[read_index(data, "cover", len(state.field.pieces))]
        if piece not in state.standing:
            raise cite.DECLARING.refuse(f"{piece.label().capitalize()} is too low to be cover.")
        return Declare(Aim(NONE, piece.index, band, rockets), "", piece)
    target = state.frames[read_index(data, "target", len(state.frames))]
    if target.seat == frame.seat or not target.active:
        raise cite.DECLARING.refuse(f"{target.name} is {'your own' if target.active else 'destroyed'}.")
    return Declare(Aim(target.index, NONE, band, rockets), target.name)


def spot_fault(state: State, frame: Frame, target: Frame, value: int) -> str:
    """Why the frame cannot put a spot of that value on the target, to follow the target's name."""
    if not target.active:
        return "is destroyed"
    if target.seat == frame.seat:
        return "is your own"
    if target.spot >= value:
        return "already has a spot as high"
    systems = frame.in_turn().loadout.counts[SPOTTING]
    if systems < 2 and band_of(state, frame_gap(frame.at, target.at)) == ARTILLERY:
        return "is beyond direct range"
    if systems < 1 and cover_of(state, target, frame):
        return "is in cover"
    return ""
