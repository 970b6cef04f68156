"""A campaign's battle: setting it up, withdrawing from it, and reading its report."""

from collections.abc import Sequence
from typing import Any

from hardpoint.bots.driver import play_out
from hardpoint.bots.players import Bot, bot
from hardpoint.campaign.aftermath import LOST
from hardpoint.campaign.house import SIDES
from hardpoint.campaign.model import Fielded, Mission, Report, UnitReport
from hardpoint.campaign.war import War
from hardpoint.engine import concession
from hardpoint.engine.battle import Battle
from hardpoint.engine.dice import MASK
from hardpoint.engine.referee import Referee, start
from hardpoint.engine.result import CONCEDED
from hardpoint.engine.rules import Rules
from hardpoint.plugin.campaigns.designs import Fighter
from hardpoint.plugin.campaigns.rules import Outcomes

FIRST_DOUBT = 0.6  # of its value. A bot first thinks of withdrawing when its force has come down to this
NEXT_DOUBT = 0.15  # and again when it has lost so much more
CONTINUATIONS = 6  # it withdraws if it loses every one


class Engagement:
    """The scenario's teams may be in the other order from the campaign's sides."""

    def __init__(self, war: War, mission: Mission, armies: Sequence[Sequence[Fielded]]) -> None:
        self.war, self.mission, self.armies = war, mission, armies
        self.forces: list[list[Fighter]] = [[*map(war.fighter, armies[self.other(team)])] for team in SIDES]

    @classmethod
    def of(cls, war: War) -> "Engagement":
        assert war.state.fielded is not None
        return cls(war, war.mission, war.state.fielded)

    def other(self, number: int) -> int:
        """A side's team, or a team's side."""
        return number ^ self.mission.team

    @property
    def seed(self) -> int:
        dice = self.war.dice(f"battle {self.war.battles}")
        return dice.roll(MASK, "a seed") << 31 ^ dice.roll(MASK, "a seed")

    def rules(self) -> Rules[Any, Any]:
        plan = self.war.plan
        names = [plan.sides[self.other(team)].name for team in SIDES]
        rules: Rules[Any, Any] = self.war.rules.set_up(plan.terms[self.mission.terms], self.forces, names)
        return rules

    def start(self) -> Referee:
        return start(self.rules(), self.seed, recording=True)

    def seats(self, rules: Rules[Any, Any], side: int) -> list[int]:
        return [seat for seat, team in enumerate(rules.teams) if team == self.other(side)]

    def report(self, referee: Referee) -> Report:
        rules, result, record = referee.rules, referee.flow.result, referee.record
        assert result is not None and record is not None
        logged = [it for move in record.moves for it in move.events if it.kind not in concession.EVENTS]
        events = [rules.read_event({**it.data, **it.secret, "kind": it.kind}) for it in logged]
        sides = {self.other(rules.teams[seat]) for seat in result.winners}
        winner = sides.pop() if len(sides) == 1 else None
        units = self.units(self.war.rules.outcomes(rules, referee.state, events, self.forces))
        return Report(winner=winner, withdrew=winner is not None and result.reason == CONCEDED, units=units)

    def units(self, outcomes: Outcomes) -> dict[str, UnitReport]:
        return {
            fighter.name: UnitReport(fate=outcome.fate, damage=dict(outcome.damage), kills=outcome.kills)
            for force, ends in zip(self.forces, outcomes, strict=True)
            for fighter, outcome in zip(force, ends, strict=True)
        }

    def weigh_withdrawal(self, referee: Referee, side: int, doubt: float) -> tuple[bool, float]:
        """Whether a bot withdraws after the round that is starting, and the share at which it next doubts.

        It looks only at its own force, and at battles imagined from its own seat.
        """
        war, team = self.war, self.other(side)
        if war.ends_at(war.battles + 1, war.meter_after(1 - side, self.mission)):
            return False, doubt
        ends = war.rules.outcomes(referee.rules, referee.state, [], self.forces)[team]
        left = [(it, end) for it, end in zip(self.armies[side], ends, strict=True) if end.fate not in LOST]
        whole = sum(war.worth(it.design, it.damage, ()) for it in self.armies[side])
        share = sum(war.worth(it.design, end.damage, ()) for it, end in left) / whole
        if share > doubt or all(it.unit is None for it, _ in left):
            return False, doubt
        seats, seed = self.seats(referee.rules, side), self.seed + round(share * 1000)
        hopeless = all(_is_lost(referee, seats, seed * CONTINUATIONS + n) for n in range(CONTINUATIONS))
        return hopeless, share - NEXT_DOUBT

    def play_out(self, referee: Referee, names: Sequence[str], leaving: int | None = None) -> None:
        """By the bot that is named for each side. The side that is `leaving` withdraws after this round."""
        teams, battle = referee.rules.teams, Battle(referee)
        bots = [bot(names[self.other(team)], self.seed + seat) for seat, team in enumerate(teams)]
        doubts = {side: FIRST_DOUBT for side in SIDES if names[side] != "random"}
        declared = {leaving}
        while referee.waiting:
            _play_once(battle, referee, bots)
            for side in SIDES if is_between_rounds(referee) else ():
                if side in declared:
                    withdraw(referee, self.other(side))
                elif side in doubts and referee.waiting:
                    leaves, doubts[side] = self.weigh_withdrawal(referee, side, doubts[side])
                    declared |= {side} if leaves else set()


def withdraw(referee: Referee, team: int) -> None:
    for seat, own in enumerate(referee.rules.teams):
        if own == team and referee.flow.result is None and seat not in referee.flow.conceded:
            referee.concede(seat)


def is_between_rounds(referee: Referee) -> bool:
    """True at the first decision of a round, but for the battle's very first."""
    moves = [] if referee.record is None else referee.record.moves
    return len(moves) > 1 and bool(moves[-1].checkpoints and referee.waiting)


def _play_once(battle: Battle, referee: Referee, bots: Sequence[Bot]) -> None:
    seat = referee.waiting[0]
    referee.play(seat, bots[seat].choose(battle, seat))


def _is_lost(referee: Referee, seats: Sequence[int], seed: int) -> bool:
    imagined = Battle(referee.imagine(seats[0], seed))
    play_out(imagined, [bot("veteran", seed + seat) for seat in range(imagined.seats)])
    assert imagined.result is not None
    return bool(imagined.result.winners) and seats[0] not in imagined.result.winners
