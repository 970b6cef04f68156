"""The table as numbers, for reinforcement learning."""

from hardpoint.ai.observation import Numbers, Observation, columns, counted, each, prefixed, turn_order
from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import actions
from hardpoint.games.frame_zero.play.measure import CLOSE, Footing, frame_gap, in_range, station_gap
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.field import Side
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, Stage, State, View
from hardpoint.games.frame_zero.play.model.systems import BANDS, SYSTEM_NAMES, USES, Colour, Die, Loadout
from hardpoint.games.frame_zero.play.model.terms import Terms
from hardpoint.games.frame_zero.play.terrain import ChooseBricks
from hardpoint.geometry.plane import Point

UNITS = 24  # of the table, to a unit of distance


class FrameZeroObservation(Observation[View]):
    decisions = columns(
        "BreakTie, PickPartner, Place, Offer, GoOrWait, Designate, SetDefense, MoveOrAttack, ChooseSpot, "
        "OfferSpot, ChooseCover, ChooseLoss, OfferClock, ChooseBricks"
    )
    action_types = columns(
        "pass, add-frame, remove-frame, defer, place-frame, place-station, activate, declare, jettison, "
        "assign, defend, move, stay, attack, abort, spot, use-spot, take-cover, lose, give-ground, "
        "run-clock, remove-bricks"
    )
    unit_columns = (
        *columns("active, enemy, in question, targeted, x, y, whites, rockets, acted, defense, spot"),
        *each("system", SYSTEM_NAMES),
        *each("best die for", USES),
    )

    def __init__(self, terms: Terms) -> None:
        self._company = max(terms.most, *map(len, terms.companies)) + 1  # a tie may add a frame
        self.unit_rows = self._company * terms.players
        self.situation_columns = columns("round, clock, fighting, defender, ruler")
        for seat in range(terms.players):
            self.situation_columns += each(f"company {seat}", columns("score, per asset, order"))
        for number in range(terms.stations * terms.players):
            self.situation_columns += each(f"station {number}", columns("x, y, ours, theirs"))
        self.option_columns = [
            *columns("x, y, to enemy, to own station, to other station, at own station, at other station"),
            *columns("covered from, in range, die, rockets, gap, defense, spot, hits left, number, at cover"),
            *each("colour", Colour),
            *each("range", BANDS),
            *each("system", [*SYSTEM_NAMES, "white"]),
            *each("on unit", range(self.unit_rows)),
        ]

    def situation(self, view: View, seat: int) -> Numbers:
        state, players = view.state, view.state.terms.players
        found = {"round": state.round / 10, "clock": state.clock / 10, "ruler": state.field.ruler / UNITS}
        found |= {"fighting": state.stage is Stage.BATTLE, "defender": state.defender == seat}
        for other in range(players):
            standing = {"score": state.scores[other] / 30, "per asset": state.per_asset[other] / 5}
            standing["order"] = state.order.index(other) / players
            found |= prefixed(f"company {turn_order(seat, other, players)}", standing)
        for station in state.stations:
            held = {"ours": station.owner == seat, "theirs": station.owner not in (seat, None)}
            found |= prefixed(f"station {station.index}", {**_spot(station.at), **held})
        return found

    def units(self, view: View, seat: int) -> list[Numbers]:
        state, asked = view.state, _in_question(view)
        rows: list[Numbers] = [{} for _ in range(self.unit_rows)]
        aims = [frame.turn.aim for frame in state.frames if frame.turn is not None]
        targets = [aim.target for aim in aims if aim is not None and not aim.at_cover]
        for frame in state.frames:
            marks = {"enemy": frame.seat != seat, "in question": frame is asked}
            rows[self._row(state, seat, frame)] = _frame(frame) | marks | {"targeted": frame.index in targets}
        return rows

    def _row(self, state: State, seat: int, frame: Frame) -> int:
        number = min(state.company(frame.seat).index(frame), self._company - 1)
        return self._company * turn_order(seat, frame.seat, state.terms.players) + number

    def option(self, view: View, seat: int, action: Action) -> Numbers:
        state, own = view.state, _in_question(view)

        def on(index: int) -> Numbers:
            frame = state.frames[index]
            return {
                f"on unit {self._row(state, seat, frame)}": 1,
                "gap": 0 if own is None else frame_gap(own.at, frame.at) / UNITS,
                "defense": _defense(frame),
                "spot": frame.spot / 6,
                "hits left": frame.hits_left() / 6,
            }

        match action:
            case actions.Move():
                return _die(action.die) | _place(state, seat, own, action.path[-1])
            case actions.GiveGround():
                return _place(state, seat, own, action.to)
            case actions.RemoveBricks() if isinstance(view.decision, ChooseBricks):
                left = copy_state(state).take_bricks(action.piece.index, action.side)
                needed = view.decision.hits_needed(state, action) or 0
                return _spot(left.at) | {"at cover": action.side is Side.TOP, "hits left": needed / 6}
            case actions.Deploy():
                placed = {} if action.frame is None else on(action.frame)
                return _place(state, seat, None, action.at) | placed
            case actions.Plain() if action.kind == "stay" and own is not None:
                return _place(state, seat, own, own.at)
            case actions.Declare() if action.aim is not None:
                return _aim(state, own, action.aim) | ({} if action.aim.at_cover else on(action.aim.target))
            case actions.Spot():
                return _die(action.die) | on(action.target)
            case actions.Defend() | actions.Strike():
                return _die(action.die)
            case actions.Discard():
                return {f"system {action.system or 'white'}": 1}
            case actions.AddFrame():
                return _systems(action.design.loadout) | {"rockets": action.design.rockets}
            case actions.Numbered():
                return on(action.number) if action.key == "frame" else {"number": (action.number + 1) / 10}
        return {}


def _in_question(view: View) -> Frame | None:
    index: int | None = getattr(view.decision, "frame", None)
    return None if index is None else view.state.frames[index]


def _spot(at: Point) -> Numbers:
    return {"x": at[0] / UNITS, "y": at[1] / UNITS}


def _defense(frame: Frame) -> float:
    return (-1 if frame.defense is None else frame.defense) / 6


def _systems(loadout: Loadout) -> Numbers:
    return counted("system", loadout.names())


def _die(die: Die | None) -> Numbers:
    return {} if die is None else {"die": die.value / 6, f"colour {die.colour}": 1}


def _frame(frame: Frame) -> Numbers:
    found = _systems(frame.loadout) | (_spot(frame.at) if frame.active else {})
    found |= {"active": frame.active, "whites": frame.whites / 2, "rockets": frame.rockets}
    found |= {"acted": frame.acted, "defense": _defense(frame), "spot": frame.spot / 6}
    if (turn := frame.turn) is not None:
        for use in USES:
            found[f"best die for {use}"] = turn.best(use) / 6 if turn.is_open(use) else 0
    return found


def _aim(state: State, own: Frame | None, aim: Aim) -> Numbers:
    if own is None:
        return {}
    found = {f"range {aim.band}": 1.0, "rockets": aim.rockets, "in range": in_range(state, aim, own.at)}
    if aim.at_cover:
        found |= {"at cover": 1, **_spot(state.field.pieces[aim.target].shape.centre)}
    return found


def _place(state: State, seat: int, own: Frame | None, at: Point) -> Numbers:
    enemies, footing = state.enemies(seat), Footing(state, at, own)
    found = _spot(at) | {
        "to enemy": min((frame_gap(at, enemy.at) for enemy in enemies), default=0) / UNITS,
        "covered from": sum(bool(footing.cover_from(enemy.at, enemy)) for enemy in enemies) / 4,
    }
    for name, ours in (("own", True), ("other", False)):
        gaps = [station_gap(station, at) for station in state.stations if (station.owner == seat) == ours]
        found[f"to {name} station"] = min(gaps, default=0) / UNITS
        found[f"at {name} station"] = sum(gap <= CLOSE for gap in gaps)
    if own is not None and own.turn is not None and own.turn.aim is not None:
        found["in range"] = in_range(state, own.turn.aim, at)
    return found
