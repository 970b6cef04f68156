"""Whole campaigns in the place of a matchup's battles, so that they run wherever those do."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from hardpoint.base.errors import InputError
from hardpoint.bots.players import check_bot
from hardpoint.campaign import actions, house
from hardpoint.campaign.aftermath import apply_report
from hardpoint.campaign.audit import faults
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.model import Plan
from hardpoint.campaign.starting import Draft, LevelName, begin, draft_of, level_named
from hardpoint.campaign.war import War
from hardpoint.content.sources import Source
from hardpoint.lab.matchup import DEFAULT_BOT, Matchup, run_seed
from hardpoint.lab.outcome import CampaignOutcome
from hardpoint.plugin.registry import find_game


@dataclass(frozen=True)
class CampaignMatchup(Matchup):
    """Its one set-up is the plan, whether to generate from it, and the level. The sides keep their places."""

    def seating(self, number: int) -> list[int]:
        return list(house.SIDES)

    @property
    def draft(self) -> Draft:
        return _read(self.setups[0])[0]

    def play(self, number: int) -> CampaignOutcome:
        war = self.war(number)
        result, first = war.result, len(war.plan.sides[0].units)
        assert result is not None
        about = number, self.battle_seed(number), self.seating(number)
        return CampaignOutcome(
            *about,
            winners=result.winners,
            scores=result.scores,
            reason=result.reason,
            decisions=0,
            battles=[(it.mission, it.report.winner, it.report.withdrew) for it in war.state.fought],
            kept=sum(id < first for id in war.state.rosters[0].active()),
        )

    def war(self, number: int) -> War:
        """A random player is random between battles too. A campaign that ends unsound counts as a crash."""
        draft, level = _read(self.setups[0])
        war = begin(find_game(self.game), draft, self.battle_seed(number), level)
        dice, at_random = war.dice("random play"), self.bots[house.PLAYER] == "random"
        while war.result is None:
            while war.waiting:
                options = actions.options(war, house.PLAYER) if at_random else None
                action = dice.pick(options, "choice") if options else actions.suggestion(war, house.PLAYER)
                actions.play(war, house.PLAYER, action)
            due = Engagement.of(war)
            referee = due.start()
            due.play_out(referee, self.bots)
            apply_report(war, due.report(referee))
        if fault := next(faults(war), None):
            raise RuntimeError(fault)
        return war


def arrange_campaign(
    game_id: str, campaign: Source, level: str, bots: Sequence[str], seed: int | None
) -> CampaignMatchup:
    """The first bot is the player's. Raises `InputError`."""
    game, named = find_game(game_id), level_named(level) or "normal"
    if len(bots) > len(house.SIDES):
        raise InputError(f"a campaign has 2 sides, and {len(bots)} bots were named")
    for name in bots:
        check_bot(name, game.id)
    draft = draft_of(game, campaign)
    setup = json.dumps([draft.plan.model_dump(mode="json"), draft.generated, named])
    names = ("The player", "The enemy") if draft.generated else tuple(it.name for it in draft.plan.sides)
    everyone = (*bots, *(DEFAULT_BOT, house.LEVELS[named].bot)[len(bots) :])
    return CampaignMatchup(game.id, (setup,), (names,), everyone, run_seed(seed))


@lru_cache(maxsize=4)
def _read(setup: str) -> tuple[Draft, LevelName]:
    plan, generated, level = json.loads(setup)
    return Draft(Plan.model_validate(plan), generated), level
