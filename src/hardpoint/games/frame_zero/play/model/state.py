"""Everything that changes in a battle. None of it is secret."""

from __future__ import annotations

from typing import Final

from hardpoint.engine.fields import Fixed, Public, Shared, Stateful, Transient
from hardpoint.games.frame_zero.play.model.field import COVER_HEIGHT, FRAME_RADIUS, Field, Piece
from hardpoint.games.frame_zero.play.model.systems import ATTACK, WHITE, WHITE_DICE, Design, Die, Loadout
from hardpoint.games.frame_zero.play.model.terms import Terms
from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import Shape, circle

NONE: Final = -1  # no seat, frame, piece, range or die
OPEN: Final = -2  # an action that is still to be taken or forgone

MUSTER: Final = "muster"
DEPLOYMENT: Final = "deployment"
BATTLE: Final = "battle"
OVER: Final = "over"

NOWHERE: Final = circle((-99.0, -99.0), FRAME_RADIUS)


class Aim:
    """A declaration: a frame or a piece of cover, the range, and the rockets fired. Immutable."""

    def __init__(self, target: int, piece: int, band: int, rockets: int) -> None:
        self.target = target
        self.piece = piece
        self.band = band
        self.rockets = rockets


NO_AIM: Final = Aim(NONE, NONE, NONE, 0)


class Turn(Stateful):
    """A turn under way. It keeps the dice and the loadout that the frame had when it rolled."""

    def __init__(self, loadout: Loadout, aim: Aim, dice: list[Die]) -> None:
        self.loadout: Fixed[Loadout] = loadout
        self.aim: Fixed[Aim] = aim
        self.dice: Fixed[list[Die]] = dice
        # For each action: a die's index, NONE or OPEN.
        self.used: Public[list[int]] = [OPEN, OPEN, OPEN, OPEN]
        self.placed: Public[Shared[list[int] | None]] = None  # provisional; None until a die is moved
        if aim.band == NONE:
            self.used[ATTACK] = NONE

    def may_use(self, die: Die, action: int) -> bool:
        return die.colour == action or (die.colour == WHITE and die.index not in self.used)

    def usable(self, action: int) -> list[Die]:
        """The dice that could serve, one of each colour and value, best first and coloured before white."""
        found: list[Die] = []
        for die in self.dice:
            if self.may_use(die, action):
                at = 0
                while at < len(found) and _rank(found[at]) > _rank(die):
                    at += 1
                if at == len(found) or _rank(found[at]) != _rank(die):
                    found.insert(at, die)
        return found

    def best(self, action: int) -> int:
        value = 0
        for die in self.dice:
            if die.value > value and self.may_use(die, action):
                value = die.value
        return value


def _rank(die: Die) -> int:
    return 2 * die.value + (0 if die.colour == WHITE else 1)


class Frame(Stateful):
    """It is `active` from when it is placed until it is destroyed."""

    def __init__(self, index: int, seat: int, tag: str, name: str, design: Design) -> None:
        self.index: Fixed[int] = index
        self.seat: Fixed[int] = seat
        self.tag: Fixed[str] = tag
        self.name: Fixed[str] = name
        self.design: Fixed[Design] = design
        self.loadout: Public[Loadout] = design.loadout
        self.whites: Public[int] = WHITE_DICE
        self.rockets: Public[int] = design.rockets
        self.placed: Public[bool] = False
        self.active: Public[Transient[bool]] = False
        self.shape: Public[Transient[Shape]] = NOWHERE
        self.at: Public[Point] = NOWHERE.centre
        self.facing: Public[int] = 0  # for the picture only
        self.acted: Public[Transient[bool]] = False
        self.defense: Public[Transient[int]] = NONE
        self.spot: Public[Transient[int]] = 0
        self.turn: Public[Transient[Turn | None]] = None

    def put(self, at: Point) -> None:
        self.at = at
        self.shape = circle(at, FRAME_RADIUS)
        self.placed = True
        self.active = self.whites > 0

    def hits_left(self) -> int:
        return len(self.loadout.systems) + self.whites

    def in_turn(self) -> Turn:
        assert self.turn is not None
        return self.turn


def numbered_frame(index: int, seat: int, number: int, design: Design) -> Frame:
    tag = f"{'ABCDE'[seat]}{number}"
    return Frame(index, seat, tag, f"{tag} {design.name}", design)


class Station:
    """Immutable: a change of hands makes a new one."""

    def __init__(self, index: int, at: Point, owner: int) -> None:
        self.index = index
        self.at = at
        self.owner = owner

    def label(self) -> str:
        return f"station {self.index + 1}"


class Slot:
    """A frame's place in per-frame initiative. If it `may_wait`, it has a later one too."""

    def __init__(self, frame: int, roll: int, may_wait: bool) -> None:
        self.frame = frame
        self.roll = roll
        self.may_wait = may_wait


class State(Stateful):
    def __init__(self, terms: Terms, field: Field, frames: list[Frame]) -> None:
        self.terms: Fixed[Terms] = terms
        self.field: Public[Field] = field
        self.frames: Public[list[Frame]] = frames
        self.stage: Public[str] = MUSTER
        self.round: Public[int] = 0
        self.clock: Public[int] = terms.clock
        self.defender: Public[int] = NONE
        self.bricks: Public[Shared[list[int]]] = []  # left in each piece
        self.standing: Public[Transient[Shared[list[Piece]]]] = []  # those that are still cover
        self.stations: Public[Shared[list[Station]]] = []
        self.in_hand: Public[Shared[list[int]]] = []  # each seat's stations not yet placed
        self.per_asset: Public[Shared[list[int]]] = []
        self.scores: Public[Transient[Shared[list[int]]]] = []
        self.order: Public[Shared[list[int]]] = []  # seats, from the leader down
        self.initiative: Public[Shared[list[Slot]]] = []
        self.gave_ground: Public[Transient[Shared[list[int]]]] = []  # frames that have, in this attack

    def company(self, seat: int) -> list[Frame]:
        return [frame for frame in self.frames if frame.seat == seat]

    def enemies(self, seat: int) -> list[Frame]:
        return [frame for frame in self.frames if frame.active and frame.seat != seat]

    def muster(self, companies: list[list[Design]]) -> None:
        self.frames = []
        for seat in range(len(companies)):
            for at in range(len(companies[seat])):
                self.frames.append(numbered_frame(len(self.frames), seat, at + 1, companies[seat][at]))

    def lay(self, field: Field) -> None:
        self.field = field
        self.set_bricks([piece.build.bricks for piece in field.pieces])

    def set_bricks(self, bricks: list[int]) -> None:
        self.bricks = bricks
        self.standing = [piece for piece in self.field.pieces if self.height(piece) >= COVER_HEIGHT]

    def height(self, piece: Piece) -> int:
        return piece.build.height_with(self.bricks[piece.index])


def initial_state(terms: Terms) -> State:
    state = State(terms, terms.ground.fixed, [])
    state.muster(terms.companies)
    state.lay(terms.ground.fixed)
    state.in_hand = [0 if terms.demo else terms.stations] * terms.players
    state.per_asset = [0] * terms.players
    state.scores = [0] * terms.players
    state.order = list(range(terms.players))
    return state
