"""Card Play: when an Action card can be played, and the order of its steps."""

from typing import Final

from hardpoint.engine.actions import Action, Pass
from hardpoint.engine.steps import Decision, Flow, Question, Step
from hardpoint.games.battlechrome.play import announcing, card_effects, events
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.actions import PlayCard, PlayManual, TakeOption
from hardpoint.games.battlechrome.play.gunnery import DIE, saves_on
from hardpoint.games.battlechrome.play.manual_cards import ListAdjustments
from hardpoint.games.battlechrome.play.measures import conditions_met, holds, x_of
from hardpoint.games.battlechrome.play.model.deck import (
    ATTACKING,
    DEFENDING,
    HIT,
    MOVED,
    WAS_HIT,
    Card,
    Clause,
)
from hardpoint.games.battlechrome.play.model.parts import is_first, take
from hardpoint.games.battlechrome.play.model.state import Pilot, State
from hardpoint.games.battlechrome.play.model.table import Play, Table

FOE_IS_KNOWN: Final = MOVED | ATTACKING | DEFENDING | HIT | WAS_HIT
MOST_PLAYS: Final = 40  # house: by one pilot in a turn, or cards that draw each other would never stop
SAVING_THROW: Final = "saving throw"
NO_CARD: Final = Pass("Play no card")


def add_playable(options: list[Action], table: Table, pilot: Pilot, window: int, foe: int | None) -> None:
    """Add the cards that the pilot may play in this window."""
    if pilot.frame.played >= MOST_PLAYS:
        return
    for at, card in enumerate(pilot.hand):
        if not card.windows & window or not is_first(pilot.hand, at):
            continue
        if card.manual and card in pilot.frame.disputed:
            continue
        if card.needs_foe and not window & FOE_IS_KNOWN:
            for other in table.frames:
                if other.threatens(pilot.frame) and conditions_met(table, card, pilot.seat, other.seat):
                    options.append(_playing(card, other.seat, table.mission.names[other.seat]))
        elif conditions_met(table, card, pilot.seat, foe):
            options.append(_playing(card, None, ""))


def _playing(card: Card, foe: int | None, name: str) -> PlayCard:
    return PlayManual(card, foe, name) if card.manual else PlayCard(card, foe, name)


def could_play(state: State, seat: int, window: int) -> bool:
    """As far as the other pilots know. Asking only those who really can would give their hands away."""
    return len(state.pilots[seat].hand) > 0 and state.table.mission.windows & window != 0


class Window(Step[State]):
    """Offers a moment for green and gold cards to each of `seats` in turn, from the `first`."""

    def __init__(self, window: int, seats: list[int], foe: int | None = None, first: int = 0) -> None:
        self.window = window
        self.seats = seats
        self.foe = foe
        self.first = first

    def run(self, state: State, flow: Flow) -> None:
        self.offer(state, flow, self.first)

    def offer(self, state: State, flow: Flow, first: int) -> None:
        if self.foe is None or state.table.frames[self.foe].active:
            for index in range(first, len(self.seats)):
                if could_play(state, self.seats[index], self.window):
                    flow.push(PlayInWindow(self, index))
                    return


class PlayInWindow(Decision[State]):
    def __init__(self, window: Window, index: int) -> None:
        super().__init__(window.seats[index])
        self.window = window
        self.index = index

    def is_interrupt(self) -> bool:
        return True

    def options(self, state: State, seat: int) -> list[Action]:
        options: list[Action] = [NO_CARD]
        add_playable(options, state.table, state.pilots[seat], self.window.window, self.window.foe)
        return options

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        window = self.window
        if isinstance(action, PlayCard):
            flow.push(Window(window.window, window.seats, window.foe, self.index))
            play(state, flow, seat, action, window.foe)
        else:
            window.offer(state, flow, self.index + 1)


def play(state: State, flow: Flow, seat: int, action: PlayCard, foe: int | None) -> None:
    """Play a card. Push what comes afterwards first: its effects may push steps of their own."""
    table, card, pilot = state.table, action.card, state.pilots[seat]
    if action.foe is not None:
        foe = action.foe
    x = x_of(table, card, seat, foe)
    take(pilot.hand, card)
    pilot.frame.played += 1
    if flow.recording:
        played = events.Played(seat, card.name, foe if card.hostile else None, None if card.x is None else x)
        flow.emit(cite.CARDS, played, reveals=True)
    _resolve(state, flow, Play(card, seat, foe, x), card.body)
    table.discards.append(card)  # last, so that a card which draws cannot draw itself


def _resolve(state: State, flow: Flow, play: Play, clause: Clause) -> None:
    """A clause whose conditions hold."""
    table = state.table
    if not _takes_effect(table, flow, play, clause):
        _push_steps(flow, play, clause.otherwise)
    elif clause.effects:
        subjects = card_effects.subjects(table, play, clause.whom)
        for effect, amount in clause.effects:
            card_effects.cause(state, flow, play, subjects, effect, amount.at(play.x), clause.turns)
    elif clause.choice:
        steps = enumerate(clause.steps, 1)
        offered: list[Action] = [
            TakeOption(number, step)
            for number, step in steps
            if step.otherwise or holds(table, step, play.seat, play.foe)
        ]
        if offered:
            flow.push(ChooseOption(play, offered))
    elif play.card.manual:
        flow.push(ListAdjustments(play, []))
    else:
        _push_steps(flow, play, clause.steps)


def _push_steps(flow: Flow, play: Play, steps: list[Clause]) -> None:
    for step in reversed(steps):
        flow.push(CardStep(play, step))


class CardStep(Step[State]):
    def __init__(self, play: Play, clause: Clause) -> None:
        self.play = play
        self.clause = clause

    def run(self, state: State, flow: Flow) -> None:
        table, play = state.table, self.play
        if not table.frames[play.seat].active:
            return
        if holds(table, self.clause, play.seat, play.foe):
            _resolve(state, flow, play, self.clause)
        else:
            _push_steps(flow, play, self.clause.otherwise)


class ChooseOption(Question[State]):
    def __init__(self, play: Play, offered: list[Action]) -> None:
        super().__init__(play.seat, offered)
        self.play = play

    def apply(self, state: State, flow: Flow, seat: int, action: Action) -> None:
        assert isinstance(action, TakeOption)
        card = self.play.card
        flow.emit(cite.CARDS, events.Chose(seat, card.name, card.body.with_parts().index(action.clause)))
        flow.push(CardStep(self.play, action.clause))


def _save(table: Table, flow: Flow, seat: int, card: Card, versus: int, *, own: bool) -> bool:
    if flow.dice.real:
        announcing.card_save(flow.dice, table.mission.names[seat], card, versus, own=own)
    roll = flow.dice.roll(DIE, SAVING_THROW)
    if flow.recording:
        flow.emit(cite.SAVE, events.Saved(seat, card.name, versus, roll))
    return saves_on(roll, versus)


def _takes_effect(table: Table, flow: Flow, play: Play, clause: Clause) -> bool:
    card, foe, ours, theirs = play.card, play.foe, clause.you_save, clause.foe_saves
    if ours is not None and not _save(table, flow, play.seat, card, ours.at(play.x), own=True):
        return False
    if theirs is None or foe is None or not table.frames[foe].active:
        return True
    return not _save(table, flow, foe, card, theirs.at(play.x), own=False)
