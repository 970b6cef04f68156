"""One battle of a matchup, played and summed up."""

from collections import Counter
from dataclasses import dataclass, field

from hardpoint.bots.driver import play_out
from hardpoint.bots.players import bot
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import seeded
from hardpoint.engine.referee import Referee, start
from hardpoint.engine.steps import Flow
from hardpoint.lab.campaign_matchup import CampaignMatchup
from hardpoint.lab.matchup import Matchup
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.tools import DamageDealt

Fixture = tuple[Matchup, int]  # a battle's number in its matchup


@dataclass(frozen=True)
class Outcome:
    """`rounds` and `damage` are known only in a detailed matchup."""

    number: int
    seed: int
    seating: list[int]  # the entrant in each seat
    winners: list[int]  # seats
    scores: list[int]  # by seat
    reason: str
    decisions: int
    rounds: int = 0
    damage: list[DamageDealt] = field(default_factory=list)  # one total for each seat's weapon

    def won_by(self, entrant: int) -> bool:
        return self.seating.index(entrant) in self.winners


@dataclass(frozen=True, kw_only=True)
class CampaignOutcome(Outcome):
    """A whole campaign's, in which a seat is a side."""

    battles: list[tuple[int, int | None, bool]]  # each one's mission, its winner, and if the loser withdrew
    kept: int  # how many of the player's first units are still on the roster


@dataclass(frozen=True)
class Crash:
    number: int
    seed: int
    seating: list[int]
    fault: str


def crash(fixture: Fixture, fault: str) -> Crash:
    matchup, number = fixture
    return Crash(number, matchup.battle_seed(number), matchup.seating(number), fault)


def fight(matchup: Matchup, number: int, record: bool = False) -> tuple[Battle, int]:
    """The finished battle, and its number of decisions. Each bot's seed is the battle's plus its seat."""
    seed, rules = matchup.battle_seed(number), matchup.rules(number)
    if matchup.detailed and not record:  # events alone cost far less than a record with its checkpoints
        referee = Referee(rules, rules.initial_state(), Flow(seeded(seed), []), None)
        referee.flow.recording, referee.flow.dice.log = True, []
        referee.advance()
    else:
        referee = start(rules, seed, record)
    battle = Battle(referee)
    bots = [bot(matchup.bots[entrant], seed + seat) for seat, entrant in enumerate(matchup.seating(number))]
    return battle, play_out(battle, bots)


def outcome(matchup: Matchup, number: int) -> Outcome | Crash:
    try:
        if isinstance(matchup, CampaignMatchup):
            return _campaign(matchup, number)
        battle, decisions = fight(matchup, number)
        rounds, damage = _details(referee_of(battle)) if matchup.detailed else (0, [])
    except (Exception, SystemExit) as error:  # one battle's bug must not cost the whole run
        return crash((matchup, number), f"{type(error).__name__}: {error}")
    result = battle.result
    assert result is not None
    seed, seating, won = matchup.battle_seed(number), matchup.seating(number), result.winners
    return Outcome(number, seed, seating, won, result.scores, result.reason, decisions, rounds, damage)


def _campaign(matchup: CampaignMatchup, number: int) -> CampaignOutcome:
    war = matchup.play(number)
    result, first = war.result, len(war.plan.sides[0].units)
    assert result is not None
    about = number, matchup.battle_seed(number), matchup.seating(number)
    return CampaignOutcome(
        *about,
        winners=result.winners,
        scores=result.scores,
        reason=result.reason,
        decisions=0,
        battles=[(it.mission, it.report.winner, it.report.withdrew) for it in war.state.fought],
        kept=sum(id < first for id in war.state.rosters[0].active()),
    )


def _details(referee: Referee) -> tuple[int, list[DamageDealt]]:
    game = find_game(referee.rules.game)
    events = [{**event.data, **event.secret, "kind": event.kind} for event in referee.flow.events]
    totals: Counter[tuple[int, str]] = Counter()
    if game.tools.damage_log is not None:
        read = [referee.rules.read_event(each) for each in events]
        for seat, weapon, points in game.tools.damage_log(read):
            totals[seat, weapon] += points
    rounds = sum(event["kind"] == game.tools.round_event for event in events)
    return rounds, [(seat, weapon, points) for (seat, weapon), points in totals.items()]
