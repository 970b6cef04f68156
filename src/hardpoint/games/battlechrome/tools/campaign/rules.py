"""BattleChrome's side of a campaign. See docs/games/battlechrome-campaign.md."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from hardpoint.base.errors import IllegalForce
from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.content.references import Reference
from hardpoint.games.battlechrome.content.setup import limits_of
from hardpoint.games.battlechrome.play.events import KnockedOut
from hardpoint.games.battlechrome.play.legality import NO_LIMITS, problems
from hardpoint.games.battlechrome.play.model.service import EDGES
from hardpoint.games.battlechrome.play.model.state import State
from hardpoint.games.battlechrome.play.model.table import Frame, Status
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.games.battlechrome.tools.campaign.designs import (
    FRAME,
    RosterFrame,
    StoredDesign,
    key_of,
    stored_design,
)
from hardpoint.games.battlechrome.tools.campaign.terms import Terms, roster_frame, setup_of, stored_terms
from hardpoint.plugin.campaigns.designs import Design, Edge, Fate, Fighter, Outcome
from hardpoint.plugin.campaigns.rules import CampaignRules, Forces, Outcomes


def _edge(id: str, text: str, share: float) -> Edge:
    return Edge(id, EDGES[id][0], text, share)


@lru_cache(maxsize=256)
def _open_design(text: str) -> RosterFrame:
    return RosterFrame(validate(StoredDesign, json.loads(text), "a stored Frame"))


@lru_cache(maxsize=64)
def _open_terms(text: str) -> Terms:
    return validate(Terms, json.loads(text), "a stored Mission")


class BattleChromeCampaign(CampaignRules[BattleChromeRules]):
    unit_word = "Frame"
    secret_forces = True
    edges = (
        _edge("marksman", "Every Attack has +1 Accuracy.", 0.08),
        _edge("elusive", "The Frame has −1 Silhouette.", 0.08),
        _edge("leadfoot", "The Frame has +1 Speed.", 0.08),
    )

    def design(self, unit: Reference) -> Json:
        stored = stored_design(unit)
        if faults := problems(RosterFrame(stored).whole, NO_LIMITS):
            where = f"{unit.where}: " if unit.where else ""
            raise IllegalForce("\n  - ".join([f"{where}{stored.unit.name} is not legal:", *faults]))
        return stored.model_dump(mode="json", exclude_defaults=True)

    def open_design(self, stored: Json) -> RosterFrame:
        return _open_design(json.dumps(stored))

    def terms(self, scenario: Reference) -> Json:
        return stored_terms(scenario).model_dump(mode="json", exclude_defaults=True)

    def bars(self, terms: Json, team: int, design: Design) -> str:
        assert isinstance(design, RosterFrame)
        newest = limits_of(_open_terms(json.dumps(terms)).scenario, team).generation
        too_new = newest is not None and any(card.generation > newest for card in design.cards)
        return f"newer than Generation {newest}" if too_new else ""

    def set_up(self, terms: Json, forces: Forces, names: Sequence[str]) -> BattleChromeRules:
        return BattleChromeRules(setup_of(_open_terms(json.dumps(terms)), forces, names))

    def outcomes(
        self, rules: BattleChromeRules, state: State, events: Sequence[Any], forces: Forces
    ) -> Outcomes:
        teams, frames = rules.teams, state.table.frames
        kills = Counter(
            it.by for it in events if isinstance(it, KnockedOut) and teams[it.by] != teams[it.seat]
        )
        return [
            [
                _outcome(fighter, frames[seat], kills[seat])
                for fighter, seat in zip(force, rules.mission.seats_of(team), strict=True)
            ]
            for team, force in enumerate(forces)
        ]


def _outcome(fighter: Fighter, frame: Frame, kills: int) -> Outcome:
    brought = roster_frame(fighter).left(fighter.damage).systems  # by place, as the set-up may rename a card
    damage = Counter(fighter.damage)
    damage.update(key_of(brought[frame.design.systems.index(system)].name) for system in frame.destroyed)
    if frame.status is not Status.DESTROYED:
        return Outcome(Fate.ESCAPED if frame.status is Status.ESCAPED else Fate.SURVIVED, dict(damage), kills)
    return Outcome(Fate.DESTROYED if frame.blown_apart else Fate.DISABLED, {**damage, FRAME: 1}, kills)
