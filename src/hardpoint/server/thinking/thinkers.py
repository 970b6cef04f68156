"""Decides where each bot thinks: in the request, in the background, or in a worker."""

import threading
import time
from dataclasses import dataclass
from functools import partial

from hardpoint.base.json_types import Json
from hardpoint.bots.players import BOT_NAMES
from hardpoint.server.access import limits
from hardpoint.server.tables import autoplay
from hardpoint.server.tables.table import Table
from hardpoint.server.thinking.allowance import Allowance, Costs
from hardpoint.server.thinking.crowd import Crowd
from hardpoint.server.thinking.own_bots import OwnBots
from hardpoint.server.thinking.questions import Question
from hardpoint.server.thinking.runs import Run, Runners
from hardpoint.server.thinking.workers import BotWorkers

VISIT_SECONDS = 0.02  # of bots' play between two stores, during which the table is locked
LONGEST_VISIT_SECONDS = 0.25  # of play that cannot stop at a bot's choice, such as a chore
LONG_TURN_SECONDS = 0.25  # after so much play in the background, a worker is started for the rest


@dataclass
class Errand:
    """What one table's bots think about between two visits to it, and what they bring back."""

    question: Question | None = None
    answer: Json | None = None
    run: Run | None = None
    run_is_back: bool = False
    seconds: float = 0.0  # that its quick bots have taken of the server's own process


class Thinkers:
    def __init__(self, own_bots: OwnBots) -> None:
        self.own_bots = own_bots
        self.workers = BotWorkers()
        self.runners = Runners()
        self.crowd = Crowd()
        self._costs = Costs()

    def answer_at_once(self, draft: Table, seconds: float) -> None:
        """Within a request. The bots have `seconds`, unless other people are waiting."""
        allowance = Allowance(self._costs, seconds, partial(self.crowd.presses, draft.id))
        autoplay.play_on(draft, limits.BOT_SECONDS, allowance)

    def visit(self, draft: Table, errand: Errand) -> None:
        """Play what the errand has brought, and whatever else is cheap."""
        if errand.question is not None:
            autoplay.take_answer(draft, errand.question, errand.answer)
        away = self.runners.is_ready(draft.game.id)
        insists = not away or errand.run is not None  # so that it gets somewhere, even if the worker failed
        crowded = (lambda: True) if away else self.crowd.presses
        allowance = Allowance(self._costs, VISIT_SECONDS, crowded, errand.run, insists)
        autoplay.play_on(draft, LONGEST_VISIT_SECONDS, allowance)
        errand.question, errand.run = None, errand.run if allowance.has_more else None
        errand.seconds = errand.seconds + allowance.spent if autoplay.waits_for_quick_bot(draft) else 0.0

    def plan(self, table: Table, errand: Errand) -> Errand:
        """Set what a worker is to be asked before the next visit. Until one is ready, visits do the work."""
        if not autoplay.waits_for_quick_bot(table):
            errand.question, errand.run = autoplay.question(table, self.absent(table)), None
        elif self.runners.is_ready(table.game.id):
            if errand.run is None:
                errand.run, errand.run_is_back = Run(table), False
        elif self.crowd.is_thick or errand.seconds > LONG_TURN_SECONDS:
            self.runners.prepare(table.game.id)
        return errand

    def send(self, errand: Errand, closing: threading.Event) -> bool:
        """Wait for a worker. False if there is nothing to ask one."""
        if (question := errand.question) is not None:
            due = time.monotonic() + limits.THINKING_SECONDS
            errand.answer = self.own_bots.get(question.player, self.workers).think(question)
            closing.wait(max(0.0, due - time.monotonic()) if question.unhurried else 0.0)
            return True
        if errand.run is None or errand.run_is_back:
            return False
        self.runners.play(errand.run)
        errand.run_is_back = True
        for choice in errand.run.foreseen.choices.values():
            self._costs.note(choice.kind, choice.seconds)
        return True

    def absent(self, table: Table) -> list[int]:
        """The seats of bots that an earlier start of the server offered, and this one does not."""
        offered = [*BOT_NAMES, *(name for name, own in self.own_bots.items() if table.game.id in own.games)]
        return [at for at, seat in enumerate(table.seats) if not seat.human and seat.player not in offered]

    def is_due(self, table: Table) -> bool:
        return autoplay.is_due(table, self.absent(table))

    def held_up(self, table: Table) -> str:
        """Why the battle cannot go on, if it waits for an absent bot."""
        for seat in set(self.absent(table)) & set(table.deciding):
            name = table.seats[seat].player
            return (
                f"This battle waits for the bot {name}, which the server does not offer now. The host can "
                f"restart it with --bot {name}=…, or give the seat to another under Players."
            )
        return ""

    def retire(self, idle_seconds: float) -> None:
        self.workers.retire(idle_seconds)
        self.runners.retire(idle_seconds)

    def close(self) -> None:
        self.workers.close()
        self.runners.close()
        for own in self.own_bots.values():
            own.close()
