"""What each effect of an Action card does."""

from hardpoint.engine.actions import Action
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Decision, Flow, Step
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play import events
from hardpoint.games.battlechrome.play.actions import MoveTo, UseSystem
from hardpoint.games.battlechrome.play.damage import Hit
from hardpoint.games.battlechrome.play.model.deck import ATTACK_EFFECTS, RATINGS
from hardpoint.games.battlechrome.play.model.parts import System, kinds, take
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT, Pilot, State
from hardpoint.games.battlechrome.play.model.table import Frame, Play, Table


def subjects(table: Table, play: Play, whom: str) -> list[Frame]:
    """The Frames that a clause falls on. Its player's comes last, so that the others are pushed from it."""
    own = table.frames[play.seat]
    if whom == "you":
        return [own]
    foe = own if play.foe is None else table.frames[play.foe]
    if whom == "foe":
        return [foe] if foe.active else []
    frames = [frame for frame in table.frames if frame.active and frame is not own] + [own]
    if whom in ("allies", "foes"):
        return [frame for frame in frames if (frame.side == own.side) == (whom == "allies")]
    place = own.place if whom == "here" else foe.place
    return [frame for frame in frames if whom == "everyone" or frame.place == place]


def cause(
    state: State, flow: Flow, play: Play, frames: list[Frame], effect: str, amount: int, turns: int
) -> None:
    """With no `turns`, an effect for an Attack alters the one under way, whatever the `frames`."""
    table, attack = state.table, state.table.attack
    if effect == "counter":
        if attack is not None and amount > 0:
            for countered in attack.counter(play.seat, amount):
                flow.emit(cite.CARDS, events.Countered(countered.seat, countered.card.name), reveals=True)
    elif attack is not None and not turns and effect in ATTACK_EFFECTS:
        attack.alter(play, effect, amount)
    else:
        for frame in frames:
            _affect(state, flow, play, state.pilots[frame.seat], effect, amount)
            if turns > 1:
                frame.lasting = [
                    *frame.lasting,
                    (play.card, play.seat, effect, amount, table.turn + turns - 1),
                ]


def renew_lasting(state: State, flow: Flow, pilot: Pilot) -> None:
    """As a turn begins."""
    for card, by, effect, amount, last in pilot.frame.lasting:
        flow.emit(cite.LASTING, events.Lasted(pilot.seat, card.name, effect, amount, last))
        _affect(state, flow, Play(card, by, None, 0), pilot, effect, amount)


def _affect(state: State, flow: Flow, play: Play, subject: Pilot, effect: str, amount: int) -> None:
    table, frame, card = state.table, subject.frame, play.card.name
    if effect in RATINGS or effect in ATTACK_EFFECTS:
        frame.effects.append((card, "accuracy" if effect == "edge" else effect, amount))
    elif effect == "points" and amount:
        table.earn(frame.side, amount)
        flow.emit(cite.CARDS, events.Scored(frame.seat, card, amount))
    elif amount <= 0:
        return
    elif effect == "draw":
        draw(state, flow, subject, amount, cite.CARDS)
    elif effect == "discard":
        for _ in range(min(amount, len(subject.hand))):
            table.discards.append(flow.dice.draw(subject.hand, "discard"))
            if flow.recording:
                flow.emit(cite.CARDS, events.Discarded(subject.seat, table.discards[-1].name), reveals=True)
    elif effect in ("harm", "web"):
        flow.push(Hit(play.seat, subject.seat, amount, web=effect == "web"))
    elif effect in ("repair", "unweb", "reload"):
        flow.push(Restore(subject.seat, effect, amount))
    elif effect in ("push", "pull"):
        _shift(table, flow, frame, card, pushed_to(table, play, frame, amount, away=effect == "push"))
    elif effect == "move":
        flow.push(Shift(subject.seat, card, amount))
    else:
        others = [seat for seat in table.sequence if seat != subject.seat]
        table.sequence = [subject.seat, *others] if effect == "first" else [*others, subject.seat]


def pushed_to(table: Table, play: Play, frame: Frame, cards: int, *, away: bool) -> int:
    """From or to the card's player, whose own Frame goes by the foe. At a fork it heads for its own end."""
    ranges, place = table.mission.ranges, frame.place
    if frame.seat != play.seat:
        origin = table.frames[play.seat].place
    elif play.foe is not None:
        origin = table.frames[play.foe].place
    else:
        origin = min([(ranges[place][foe.place], foe.place) for foe in table.foes_of(frame)])[1]
    for _ in range(cards):
        wanted = ranges[origin][place] + (1 if away else -1)
        ways = [
            (ranges[frame.home or 0][to], to)
            for to in range(table.mission.places)
            if ranges[place][to] == 1 and ranges[origin][to] == wanted
        ]
        if not ways:
            break
        place = min(ways)[1]
    return place


def _shift(table: Table, flow: Flow, frame: Frame, card: str, place: int) -> None:
    distance = table.range(frame.place, place)
    table.relocate(frame, place)
    flow.emit(cite.CARDS, events.Shifted(frame.seat, card, place, table.terrain[place].name, distance))


class Shift(Step[State]):
    """A card lets a pilot move so many Terrain cards."""

    def __init__(self, seat: int, card: str, most: int) -> None:
        self.seat = seat
        self.card = card
        self.most = most

    def run(self, state: State, flow: Flow) -> None:
        if state.table.frames[self.seat].active:
            flow.push(ChoosePlace(self))


class ChoosePlace(Decision[State]):
    def __init__(self, shift: Shift) -> None:
        super().__init__(shift.seat)
        self.card = shift.card
        self.most = shift.most

    def options(self, state: State, seat: int) -> list[Action]:
        table = state.table
        here = table.frames[seat].place
        return [
            MoveTo(place, table.terrain[place], table.range(here, place), boosted=False)
            for place in table.mission.outward[here]
            if table.range(here, place) <= self.most
        ]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, MoveTo)
        _shift(state.table, flow, state.table.frames[seat], self.card, action.place)


def draw(state: State, flow: Flow, pilot: Pilot, count: int, rule: Rule) -> None:
    drawn = 0
    while drawn < count and len(pilot.hand) < HAND_LIMIT and (state.deck or state.table.discards):
        if not state.deck:
            state.deck, state.table.discards = state.table.discards, []
        pilot.hand.append(flow.dice.draw(state.deck, "Action card"))
        drawn += 1
    if drawn and flow.recording:
        seen = [card.name for card in pilot.hand[-drawn:]]
        flow.emit(rule, events.Drew(pilot.seat, drawn, seen), knowers=[pilot.seat])


def free_from_web(flow: Flow, pilot: Pilot, system: System, rule: Rule) -> None:
    take(pilot.frame.webbed, system)
    pilot.offline.append(system)
    if flow.recording:
        flow.emit(rule, events.Freed(pilot.seat, system.name))
    if system.passive is not None and pilot.frame.can_use(system):
        pilot.make_passive(system)


def restorable(frame: Frame, verb: str) -> list[System]:
    return frame.destroyed if verb == "repair" else frame.webbed if verb == "unweb" else frame.engaged


class Restore(Step[State]):
    """A card lets a pilot "repair", "unweb" or "reload" so many Systems."""

    def __init__(self, seat: int, verb: str, count: int) -> None:
        self.seat = seat
        self.verb = verb
        self.count = count

    def run(self, state: State, flow: Flow) -> None:
        frame = state.table.frames[self.seat]
        if self.count > 0 and frame.active and restorable(frame, self.verb):
            flow.push(ChooseRestored(self))


class ChooseRestored(Decision[State]):
    def __init__(self, restore: Restore) -> None:
        super().__init__(restore.seat)
        self.verb = restore.verb
        self.count = restore.count

    def options(self, state: State, seat: int) -> list[Action]:
        pile = restorable(state.table.frames[seat], self.verb)
        return [UseSystem(self.verb, system) for system in kinds(pile)]

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, UseSystem)
        pilot, system = state.pilots[seat], action.system
        frame = pilot.frame
        flow.push(Restore(seat, self.verb, self.count - 1))
        if self.verb == "unweb":
            free_from_web(flow, pilot, system, cite.CARDS)
        elif self.verb == "repair":
            index = frame.destroyed.index(system)
            frame.destroyed_by.pop(index)
            pilot.offline.append(frame.destroyed.pop(index))
            if flow.recording:
                flow.emit(cite.CARDS, events.Repaired(seat, system.name))
        else:
            frame.engaged.remove(system)
            pilot.online.append(system)
            if flow.recording:
                flow.emit(cite.CARDS, events.Reloaded(seat, system.name))
