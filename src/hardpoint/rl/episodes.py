"""Battles of one set-up, played by index. Every kind of environment is a shell around these."""

from __future__ import annotations

from array import array
from typing import Any, Final

from hardpoint.ai.advice import AdviceWriter
from hardpoint.ai.judge import Judge
from hardpoint.ai.writer import Part, Writer
from hardpoint.base.errors import IllegalAction, InputError
from hardpoint.bots.players import Bot
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of, whole_number
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import Referee, start
from hardpoint.engine.rules import Rules
from hardpoint.engine.steps import Step
from hardpoint.plugin.registry import find_game

NOBODY: Final = -1


class Episodes:
    """`seat` is the one to choose, or `NOBODY` once the battle has ended or is cut short."""

    def __init__(self, rules: Rules[Any, Any], max_steps: int, record: bool) -> None:
        self.rules: Final = rules
        self.seat = NOBODY
        self._max_steps: Final = max_steps
        self._record: Final = record
        self._battle: Battle | None = None
        self._bots: dict[int, Bot] = {}
        self._steps = 0

    @property
    def battle(self) -> Battle:
        if self._battle is None:
            raise InputError("there is no battle yet: call reset() first")
        return self._battle

    def begin(self, seed: int, bots: dict[int, Bot]) -> None:
        """The `bots` play their seats unasked."""
        self._battle, self._bots, self._steps = Battle(start(self.rules, seed, self._record)), bots, 0
        self._move_on(referee_of(self._battle))

    def step(self, action: object) -> None:
        """Takes an index, or any action that `battle.play` would. Raises `IllegalAction` for a masked one."""
        if not isinstance(action, (Action, dict)):
            index = action if isinstance(action, int) else whole_number(action, "an action")
            listed = self.options()
            if index == len(listed) and self.turn_page():
                return
            if not 0 <= index < len(listed):
                raise IllegalAction(f"Action {index} is masked: choose one whose action_mask is 1.")
            action = listed[index]
        referee = referee_of(self.battle)
        referee.play(self.seat, action)
        self._steps += 1
        self._move_on(referee)

    def _move_on(self, referee: Referee) -> None:
        while True:
            referee.play_forced()
            if not referee.waiting or self._steps >= self._max_steps:
                self.seat = NOBODY
                return
            seat = self.seat = referee.waiting[0]
            bot = self._bots.get(seat) if self._bots else None
            action = self._offer(referee) if bot is None else bot.choose(self.battle, seat)
            if action is None:
                return
            referee.play(seat, action)
            self._steps += 1

    def payoff(self, seat: int) -> float:
        result = referee_of(self.battle).flow.result
        return 0.0 if result is None or not result.winners else 1.0 if seat in result.winners else -1.0

    def another(self) -> Episodes:
        """For playing the same set-up at the same time."""
        raise NotImplementedError

    def parts(self) -> dict[str, Part]:
        raise NotImplementedError

    def options(self) -> list[Action]:
        """What the indexes stand for. The list may be the referee's: do not change it."""
        raise NotImplementedError

    def has_next_page(self) -> bool:
        return False

    def turn_page(self) -> bool:
        return False

    def write(self, seat: int, cells: memoryview[Any]) -> int:
        """The seat's observation, into zeros. Returns how many indexes it may play, from 0."""
        raise NotImplementedError

    def _offer(self, referee: Referee) -> Action | None:
        """Make ready to ask `seat`, or else give the action to play for it."""
        raise NotImplementedError


class PagedEpisodes(Episodes):
    """Every option is on some page."""

    def __init__(self, rules: Rules[Any, Any], max_steps: int, record: bool, writer: Writer) -> None:
        super().__init__(rules, max_steps, record)
        self._writer: Final = writer
        self._listed: list[Action] = []  # on this page and the later ones

    def another(self) -> Episodes:
        return PagedEpisodes(self.rules, self._max_steps, self._record, self._writer)

    def parts(self) -> dict[str, Part]:
        return self._writer.parts()

    def options(self) -> list[Action]:
        if self.seat == NOBODY:
            return []
        return self._listed[: self._writer.slots] if self.has_next_page() else self._listed

    def has_next_page(self) -> bool:
        return self.seat != NOBODY and len(self._listed) > self._writer.slots

    def turn_page(self) -> bool:
        if not self.has_next_page():
            return False
        self._listed = self._listed[self._writer.slots :]
        return True

    def write(self, seat: int, cells: memoryview[Any]) -> int:
        listed = self._listed if seat == self.seat else []
        return write_page(self._writer, referee_of(self.battle), seat, listed, cells)

    def _offer(self, referee: Referee) -> Action | None:
        self._listed = referee.options(self.seat)
        return None


def write_page(
    writer: Writer, referee: Referee, seat: int, listed: list[Action], cells: memoryview[Any]
) -> int:
    more, decision = len(listed) > writer.slots, referee.decision
    view = referee.rules.glance(referee.state, seat, decision)
    writer.write(view, seat, decision, listed[: writer.slots] if more else listed, more, cells)
    return writer.slots + 1 if more else len(listed)


class AdvisedEpisodes(Episodes):
    """Only the adviser's shortlist is offered, and the veteran makes the choices that have none."""

    def __init__(self, rules: Rules[Any, Any], max_steps: int, record: bool, writer: AdviceWriter) -> None:
        super().__init__(rules, max_steps, record)
        self._writer: Final = writer
        self._veteran: Final = find_game(rules.game).bots.veteran
        self._dice = seeded(0, "advice")
        self._zeros: Final = array("f", bytes(4 * writer.options.end))
        self._cells: Final = memoryview(array("f", self._zeros))
        self._listed: list[Action] = []

    def begin(self, seed: int, bots: dict[int, Bot]) -> None:
        self._dice = seeded(seed, "advice")
        super().begin(seed, bots)

    def another(self) -> Episodes:
        return AdvisedEpisodes(self.rules, self._max_steps, self._record, self._writer)

    def parts(self) -> dict[str, Part]:
        return self._writer.parts()

    def options(self) -> list[Action]:
        return [] if self.seat == NOBODY else self._listed

    def write(self, seat: int, cells: memoryview[Any]) -> int:
        if seat != self.seat:
            referee = referee_of(self.battle)
            self._writer.write_outlook(self.rules.glance(referee.state, seat, referee.decision), seat, cells)
            return 0
        used = self._writer.options.start + len(self._listed) * self._writer.options.columns.width
        cells[:used] = self._cells[:used]
        return len(self._listed)

    def watch(self, judge: Judge[Any]) -> Looks:
        """From now until this battle ends, for the seats that no bot plays."""
        seats = [seat for seat in range(len(self.rules.names)) if seat not in self._bots]
        looks = Looks(self.rules, judge, self._writer, seats)
        referee_of(self.battle).onlooker = looks.before
        return looks

    def _offer(self, referee: Referee) -> Action | None:
        seat, decision = self.seat, referee.decision
        view, options = self.rules.glance(referee.state, seat, decision), referee.options(seat)
        usual = self._veteran(view, options, self._dice)
        self._cells[:] = self._zeros
        self._listed = self._writer.write(view, seat, decision, options, usual, self._cells)
        return usual if len(self._listed) == 1 else None


class Looks:
    """Each seat's outlook, wherever a search would stop to say who is ahead."""

    def __init__(
        self, rules: Rules[Any, Any], judge: Judge[Any], writer: AdviceWriter, seats: list[int]
    ) -> None:
        self._rules: Final = rules
        self._judge: Final = judge
        self._writer: Final = writer
        self._seats: Final = seats
        self._zeros: Final = bytes(4 * writer.outlook.end)
        self._noted: list[tuple[int, array[float]]] = []

    def before(self, state: object, step: Step[Any]) -> None:
        if self._judge.looks_before(step):
            for seat in self._seats:
                cells = array("f", self._zeros)
                self._writer.write_outlook(self._rules.glance(state, seat, None), seat, memoryview(cells))
                self._noted.append((seat, cells))

    def take(self) -> list[tuple[int, array[float]]]:
        """Those since it was last asked."""
        noted, self._noted = self._noted, []
        return noted
