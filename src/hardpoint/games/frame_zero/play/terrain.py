"""A hit on a structure: the attacker takes 6 bricks off its top, or off one side."""

from typing import Final

from hardpoint.engine.actions import Action
from hardpoint.engine.steps import Decision, Flow
from hardpoint.games.frame_zero.play import citations as cite
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.actions import RemoveBricks
from hardpoint.games.frame_zero.play.damage import Fall
from hardpoint.games.frame_zero.play.measure import Footing, elevation, perch
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.field import Side
from hardpoint.games.frame_zero.play.model.state import Frame, State
from hardpoint.geometry.plane import Point

MOST_HITS: Final = 40  # more than any attack can make


def hit_structure(state: State, flow: Flow, index: int, attacker: int, target: int | None) -> None:
    """`target` is the frame that the piece is covering, if any."""
    piece = state.field.pieces[index]
    if piece in state.standing and piece.sides(state.bricks[index]):
        flow.push(ChooseBricks(state.frames[attacker].seat, index, attacker, target))
    elif state.bricks[index]:
        _wear_away(state, flow, index, Side.TOP)


def _wear_away(state: State, flow: Flow, index: int, side: Side) -> None:
    piece = state.field.pieces[index]
    riders = [frame for frame in state.frames if frame.active and perch(state, frame.at) is piece]
    height = state.height(piece)
    piece = state.take_bricks(index, side)
    if flow.recording:
        razed, left = piece not in state.standing, state.bricks[index]
        flow.emit(cite.TERRAIN, events.CoverHit(index, piece.label(), razed, left, state.height(piece), side))
    for frame in riders:
        if perch(state, frame.at) is not piece:
            flow.push(Fall(frame.index, height - elevation(state, frame.at)))


def hits_to_uncover(state: State, index: int, target: Frame, attacker: Frame, at: Point) -> int:
    """The fewest hits after which the piece gives the target no cover from an attacker standing `at`."""
    piece = state.field.pieces[index]
    sides = [Side.TOP, *piece.sides(state.bricks[index])]
    return min([_hits_on(state, index, side, target, attacker, at) for side in sides])


def _hits_on(state: State, index: int, side: Side, target: Frame, attacker: Frame, at: Point) -> int:
    """With each hit taken off this side, for as long as there is such a side."""
    after = copy_state(state)
    target, attacker = after.frames[target.index], after.frames[attacker.index]
    for hits in range(1, MOST_HITS):
        can_cut = side in after.field.pieces[index].sides(after.bricks[index])
        after.take_bricks(index, side if can_cut else Side.TOP)
        covers = Footing(after, target.at, target).cover_from(at, attacker)
        if not any(cover.index == index and not cover.is_frame for cover in covers):
            return hits
    return MOST_HITS


class ChooseBricks(Decision[State]):
    def __init__(self, seat: int, piece: int, attacker: int, target: int | None) -> None:
        super().__init__(seat)
        self.piece = piece
        self.attacker = attacker
        self.target = target

    def options(self, state: State, seat: int) -> list[Action]:
        piece = state.field.pieces[self.piece]
        return [RemoveBricks(piece, side) for side in [Side.TOP, *piece.sides(state.bricks[self.piece])]]

    def hits_needed(self, state: State, action: Action) -> int | None:
        """To uncover the target that way, with this hit. None if the piece itself is the target."""
        assert isinstance(action, RemoveBricks)
        if self.target is None:
            return None
        attacker = state.frames[self.attacker]
        return _hits_on(state, self.piece, action.side, state.frames[self.target], attacker, attacker.at)

    def usual(self, state: State, seat: int, options: list[Action]) -> Action:
        """It lowers the piece, unless cutting a side would uncover the target sooner."""
        needed = [self.hits_needed(state, option) or 0 for option in options]
        return options[needed.index(min(needed))]

    def earlier_answer(self, state: State, edition: int) -> Action | None:
        return RemoveBricks(state.field.pieces[self.piece], Side.TOP)

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, RemoveBricks)
        _wear_away(state, flow, self.piece, action.side)
