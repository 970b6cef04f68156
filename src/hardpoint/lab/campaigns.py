"""Many campaigns, summed up."""

from collections import Counter

from hardpoint.base.json_types import Json
from hardpoint.campaign.house import ENEMY, PLAYER, SIDES
from hardpoint.lab.campaign_matchup import CampaignMatchup
from hardpoint.lab.outcome import CampaignOutcome
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.statistics import wilson


class CampaignTally:
    """A crash counts only as a crash."""

    def __init__(self, matchup: CampaignMatchup) -> None:
        self.matchup = matchup
        self.campaigns = self.battles = self.crashed = 0
        self.wins = [0, 0]
        self.withdrawals = [0, 0]
        self.first_lost = self.comebacks = 0  # the player's
        self.kept = 0  # of the player's first units, at the end
        self.played: Counter[int] = Counter()  # by mission
        self.won: Counter[int] = Counter()

    def run(self, runner: Runner, campaigns: int) -> None:
        for _, outcome in runner.play((self.matchup, number) for number in range(campaigns)):
            if isinstance(outcome, CampaignOutcome):
                self._add(outcome)
            else:
                self.crashed += 1

    def _add(self, outcome: CampaignOutcome) -> None:
        self.campaigns += 1
        self.battles += len(outcome.battles)
        self.kept += outcome.kept
        for side in SIDES:
            self.wins[side] += side in outcome.winners
        if [winner for _, winner, _ in outcome.battles[:1]] == [ENEMY]:
            self.first_lost += 1
            self.comebacks += PLAYER in outcome.winners
        for mission, winner, withdrew in outcome.battles:
            self.played[mission] += 1
            self.won[mission] += winner == PLAYER
            self.withdrawals[winner == PLAYER] += withdrew

    def missions(self) -> list[Json]:
        """Generated campaigns have none in common."""
        plan, generated = self.matchup.draft
        return [
            {
                "name": it.name,
                "stage": it.stage,
                "risk": it.risk,
                "battles": self.played[n],
                "wins": self.won[n],
            }
            for n, it in enumerate([] if generated else plan.missions)
        ]

    def to_json(self) -> Json:
        return {
            "campaigns": self.campaigns,
            "wins": self.wins,
            "intervals": [list(wilson(won, self.campaigns)) for won in self.wins],
            "draws": self.campaigns - sum(self.wins),
            "battles": self.battles,
            "first_lost": self.first_lost,
            "comebacks": self.comebacks,
            "withdrawals": self.withdrawals,
            "kept": self.kept,
            "missions": self.missions(),
            "crashed": self.crashed,
            "seed": self.matchup.seed,
        }
