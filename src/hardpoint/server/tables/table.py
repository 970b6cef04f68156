"""One battle and the people round it. Changes are made to a `draft`, which counts once it is stored."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from typing_extensions import TypedDict

from hardpoint.base.errors import IllegalAction
from hardpoint.base.json_types import Json
from hardpoint.campaign.fighting import Engagement
from hardpoint.engine.actions import Action
from hardpoint.engine.dice import Dice, DiceNeeded, seeded
from hardpoint.engine.real_dice import RealDice
from hardpoint.engine.record import Record
from hardpoint.engine.referee import Referee, seen_by
from hardpoint.engine.replay import reopen
from hardpoint.engine.result import CALLED_OFF
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Decision, Flow
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.seating import distinct_names
from hardpoint.server.refusals import Conflict
from hardpoint.server.tables.table_state import HUMAN, Absence, AskedRoll, Seat, TableState

ALWAYS, ANSWER, NEVER, VETERAN = "always", "answer", "never", "veteran"  # standing orders


class Result(TypedDict):
    winners: list[int]
    scores: list[int]
    reason: str


@dataclass(eq=False)
class Table:
    """There is no `referee` while it waits for guests, or for the opening's real dice."""

    id: str
    game: AnyGame
    rules: Rules[Any, Any]
    table_state: TableState
    referee: Referee | None
    revision: int = 0  # how often it has been stored
    stored_moves: int = 0  # so many of the first moves are in the database as they are here
    remarks: list[str] = field(default_factory=list)  # for everyone: they join the chat when it is stored
    actor: int | None = None  # the seat whose doing this change is, if it need not be told of it
    unseated: list[int] = field(default_factory=list)  # the people whom this change replaces with bots
    engagement: Callable[[], Engagement | None] | None = None  # in a campaign

    def draft(self) -> Table:
        referee = None if self.referee is None else self.referee.copy()
        table_state = self.table_state.twin()
        return replace(self, table_state=table_state, referee=referee, remarks=[], actor=None, unseated=[])

    @property
    def seats(self) -> list[Seat]:
        return self.table_state.seats

    @property
    def conceded(self) -> list[int]:
        return [] if self.referee is None else self.referee.flow.conceded

    @property
    def record(self) -> Record:
        if self.referee is None or self.referee.record is None:
            return Record(self.table_state.seed, [], [])
        return self.referee.record

    @property
    def over(self) -> bool:
        return self.referee is not None and self.referee.flow.result is not None

    @property
    def called_off(self) -> bool:
        result = self.result_json()
        return result is not None and result["reason"] == CALLED_OFF

    @property
    def deciding(self) -> list[int]:
        """The seats that have a decision to make. None has, while a die is asked for."""
        return [] if self.referee is None or self.table_state.asked is not None else self.referee.waiting

    @property
    def waiting(self) -> list[int]:
        return self.deciding if self.table_state.asked is None else [self.table_state.asked.roller]

    @property
    def between_people(self) -> bool:
        """Whoever has conceded is still at the table, and watching."""
        people = [at for at, seat in enumerate(self.seats) if seat.human or seat.conceded]
        if self.table_state.campaign is not None:  # a side's seats have no secrets from one another
            return len({self.rules.teams[at] for at in people}) > 1
        return len(people) > 1

    def order_of(self, seat: int) -> str:
        """The seat's standing order. Between people, the default is one that gives nothing away."""
        seat_state, orders = self.seats[seat], self.game.table.standing_orders
        if not seat_state.human:
            return ANSWER
        if self.between_people:
            return seat_state.order or next((order.id for order in orders if not order.gives_away), ALWAYS)
        return seat_state.order or (orders[0].id if orders else ANSWER)

    def hides_its_hand(self, seat: int) -> bool:
        """True if a person is asked by what the others know, and not by what they hold."""
        order = self.order_of(seat)
        return order == ALWAYS or (order == VETERAN and self.between_people)

    def lost_by(self, seat: int) -> list[str]:
        """The units that everyone knows the seat to have lost, if it wants to hear of them."""
        tally = self.game.table.tally
        if tally is None or self.referee is None or not self.seats[seat].fences.ask_if_lost:
            return []
        return list(tally(self.referee.view(None)).lost[seat])

    def result_json(self) -> Result | None:
        result = None if self.referee is None else self.referee.flow.result
        if result is None:
            return None
        return {"winners": result.winners, "scores": result.scores, "reason": result.reason}

    def under_way(self) -> Referee:
        if self.referee is None:
            raise Conflict("The battle has not started yet.")
        return self.referee

    def options(self, seat: int | None) -> list[Action]:
        if seat is None or self.referee is None or self.table_state.asked is not None:
            return []
        return self.referee.options(seat)

    def check_version(self, seat: int, version: int) -> None:
        current = self.seats[seat].version
        if version != current:
            raise Conflict(f"Version {version} is stale: this seat is at version {current}.")

    def check(self, seat: int, wanted: object) -> Action:
        if self.table_state.asked is not None:
            raise IllegalAction("A die must be rolled first.")
        return self.under_way().check(seat, wanted)

    def start(self) -> None:
        self.table_state.plan = None
        self.call_by_name()
        self._attempt(None, None, False, [])

    def call_by_name(self) -> None:
        """Have the rules call each person by their own name. Others may share the old rules, so they stay."""
        names = seat_names(self.rules, self.seats)
        if self.table_state.plan is None and names != self.rules.names:
            self.rules = self.game.reopen(self.rules.setup_json())
            self.rules.rename(names)
            if self.referee is not None:
                self.referee = reopen(self.rules, self.record).referee

    def play(self, seat: int, wanted: object, automatic: bool = False) -> None:
        action = self.check(seat, wanted)
        if not automatic:
            self.seats[seat].absence = Absence(lost=self.lost_by(seat))
        if self.table_state.real_dice:
            self._attempt(seat, action.to_json(), automatic, [])
            return
        referee = self.under_way()
        others, decision = self._others_options(seat), referee.decision
        self._settle_before(seat)
        referee.play(seat, action, automatic)
        self._settle_after(decision)
        self._advance_versions(seat, others)

    def play_in_name_of(self, seat: int, action: Action) -> None:
        """It ends the others' undo as the person's own answer would. Their own undo passes over it."""
        decision = self.under_way().decision
        if decision is not None and not decision.is_simultaneous() and self._undo_point(seat) is None:
            self.table_state.settled = len(self.record.moves)
        self.play(seat, action, automatic=True)

    def roll(self, seat: int, values: list[int]) -> None:
        """Give the die that is asked for, and any that follow it."""
        for value in values:
            asked = self.asked_of(seat)
            if not 1 <= value <= asked.sides:
                raise IllegalAction(f"A d{asked.sides} cannot show {value}.")
            self._attempt(asked.seat, asked.action, asked.automatic, [*asked.values, value])

    def asked_of(self, seat: int) -> AskedRoll:
        if self.table_state.asked is None or self.table_state.asked.roller != seat:
            raise IllegalAction("You are not being asked to roll.")
        return self.table_state.asked

    def _attempt(self, seat: int | None, action: Json | None, automatic: bool, values: list[int]) -> None:
        """Run the action, or the opening, on a copy. Keep that copy unless it wants another real die."""
        others = self._others_options(seat)
        decision = None if self.referee is None else self.referee.decision
        twin, needed = self._rehearse(seat, action, automatic, values)
        if needed is not None:
            humans = [number for number, other in enumerate(self.seats) if other.human]
            if values:
                final = _reveals(twin) > _reveals(self._rehearse(seat, action, automatic, values[:-1])[0])
            else:
                final = _reveals(twin) > 0 or (decision is not None and decision.is_simultaneous())
            self.table_state.asked = AskedRoll(
                seat=seat,
                action=action,
                automatic=automatic,
                values=values,
                roller=seat if seat is not None and seat in humans else humans[0],
                sides=needed.sides,
                purpose=needed.purpose,
                pool=needed.pool,
                final=final,
            )
        else:
            twin.flow.dice = Dice(twin.flow.dice.words())
            self.table_state.asked = None
            self._settle_before(seat)
            self.referee = twin
            self._settle_after(decision)
        self._advance_versions(seat, others, also=self.waiting if values else [])

    def _rehearse(
        self, seat: int | None, action: Json | None, automatic: bool, values: list[int]
    ) -> tuple[Referee, DiceNeeded | None]:
        """A copy that has gone as far as these real dice take it, and the die that it lacks."""
        if self.referee is None:
            flow = Flow(seeded(self.table_state.seed), [])
            twin = Referee(self.rules, self.rules.initial_state(), flow, self.record)
        else:
            twin = self.referee.copy()
        if self.table_state.real_dice and any(other.human for other in self.seats):
            twin.flow.dice = RealDice(twin.flow.dice.words(), values)
        try:
            if seat is None:
                twin.begin()
            else:
                twin.play(seat, action, automatic)
        except DiceNeeded as needed:
            return twin, needed
        return twin, None

    def so_far(self, seat: int | None) -> list[Json]:
        """What the seat has seen of the action that is waiting for a die."""
        if (asked := self.table_state.asked) is None:
            return []
        return seen_by(
            seat, self._rehearse(asked.seat, asked.action, asked.automatic, asked.values)[0].flow.events
        )

    def ask_again(self, values: list[int]) -> None:
        asked = self.table_state.asked
        assert asked is not None
        self._attempt(asked.seat, asked.action, asked.automatic, values)
        self.seats[asked.roller].version += 1

    def _others_options(self, seat: int | None) -> dict[int, list[Action]]:
        return {other: self.options(other) for other in self.waiting if other != seat}

    def _advance_versions(
        self, actor: int | None, before: dict[int, list[Action]], also: Sequence[int] = ()
    ) -> None:
        """A seat that is still being asked the same thing keeps its version, so secret orders never clash."""
        waiting = self.waiting
        for number, seat in enumerate(self.seats):
            if number in before and number in waiting and number not in also:
                seat.version += before[number] != self.options(number)
            elif number == actor or number in before or number in waiting:
                seat.version += 1

    def _secret_asked_of(self) -> int | None:
        """Between people, the one seat that must now answer from its secrets."""
        decision = None if self.referee is None else self.referee.decision
        if decision is None or not self.between_people or decision.is_simultaneous():
            return None
        return decision.seat if decision.is_secret() else None

    def _settle_before(self, seat: int | None) -> None:
        """An answer that rests on secrets ends the others' undo, even if it is forced or a pass."""
        answers = seat is not None and self._secret_asked_of() == seat and self._undo_point(seat) is None
        settled, count = self.table_state.settled, len(self.record.moves)
        self.table_state.settled = count if answers or settled is None else min(settled, count)

    def _settle_after(self, answered: Decision[Any] | None) -> None:
        """Undo does not reach into a simultaneous decision, or back out of one."""
        now = self.under_way().decision
        if now is not answered and any(each and each.is_simultaneous() for each in (answered, now)):
            self.table_state.settled = len(self.record.moves)

    def _undo_point(self, seat: int) -> int | None:
        """The seat's last chosen move, if no roll, reveal or other seat's open choice has come since."""
        decision = None if self.referee is None else self.referee.decision
        if decision is None or self.table_state.settled is None:
            return None
        asked = self._secret_asked_of()
        if asked is not None and asked != seat and not self.hides_its_hand(asked):
            return None  # that it is asked at all has told something
        moves = self.record.moves
        for number in reversed(range(max(1, self.table_state.settled), len(moves))):
            move = moves[number]
            if move.rolls or any(event.reveals for event in move.events):
                return None
            if not move.automatic and (move.seat == seat or not decision.is_simultaneous()):
                return number if move.seat == seat else None
        return None

    def can_undo(self, seat: int) -> bool:
        asked = self.table_state.asked
        if asked is None:
            return self._undo_point(seat) is not None
        chosen = asked.seat == seat and not asked.automatic
        return asked.roller == seat and not asked.final and (chosen or bool(asked.values))

    def undo(self, seat: int) -> None:
        """With real dice, it takes back the last number typed, and then the action."""
        if not self.can_undo(seat):
            cause = "a roll, a reveal or another seat's action ends undo"
            raise IllegalAction(f"There is nothing to undo: {cause}.")
        asked = self.table_state.asked
        if asked is not None and asked.values:
            self.ask_again(asked.values[:-1])
            return
        others = self._others_options(seat)
        self.seats[seat].chore, self.seats[seat].absence = "", Absence(lost=self.lost_by(seat))
        if asked is None:
            point = self._undo_point(seat)
            assert point is not None
            self._take_back(seat, point)
        self.table_state.asked = None
        self._advance_versions(seat, others)

    def _take_back(self, seat: int, point: int) -> None:
        """What the others have written in secret meanwhile stands."""
        later, decision = self.record.moves[point:], self.under_way().decision
        self.referee = reopen(self.rules, self.record, point - 1).referee
        self.stored_moves = min(self.stored_moves, len(self.record.moves))
        if decision is not None and decision.is_simultaneous():
            for move in later:
                if move.seat is not None and move.seat != seat:
                    self.referee.play(move.seat, move.action, move.automatic)

    def called(self, seat: int) -> str:
        """What anyone may call the seat. In the lobby, its force is still a secret."""
        if self.table_state.plan is None:
            return self.rules.names[seat]
        return self.seats[seat].name or f"seat {seat + 1}"

    def hand_over(self, seat: int, player: str) -> None:
        """Give a seat to a bot, or back to a person."""
        seat_state = self.seats[seat]
        if player != seat_state.player and seat not in self.conceded:
            taker = "A person" if player == HUMAN else f"The {player} bot"
            self.remarks.append(f"{taker} now plays for {self.called(seat)}.")
        if seat_state.human and player != HUMAN:
            self.unseated.append(seat)
        seat_state.player, seat_state.joined, seat_state.chore = player, True, ""
        seat_state.version, seat_state.faults = seat_state.version + 1, 0
        if self.table_state.asked is not None:
            self.ask_again(self.table_state.asked.values)


def seat_names(rules: Rules[Any, Any], seats: Sequence[Seat]) -> list[str]:
    return distinct_names([seat.name or force for seat, force in zip(seats, rules.force_names, strict=True)])


def _reveals(rehearsed: Referee) -> int:
    """How many cards a move with real dice has dealt so far, and how many secrets it has turned up."""
    dice = rehearsed.flow.dice
    assert isinstance(dice, RealDice)
    return dice.dealt + sum(event.reveals for event in rehearsed.flow.events)
