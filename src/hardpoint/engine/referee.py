"""Runs a battle: holds the state and the stack, checks each action and keeps the record."""

from __future__ import annotations

from collections.abc import Callable
from copy import deepcopy
from typing import Any, cast

from hardpoint.base.errors import IllegalAction, InputError, MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.engine import concession
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice, ScriptedDice, seeded
from hardpoint.engine.events import Conceded, Walkover
from hardpoint.engine.log import LogEntry, Narration, Rule
from hardpoint.engine.record import Checkpoint, Move, Record
from hardpoint.engine.result import CALLED_OFF, CONCEDED, ON_TIME, Result
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow, Step


class Referee:
    def __init__(self, rules: Rules[Any, Any], state: object, flow: Flow, record: Record | None) -> None:
        self.rules = rules
        self.state = state
        self.flow = flow
        self.record = record
        self.decision: Decision[Any] | None = None
        self.waiting: list[int] = []
        self.edition = rules.edition  # an earlier one while its moves are being played again
        self.onlooker: Callable[[object, Step[Any]], None] | None = None  # of each step, before it runs
        self._offered_to = -1
        self._offered: list[Action] = []
        if record is not None:
            flow.conceded = concession.conceded_in(record.moves)

    def options(self, seat: int) -> list[Action]:
        """The seat's options, none if it is not waiting. The list is shared: do not change it."""
        if seat != self._offered_to:
            if self.decision is None or seat not in self.waiting:
                return []
            self._offered = self.decision.options(self.state, seat)
            self._offered_to = seat
        return self._offered

    def check(self, seat: int, wanted: object) -> Action:
        """The legal action that an option, or a JSON form, stands for. Raises `IllegalAction`."""
        options = self.options(seat)
        unchecked: list[Any] = options  # compiled code would test the class of each
        for listed in unchecked:
            if listed is wanted:
                return cast(Action, listed)
        if self.decision is None:
            raise IllegalAction("The battle is over.")
        if not options:
            names = " and ".join([self.rules.names[other] for other in self.waiting])
            raise IllegalAction(f"It is not your turn: the battle waits for {names}.")
        if isinstance(wanted, Action) and self.decision.vouches_for(self.state, seat, wanted):
            return wanted
        data = wanted.to_json() if isinstance(wanted, Action) else wanted
        if not isinstance(data, dict) or not isinstance(data.get("type"), str):
            raise MalformedAction(
                f'An action is an option, or an object with a "type" such as {options[0].to_json()}.'
            )
        for option in options:
            if option.to_json() == data:
                return option
        unlisted = self.decision.accept(self.state, seat, data)
        if unlisted is None:
            raise self.rules.refusal(self.view(seat), data)
        return unlisted

    def play(self, seat: int, wanted: object, automatic: bool = False) -> None:
        if isinstance(wanted, dict) and wanted == concession.CONCEDE:
            self.concede(seat)
            return
        action = self.check(seat, wanted)
        decision = self.decision
        assert decision is not None
        if self.record is not None:
            self.open_move(Move(seat, action.to_json(), automatic, self.edition))
        decision.apply(self.state, self.flow, seat, action)
        self.advance()

    def play_forced(self) -> None:
        """Play on until the first seat that is waiting has a choice, or the battle ends."""
        while self.waiting and len(options := self.options(self.waiting[0])) == 1:
            self.play(self.waiting[0], options[0], automatic=True)

    def repeat(self, move: Move) -> None:
        """Play a recorded move again. Unlike a seat, it may call time, call off or enter a forfeit."""
        assert move.seat is not None
        if move.action == concession.CALL_TIME:
            self.call_time()
        elif move.action == concession.CALL_OFF:
            self.call_off()
        elif late := concession.forfeited_by(move):
            self.forfeit(late)
        else:
            self.play(move.seat, move.action, move.automatic)

    def with_rolls(self, seat: int, wanted: object, rolls: list[int]) -> Referee:
        """A copy in which the action was played with real dice. Raises `DiceNeeded` for the next one."""
        twin = self.copy()
        dice = ScriptedDice(self.flow.dice.words(), rolls)
        twin.flow.dice = dice
        twin.play(seat, wanted)
        if dice.left:
            raise InputError(f"the action takes {len(rolls) - len(dice.left)} rolls, not {len(rolls)}")
        twin.flow.dice = Dice(dice.words())
        return twin

    def concede(self, seat: int) -> None:
        """`seat` has lost. Unless that ends the battle, whatever was being asked is still asked."""
        self._give_up([seat], dict(concession.CONCEDE), CONCEDED)

    def forfeit(self, seats: list[int]) -> None:
        """They concede at one instant, so if that leaves nobody it is a draw."""
        self._give_up(seats, {"type": concession.FORFEIT, "seats": seats.copy()}, ON_TIME)

    def _give_up(self, seats: list[int], action: Json, why: str) -> None:
        if self.decision is None:
            raise IllegalAction("The battle is over.")
        for seat in seats:
            if seat in self.flow.conceded:
                raise IllegalAction(f"{self.rules.names[seat]} has already conceded.")
        self.flow.conceded = [*self.flow.conceded, *seats]
        if self.record is not None:
            self.open_move(Move(seats[0], action, edition=self.edition))
            for seat in seats:
                self.flow.emit(concession.CONCEDING, Conceded(seat, why == ON_TIME), reveals=True)
        if (result := self._decided(why)) is not None:
            self.flow.finish(result)
            self.advance()

    def call_time(self) -> None:
        """The move is entered under the seat that was being asked, which did not choose it."""
        if self.decision is None:
            raise IllegalAction("The battle is over.")
        if self.rules.minutes is None:
            raise IllegalAction("This battle has no limit in minutes.")
        if self.record is not None:
            self.open_move(Move(self.waiting[0], dict(concession.CALL_TIME), True, self.edition))
        self.rules.call_time(self.state, self.flow)
        self.advance()

    def call_off(self) -> None:
        """End the battle where it stands, with no winner. The move is entered as in `call_time`."""
        if self.decision is None:
            raise IllegalAction("The battle is over.")
        if self.record is not None:
            self.open_move(Move(self.waiting[0], dict(concession.CALL_OFF), True, self.edition))
        self.flow.finish(Result([], [0] * len(self.rules.names), CALLED_OFF))
        self.advance()

    def _decided(self, why: str = CONCEDED) -> Result | None:
        return concession.decided(self.rules.teams, self.rules.standing(self.state), self.flow.conceded, why)

    def _walk_over(self) -> bool:
        """End the battle if a side has dropped out, and those who have conceded are its last rivals."""
        result = self._decided()
        if result is None:
            return False
        self.flow.emit(concession.CONCEDING, Walkover(result.winners))
        self.flow.finish(result)
        return True

    def begin(self) -> None:
        """Run the opening, up to the first decision."""
        if self.record is not None:
            self.open_move(Move(None, None, edition=self.edition))
        self.advance()

    def open_move(self, move: Move) -> None:
        assert self.record is not None
        self.record.moves.append(move)
        self.flow.recording = True
        self.flow.events = move.events
        self.flow.dice.log = move.rolls

    def advance(self) -> None:
        """Run steps until one needs a seat, or the battle ends."""
        flow = self.flow
        self._offered_to = -1
        while flow.result is None:
            if not flow.stack:
                if flow.conceded and self._walk_over():
                    break
                self._checkpoint()
                self.rules.next_round(self.state, flow)
                continue
            step = flow.stack.pop()
            if self.onlooker is not None:
                self.onlooker(self.state, step)
            if isinstance(step, Decision):
                if flow.conceded and self._walk_over():
                    break
                if self.edition < self.rules.edition and self._answer_as_before(step):
                    continue
                self._ask(step)
                return
            step.run(self.state, flow)
        result = flow.result
        if flow.conceded and result is not None:  # even in a game that pays no heed to concessions
            winners = [seat for seat in result.winners if seat not in flow.conceded]
            flow.result = Result(winners, result.scores, result.reason)
        self.decision = None
        self.waiting = []
        self._checkpoint()

    def _answer_as_before(self, decision: Decision[Any]) -> bool:
        action = decision.earlier_answer(self.state, self.edition)
        if action is not None:
            decision.apply(self.state, self.flow, decision.waiting(self.state)[0], action)
        return action is not None

    def _ask(self, decision: Decision[Any]) -> None:
        self.decision = decision
        self.waiting = decision.waiting(self.state)

    def _checkpoint(self) -> None:
        if self.record is not None:
            move = self.record.moves[-1]
            state = self.rules.dump(self.state)
            move.checkpoints.append(
                Checkpoint(len(move.rolls), len(move.events), self.flow.dice.words(), state, self.flow.result)
            )

    def copy(self) -> Referee:
        record = None if self.record is None else self.record.copy()
        twin = self._twin(self.rules.copy(self.state), Dice(self.flow.dice.words()), record)
        twin._offered_to = self._offered_to
        twin._offered = self._offered
        return twin

    def imagine(self, seat: int, seed: int) -> Referee:
        dice = seeded(seed, "imagine")
        return self._twin(self.rules.imagine(self.view(seat), dice), dice, None)

    def _twin(self, state: object, dice: Dice, record: Record | None) -> Referee:
        twin = Referee(self.rules, state, Flow(dice, self.flow.stack.copy(), self.flow.result), record)
        twin.flow.conceded = self.flow.conceded
        twin.decision = self.decision
        twin.waiting = self.waiting
        return twin

    def view(self, seat: int | None) -> Any:
        return self.rules.view(self.state, seat, self.decision)

    def log(self, seat: int | None, since: int = 0) -> list[Json]:
        """The events that `seat` may see, from the `since`th of them."""
        moves = [] if self.record is None else self.record.moves
        seen = [shown for move in moves for shown in seen_by(seat, move.events)]
        return [told(self.rules, event) for event in seen[since:]]

    def record_json(self) -> Json:
        if self.record is None:
            raise InputError("this battle keeps no record: it was imagined, or made with record=False")
        header = self.record.header(self.rules.game, self.rules.setup_json())
        return {**header, "moves": [move.to_json() for move in self.record.moves]}


def start(rules: Rules[Any, Any], seed: int, recording: bool) -> Referee:
    record = Record(seed, [], []) if recording else None
    referee = Referee(rules, rules.initial_state(), Flow(seeded(seed), []), record)
    referee.begin()
    return referee


def seen_by(seat: int | None, events: list[LogEntry]) -> list[Json]:
    shown = [event.seen_by(seat) for event in events]
    return [event for event in shown if event is not None]


def narration_of(rules: Rules[Any, Any], event: Json) -> Narration:
    if event["kind"] in concession.EVENTS:
        return concession.narrate(rules.names, event)
    return rules.narrate(rules.read_event(event))


def told(rules: Rules[Any, Any], event: Json) -> Json:
    """A visible event with its words: the line, its arithmetic and its rule."""
    narration = narration_of(rules, event)
    rule: Rule | None
    if event["kind"] in concession.EVENTS:
        rule = concession.CONCEDING if event["rule"] else None
    else:
        rule = rules.rule(event["rule"])
    return {
        **deepcopy(event),
        "text": narration.text,
        "working": narration.working,
        "heading": narration.heading,
        "rule_text": "" if rule is None else rule.text,
        "house": rule is not None and rule.house,
    }
