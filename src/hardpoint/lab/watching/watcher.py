"""Playing a battle with its game's chronicle looking on. This runs in the workers."""

import json
from typing import Any

from hardpoint.bots.driver import MOST_ACTIONS
from hardpoint.bots.players import Bot
from hardpoint.engine import concession
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.log import LogEntry
from hardpoint.engine.referee import Referee
from hardpoint.lab.outcome import EventRow, Survey
from hardpoint.lab.watching.guessing import ByFieldNames
from hardpoint.plugin.chronicle import Chronicle, Fact, Party
from hardpoint.plugin.registry import find_game


def chronicle_of(referee: Referee) -> Chronicle[Any, Any]:
    return (find_game(referee.rules.game).tools.chronicle or ByFieldNames)(referee.rules, referee.state)


class Watcher:
    def __init__(self, battle: Battle, *, rows: bool, survey: bool) -> None:
        self._battle, self._referee = battle, referee_of(battle)
        self._chronicle = chronicle = chronicle_of(self._referee)
        self._round_event = find_game(self._referee.rules.game).tools.round_event
        self._round = 0
        self._dealt = [0] * battle.seats
        self._log: list[LogEntry] = []  # the list that is being read, of which a record has one for each move
        self._read = 0
        self.rows: list[EventRow] | None = [] if rows else None
        self.survey = Survey(chronicle.marks, chronicle.attacks) if survey else None

    def play_out(self, bots: list[Bot]) -> int:
        """As `hardpoint.bots.driver.play_out` does."""
        referee, decisions = self._referee, 0
        for _ in range(MOST_ACTIONS):
            self._catch_up()
            if not referee.waiting:
                return decisions
            seat = referee.waiting[0]
            options = referee.options(seat)
            chosen = options[0] if len(options) == 1 else bots[seat].choose(self._battle, seat)
            if len(options) > 1:
                decisions += 1
                self._note_choice(seat, options, chosen)
            referee.play(seat, chosen)
        raise RuntimeError(f"the battle has not ended after {MOST_ACTIONS} actions")

    def _note_choice(self, seat: int, options: list[Action], chosen: object) -> None:
        if self.survey is None or (isinstance(chosen, dict) and chosen == concession.CONCEDE):
            return
        action = self._referee.check(seat, chosen)  # it may not be among those listed
        self.survey.taken.update((seat, option) for option in self._chronicle.options(action))
        self.survey.offered.update(
            (seat, it) for each in (action, *options) for it in self._chronicle.options(each)
        )

    def _catch_up(self) -> None:
        log = self._referee.flow.events
        for entry in log[self._read if log is self._log else 0 :]:
            self._note_event(entry)
        self._log, self._read = log, len(log)

    def _note_event(self, entry: LogEntry) -> None:
        fields = {**entry.data, **entry.secret}
        if entry.kind == self._round_event:
            if self._round and self.survey is not None:
                self.survey.leaders.append(self._leaders())
            self._round += 1
        if entry.kind in concession.EVENTS:
            fact = Fact(Party(fields.get("seat")))
        else:
            event = self._referee.rules.read_event({**fields, "kind": entry.kind, "rule": entry.rule})
            fact = self._chronicle.read(event)
        if fact.damage and fact.actor.seat is not None:
            self._dealt[fact.actor.seat] += fact.damage
        if self.rows is not None:
            details = json.dumps(fields, ensure_ascii=False, separators=(",", ":"))
            about = (*fact.actor, *fact.target, fact.weapon, fact.damage)
            self.rows.append(EventRow(self._round, entry.kind, *about, details))

    def _leaders(self) -> list[int]:
        """The seats of the one team that has the highest score, or none."""
        scores, teams = self._chronicle.scores() or self._dealt, self._referee.rules.teams
        ahead = {team for team, score in zip(teams, scores, strict=True) if score == max(scores)}
        return [seat for seat, team in enumerate(teams) if ahead == {team}]
