"""One campaign's plan and state, and what follows from them."""

import json
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.campaign import house
from hardpoint.campaign.house import ENEMY, PLAYER
from hardpoint.campaign.model import Fielded, Mission, Payment, Plan, Roster, State
from hardpoint.engine.dice import Dice, seeded
from hardpoint.engine.result import Result
from hardpoint.plugin.campaigns.designs import Damage, Design, Fighter
from hardpoint.plugin.campaigns.rules import CampaignRules
from hardpoint.plugin.game import AnyGame


@cache
def campaign_rules(game: AnyGame) -> CampaignRules[Any]:
    if game.tools.campaign is None:
        raise InputError(f"{game.name} has no campaigns")
    return game.tools.campaign()


@lru_cache(maxsize=512)
def _opened(game: AnyGame, stored: str) -> Design:
    return campaign_rules(game).open_design(json.loads(stored))


class War:
    def __init__(self, game: AnyGame, plan: Plan, state: State) -> None:
        self.game = game
        self.rules = campaign_rules(game)
        self.plan = plan
        self.state = state
        self._designs: dict[int, Design] = {}
        self._barred: dict[tuple[int, int, int], str] = {}

    def copy(self) -> "War":
        """Past battles and refits never change, so they are shared."""
        state = self.state
        rosters = [Roster.model_validate(roster.model_dump()) for roster in state.rosters]
        own = {"rosters": rosters, "fought": [*state.fought], "refits": [*state.refits]}
        twin = War(self.game, self.plan, state.model_copy(update=own))
        twin._designs, twin._barred = dict(self._designs), dict(self._barred)
        return twin

    def dice(self, use: str) -> Dice:
        """Each use has its own, so nothing that a player does can fish for another roll."""
        return seeded(0, f"campaign {self.state.seed} {use}")

    def design(self, number: int) -> Design:
        if number not in self._designs:
            stored = [*self.plan.designs, *self.state.refits][number]
            self._designs[number] = _opened(self.game, json.dumps(stored))
        return self._designs[number]

    def bars(self, mission: Mission, side: int, design: int) -> str:
        terms, team = mission.terms, side ^ mission.team
        if (key := (terms, team, design)) not in self._barred:
            self._barred[key] = self.rules.bars(self.plan.terms[terms], team, self.design(design))
        return self._barred[key]

    def worth(self, design: int, damage: Damage, edges: Sequence[str]) -> int:
        opened = self.design(design)
        shares = sum(edge.share for edge in self.rules.edges if edge.id in edges)
        return max(1, round(opened.value(damage) + opened.cost * shares))

    def fielded(self, side: int, id: int) -> Fielded:
        """A unit as it would go into a battle now."""
        roster = self.state.rosters[side]
        unit, pilot = roster.units[id], roster.flown_by(id)
        fielded = Fielded(name=unit.name, design=unit.design, damage=unit.damage, unit=id, pilot=pilot)
        if pilot is not None:
            fielded.pilot_name, fielded.edges = roster.pilots[pilot].name, [*roster.pilots[pilot].edges]
        return fielded

    def value(self, side: int, id: int) -> int:
        fielded = self.fielded(side, id)
        return self.worth(fielded.design, fielded.damage, fielded.edges)

    def fighter(self, it: Fielded) -> Fighter:
        return Fighter(it.name, self.design(it.design), it.damage, it.pilot_name, tuple(it.edges))

    def unit_names(self) -> list[str]:
        """The lost and the sold keep theirs."""
        return [unit.name for roster in self.state.rosters for unit in roster.units]

    def pilot_names(self) -> list[str]:
        return [pilot.name for roster in self.state.rosters for pilot in roster.pilots]

    def pay(self, side: int, what: str, amount: int) -> None:
        if amount:
            self.state.rosters[side].accounts.append(Payment(battle=self.battles, what=what, amount=amount))

    def is_bot(self, side: int) -> bool:
        return side == ENEMY and self.state.level is not None

    @property
    def battles(self) -> int:
        return len(self.state.fought)

    @property
    def meter(self) -> int:
        """The player's lead."""
        return self.state.fought[-1].meter if self.state.fought else 0

    @property
    def chooser(self) -> int:
        """Of the next mission. Between people it is whoever lost last, which helps them back."""
        winners = [each.report.winner for each in self.state.fought if each.report.winner is not None]
        return 1 - winners[-1] if winners and self.state.level is None else PLAYER

    @property
    def mission(self) -> Mission:
        assert self.state.mission is not None
        return self.plan.missions[self.state.mission]

    def offered(self) -> list[int]:
        """A war that is level after its last stage is decided on that stage's ground."""
        stage = min(self.battles + 1, self.plan.stages)
        missions = [number for number, mission in enumerate(self.plan.missions) if mission.stage == stage]
        return [] if self.result else missions

    def limit(self, side: int, mission: Mission) -> int:
        risk = 100 if side == self.chooser else house.RISKS[mission.risk]
        level = house.LEVELS[self.state.level].limit if self.state.level and side == ENEMY else 100
        return mission.limit[side] * risk * level // 10_000

    def swing(self, winner: int, mission: Mission) -> int:
        """The last stage counts double, so that it is seldom fought for nothing."""
        worth = 1 if mission.stake is None else self.plan.stakes[mission.stake].worth[winner]
        return worth * (2 if mission.stage == self.plan.stages else 1)

    def meter_after(self, winner: int | None, mission: Mission) -> int:
        moved = 0 if winner is None else self.swing(winner, mission) * (1 if winner == PLAYER else -1)
        return max(-self.plan.meter, min(self.plan.meter, self.meter + moved))

    def ends_at(self, battles: int, meter: int) -> bool:
        plan = self.plan
        decided = abs(meter) == plan.meter and battles >= plan.shortest
        return decided or battles >= plan.stages + (meter == 0)

    @property
    def result(self) -> Result | None:
        """Its scores are the battles that each side won."""
        if not self.ends_at(self.battles, self.meter):
            return None
        won = [sum(each.report.winner == side for each in self.state.fought) for side in house.SIDES]
        winners = [PLAYER] if self.meter > 0 else [ENEMY] if self.meter < 0 else []
        return Result(winners, won, "war meter" if abs(self.meter) == self.plan.meter else "last battle")

    @property
    def waiting(self) -> list[int]:
        """The sides that are not yet ready for the next battle."""
        if self.result or self.state.fielded is not None:
            return []
        unready = [side for side in house.SIDES if self.state.rosters[side].lineup is None]
        return [side for side in unready if not self.is_bot(side)]
