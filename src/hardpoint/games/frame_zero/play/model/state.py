"""Everything that changes in a battle. None of it is secret."""

from __future__ import annotations

from enum import StrEnum
from typing import Final

from mypy_extensions import mypyc_attr

from hardpoint.engine.fields import Fixed, Public, Shared, Stateful, Transient
from hardpoint.engine.rules import OpenView
from hardpoint.games.frame_zero.play.model.field import (
    BRICKS_A_HIT,
    COVER_HEIGHT,
    FRAME_RADIUS,
    Field,
    Piece,
    Side,
)
from hardpoint.games.frame_zero.play.model.systems import (
    ATTACK,
    WHITE,
    WHITE_DICE,
    Band,
    Design,
    Die,
    Loadout,
    Use,
)
from hardpoint.games.frame_zero.play.model.terms import Terms
from hardpoint.geometry.plane import Point
from hardpoint.geometry.shapes import Shape, circle

NOWHERE: Final = circle((-99.0, -99.0), FRAME_RADIUS)


class Stage(StrEnum):
    MUSTER = "muster"
    DEPLOYMENT = "deployment"
    BATTLE = "battle"
    OVER = "over"


@mypyc_attr(acyclic=True)
class Aim:
    """A declaration: the index of a frame or a piece of cover, the range, and the rockets. Immutable."""

    def __init__(self, target: int, band: Band, rockets: int, *, at_cover: bool = False) -> None:
        self.target = target
        self.band = band
        self.rockets = rockets
        self.at_cover = at_cover


class Turn(Stateful):
    """A turn under way. It keeps the dice and the loadout that the frame had when it rolled."""

    def __init__(self, loadout: Loadout, aim: Aim | None, dice: list[Die]) -> None:
        self.loadout: Fixed[Loadout] = loadout
        self.aim: Fixed[Aim | None] = aim
        self.dice: Fixed[list[Die]] = dice
        # The actions that are settled, each with its die, or None if it was forgone.
        self.used: Public[dict[Use, Die | None]] = {ATTACK: None} if aim is None else {}
        self.spent: Public[int] = 0  # a bit for each of those dice
        self.placed: Public[Shared[dict[Use, Die | None] | None]] = None  # provisional, once a die is moved

    def is_open(self, use: Use) -> bool:
        return use not in self.used

    def spend(self, use: Use, die: Die | None) -> None:
        self.used[use] = die
        if die is not None:
            self.spent |= 1 << die.index

    def pending_aim(self) -> Aim | None:
        """The declared attack, until it is made or forgone."""
        return None if ATTACK in self.used else self.aim

    def declared(self) -> Aim:
        assert self.aim is not None
        return self.aim

    def is_spent(self, die: Die) -> bool:
        return self.spent >> die.index & 1 == 1

    def may_use(self, die: Die, use: Use) -> bool:
        return die.use is use or (die.use is None and not self.is_spent(die))

    def usable(self, use: Use) -> list[Die]:
        """The dice that could serve, one of each colour and value, best first and coloured before white."""
        found: list[Die] = []
        for die in self.dice:
            if self.may_use(die, use):
                at = 0
                while at < len(found) and _rank(found[at]) > _rank(die):
                    at += 1
                if at == len(found) or _rank(found[at]) != _rank(die):
                    found.insert(at, die)
        return found

    def best(self, use: Use, without: Die | None = None) -> int:
        value = 0
        for die in self.dice:
            if die.value > value and die is not without and self.may_use(die, use):
                value = die.value
        return value


def _rank(die: Die) -> int:
    return 2 * die.value + (0 if die.colour is WHITE else 1)


class Frame(Stateful):
    """It is `active` from when it is placed until it is destroyed, or is `gone` from the table."""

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
        self.gone: Public[bool] = False
        self.active: Public[Transient[bool]] = False
        self.shape: Public[Transient[Shape]] = NOWHERE
        self.at: Public[Point] = NOWHERE.centre
        self.facing: Public[int] = 0  # for the picture only
        self.acted: Public[Transient[bool]] = False
        self.defense: Public[Transient[int | None]] = None
        self.spot: Public[Transient[int]] = 0
        self.gave_ground: Public[Transient[bool]] = False  # this round, and since it last moved
        self.turn: Public[Transient[Turn | None]] = None

    def put(self, at: Point) -> None:
        self.at = at
        self.shape = circle(at, FRAME_RADIUS)
        self.placed = True
        self.active = self.whites > 0

    def leave(self) -> None:
        self.gone, self.active = True, False

    def who(self) -> tuple[int, int, str]:
        """How each event about it begins."""
        return self.seat, self.index, self.name

    def hits_left(self) -> int:
        return len(self.loadout.systems) + self.whites

    def abilities(self) -> Loadout:
        """It keeps the use of a lost system until its turn ends."""
        return self.loadout if self.turn is None else self.turn.loadout

    def in_turn(self) -> Turn:
        assert self.turn is not None
        return self.turn


def frame_tag(seat: int, number: int) -> str:
    return f"{'ABCDE'[seat]}{number}"


def numbered_frame(index: int, seat: int, number: int, design: Design) -> Frame:
    tag = frame_tag(seat, number)
    frame, crew = Frame(index, seat, tag, f"{tag} {design.name}", design), design.crew
    if crew is not None:
        frame.loadout, frame.whites, frame.rockets = crew.loadout, crew.whites, crew.rockets
    return frame


@mypyc_attr(acyclic=True)
class Station:
    """Immutable: a change of hands makes a new one."""

    def __init__(self, index: int, at: Point, owner: int | None) -> None:
        self.index = index
        self.at = at
        self.owner = owner

    def label(self) -> str:
        return f"station {self.index + 1}"


class Slot:
    """A frame's place in per-frame initiative. If it `may_wait`, it has a later one too."""

    def __init__(self, frame: int, roll: int, *, may_wait: bool) -> None:
        self.frame = frame
        self.roll = roll
        self.may_wait = may_wait


class State(Stateful):
    def __init__(self, terms: Terms, field: Field, frames: list[Frame]) -> None:
        self.terms: Fixed[Terms] = terms
        self.field: Public[Field] = field
        self.frames: Public[list[Frame]] = frames
        self.stage: Public[Stage] = Stage.MUSTER
        self.round: Public[int] = 0
        self.clock: Public[int] = terms.clock
        self.defender: Public[int | None] = None
        self.bricks: Public[Shared[list[int]]] = []  # left in each piece
        self.standing: Public[Transient[Shared[list[Piece]]]] = []  # those that are still cover
        self.stations: Public[Shared[list[Station]]] = []
        self.in_hand: Public[Shared[list[int]]] = []  # each seat's stations not yet placed
        self.per_asset: Public[Shared[list[int]]] = []
        self.scores: Public[Transient[Shared[list[int]]]] = []
        self.order: Public[Shared[list[int]]] = []  # seats, from the leader down
        self.initiative: Public[Shared[list[Slot]]] = []
        self.retreated: Public[Transient[Shared[list[int]]]] = []  # frames that gave ground in this attack
        self.progress: Public[Shared[list[int]]] = []  # of the objectives, and empty if there are none

    def points(self, seat: int) -> int:
        """From objectives."""
        return self.terms.stakes.earned(self.progress, seat) if self.progress else 0

    def company(self, seat: int) -> list[Frame]:
        return [frame for frame in self.frames if frame.seat == seat]

    def enemies(self, seat: int) -> list[Frame]:
        return [frame for frame in self.frames if frame.active and frame.seat != seat]

    def target_name(self, aim: Aim) -> str:
        return self.field.pieces[aim.target].label() if aim.at_cover else self.frames[aim.target].name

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

    def take_bricks(self, index: int, side: Side) -> Piece:
        """One hit on a piece. Returns the piece as it then stands."""
        bricks = self.bricks.copy()
        if side is not Side.TOP:
            self.field = self.field.with_piece(self.field.pieces[index].cut(bricks[index], side))
        bricks[index] = max(0, bricks[index] - BRICKS_A_HIT)
        self.set_bricks(bricks)
        return self.field.pieces[index]

    def height(self, piece: Piece) -> int:
        return piece.build.height_with(self.bricks[piece.index])


View = OpenView[State]


def initial_state(terms: Terms) -> State:
    state = State(terms, terms.ground.fixed, [])
    state.muster(terms.companies)
    state.lay(terms.ground.fixed)
    state.in_hand = [0 if terms.demo else terms.stations] * terms.players
    if terms.position is not None:
        state.in_hand = [len(stations) for stations in terms.position.stations]
    state.per_asset = [0] * terms.players
    state.scores = [0] * terms.players
    state.order = list(range(terms.players))
    state.progress = terms.stakes.objectives.start()
    return state
