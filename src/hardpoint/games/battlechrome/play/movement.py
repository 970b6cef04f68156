"""Movement Phase: move the Frame card, then place Systems Online."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.modifiers import Sum
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import card_effects, cards, events, victory
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import Escape, MoveTo, PlayCard, UseSystem, add_uses
from hardpoint.games.battlechrome.play.briefing import MOST_PILOTS
from hardpoint.games.battlechrome.play.model.deck import MOVE, MOVED
from hardpoint.games.battlechrome.play.model.parts import is_first, names, take
from hardpoint.games.battlechrome.play.model.state import Pilot, State
from hardpoint.games.battlechrome.play.model.table import Frame, Status, Table

BASE_SPEED: Final = 1
BOOST_CONTROL: Final = 1
UNWEB_CONTROL: Final = 2
GIVEN_UP: Final = "for Control"  # names Speed that was given up before moving
DONE: Final = Pass("Done")
ESCAPE: Final = Escape("escape", "Escape from the Arena")


def speed(table: Table, frame: Frame, named: bool = True) -> Sum:
    total = Sum("Speed", BASE_SPEED, named)
    for system in frame.passive:
        if system.passive is not None and frame.can_use(system):
            total.add(system.name, system.passive.speed)
    terrain = table.terrain[frame.place]
    total.add(terrain.name, max(terrain.speed, BASE_SPEED - total.total))  # Terrain never strands a Frame
    for card, rating, amount in frame.effects:
        if rating == "speed":
            total.add(card, max(amount, -total.total))
    return total


def speed_of(table: Table, frame: Frame) -> int:
    return speed(table, frame, named=False).total


def boost(frame: Frame) -> int:
    """The further Speed that one Control would buy."""
    best = 0
    if frame.control() >= BOOST_CONTROL:
        for system in frame.passive:
            if system.passive is not None and frame.can_use(system):
                best = max(best, system.passive.boost)
    return best


def control_gained(table: Table, move: MoveTo, own_speed: int) -> int:
    """Unused Speed becomes Control, unless Control was spent to buy Speed."""
    from_speed = -BOOST_CONTROL if move.boosted else own_speed - move.distance
    return from_speed + table.terrain[move.place].control


def escape_distance(table: Table, frame: Frame, place: int) -> int:
    """From `place` to the Frame's starting card, and one step off it."""
    assert frame.start is not None
    return table.range(place, frame.start) + 1


class TakeTurn(Step[State]):
    """Asks a pilot to move, unless the Frame has left play since the turn began."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: State, flow: Flow) -> None:
        if state.table.frames[self.seat].active:
            flow.push(MOVE_FRAME[self.seat])


class MoveFrame(Decision[State]):
    def is_secret(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        table, pilot = state.table, state.pilots[seat]
        frame = pilot.frame
        own_speed = speed_of(table, frame)
        top_speed = own_speed + boost(frame)
        options: list[Action] = [MoveTo(frame.place, table.terrain[frame.place], 0, boosted=False)]
        for place, distance in enumerate(table.mission.ranges[frame.place]):
            if 0 < distance <= top_speed:
                options.append(MoveTo(place, table.terrain[place], distance, boosted=distance > own_speed))
        cards.add_playable(options, table, pilot, MOVE, None)
        _add_unwebbing(options, frame, own_speed)
        if not any(effect[0] == GIVEN_UP for effect in frame.effects):  # or that Speed might never be paid
            add_uses(options, "hold", frame.passive)
        if escape_distance(table, frame, frame.place) <= top_speed:
            options.append(ESCAPE)
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        pilot = state.pilots[seat]
        if isinstance(action, MoveTo):
            _move(state, flow, pilot.frame, action)
        elif isinstance(action, PlayCard):
            flow.push(TAKE_TURN[seat])
            cards.play(state, flow, seat, action, None)
        elif isinstance(action, UseSystem):
            flow.push(self)
            use_system(flow, pilot, action)
        else:
            victory.leave_play(state, flow, pilot.frame, Status.ESCAPED)


def _move(state: State, flow: Flow, frame: Frame, move: MoveTo) -> None:
    table = state.table
    origin, own_speed = frame.place, speed(table, frame, flow.recording)
    frame.place = move.place
    frame.moved = move.distance
    frame.control_change += control_gained(table, move, own_speed.total)
    if flow.recording:
        route = (origin, move.place, move.terrain.name, move.distance)
        moved = events.Moved(frame.seat, *route, own_speed.terms, move.boosted, frame.control())
        flow.emit(cite.MOVEMENT, moved)
    flow.push(READY_SYSTEMS[frame.seat])
    foes = [seat for seat in table.sequence if table.frames[seat].side != frame.side]
    cards.Window(MOVED, foes, frame.seat).offer(state, flow, 0)


class ReadySystems(Step[State]):
    """Asks for the next System to put Online, while there could be one."""

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, state: State, flow: Flow) -> None:
        if state.table.frames[self.seat].active:
            _ask_or_finish(flow, state.pilots[self.seat])


def _ask_or_finish(flow: Flow, pilot: Pilot) -> None:
    frame = pilot.frame
    if (frame.control() > 0 and (pilot.offline or frame.webbed)) or pilot.holds_passives():
        flow.push(PLACE_ONLINE[pilot.seat])
    else:
        _finish(flow, pilot)


def _finish(flow: Flow, pilot: Pilot) -> None:
    if flow.recording:
        event = events.WentOnline(pilot.seat, len(pilot.online), names(pilot.online))
        flow.emit(cite.ONLINE, event, knowers=[pilot.seat])


class PlaceOnline(Decision[State]):
    def is_secret(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        pilot = state.pilots[seat]
        frame = pilot.frame
        has_control = frame.control() > 0
        options: list[Action] = []
        for at, system in enumerate(pilot.offline):
            if frame.can_use(system) and is_first(pilot.offline, at):
                if system.passive is not None:
                    options.append(UseSystem("passive", system))
                elif has_control:
                    options.append(UseSystem("online", system))
        _add_unwebbing(options, frame, 0)
        options.append(DONE)
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        pilot = state.pilots[seat]
        if isinstance(action, UseSystem):
            use_system(flow, pilot, action)
            _ask_or_finish(flow, pilot)
        else:
            _finish(flow, pilot)


# By seat. A step takes longer to make than most of these do to run.
TAKE_TURN: Final = [TakeTurn(seat) for seat in range(MOST_PILOTS)]
MOVE_FRAME: Final = [MoveFrame(seat) for seat in range(MOST_PILOTS)]
READY_SYSTEMS: Final = [ReadySystems(seat) for seat in range(MOST_PILOTS)]
PLACE_ONLINE: Final = [PlaceOnline(seat) for seat in range(MOST_PILOTS)]


def add_held_passives(options: list[Action], pilot: Pilot) -> None:
    for at, system in enumerate(pilot.offline):
        if pilot.could_deploy(system) and is_first(pilot.offline, at):
            options.append(UseSystem("passive", system))


def _add_unwebbing(options: list[Action], frame: Frame, spare_speed: int) -> None:
    if frame.webbed and frame.control() + spare_speed >= UNWEB_CONTROL:
        add_uses(options, "unweb", frame.webbed)


def use_system(flow: Flow, pilot: Pilot, action: UseSystem) -> None:
    frame, system = pilot.frame, action.system
    if action.verb == "online":
        frame.control_change -= 1
        take(pilot.offline, system)
        pilot.online.append(system)
    elif action.verb == "unweb":
        from_speed = max(0, UNWEB_CONTROL - frame.control())
        if from_speed:
            frame.effects.append((GIVEN_UP, "speed", -from_speed))
        frame.control_change -= UNWEB_CONTROL - from_speed
        card_effects.free_from_web(flow, pilot, system, cite.WEB)
    elif action.verb == "passive":
        pilot.make_passive(system)
        if flow.recording:
            flow.emit(cite.PASSIVE, events.MadePassive(pilot.seat, system.name))
    else:
        take(frame.passive, system)
        pilot.offline.append(system)
        frame.refit()
        if flow.recording:
            flow.emit(cite.PASSIVE, events.Held(pilot.seat, system.name))
