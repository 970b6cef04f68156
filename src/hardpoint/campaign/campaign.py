"""A campaign as programs see it. Every name here without an underscore is a promise."""

from __future__ import annotations

import json
from collections.abc import Mapping, Sequence
from os import PathLike
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.files import read_bytes, write_atomically
from hardpoint.base.json_types import Json
from hardpoint.base.models import validate
from hardpoint.base.outputs import check_outputs
from hardpoint.base.terminal import plain
from hardpoint.campaign import actions, campaign_file, house
from hardpoint.campaign.aftermath import apply_report
from hardpoint.campaign.fighting import Engagement
from hardpoint.campaign.model import Report
from hardpoint.campaign.starting import begin, draft_of, level_named
from hardpoint.campaign.view import view_of
from hardpoint.campaign.war import War
from hardpoint.content.sources import Source
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of, whole_number
from hardpoint.engine.referee import Referee
from hardpoint.engine.result import Result
from hardpoint.plugin.opening import choose_seed
from hardpoint.plugin.registry import find_game


def new_campaign(
    game: str, campaign: Source | None = None, *, seed: int | None = None, level: str | None = "normal"
) -> Campaign:
    """Start a campaign: by default the game's written one. With no `level`, you play both sides."""
    found = find_game(game)
    return Campaign(begin(found, draft_of(found, campaign), choose_seed(seed), level_named(level)))


def load_campaign(path: str | PathLike[str]) -> Campaign:
    return Campaign(campaign_file.from_bytes(read_bytes(path, campaign_file.MOST_BYTES), str(path)))


def bots_of(war: War) -> list[str]:
    return ["veteran", house.LEVELS[war.state.level or "normal"].bot]


class Campaign:
    """One campaign, from `hardpoint.new_campaign` or `hardpoint.load_campaign`. The player is side 0."""

    def __init__(self, war: War) -> None:
        self._war = war

    @property
    def waiting(self) -> list[int]:
        """The sides that are not yet ready. Empty while a battle is due, and when the campaign is over."""
        return self._war.waiting

    @property
    def result(self) -> Result | None:
        """Its `winners` are sides, and its `scores` the battles that each won."""
        return self._war.result

    def options(self, side: object) -> list[Action]:
        return actions.options(self._war, _side(side))

    def suggest(self, side: object) -> Action | None:
        """What the veteran would do next. None if the side can only wait."""
        return actions.suggestion(self._war, _side(side))

    def play(self, side: object, action: object) -> None:
        """Play an option, or any action's JSON form. Raises `IllegalAction`, and then nothing changes."""
        actions.play(self._war, _side(side), action)

    def view(self, side: object) -> Json:
        """What `side` may know, ready for JSON. None stands for a spectator."""
        return dict(view_of(self._war, None if side is None else _side(side)))

    def battle(self) -> Battle:
        """The battle that is due, at its start. It is the same one however often it is asked for."""
        return Battle(self._due().start())

    def seats(self, side: object) -> list[int]:
        """The side's seats in that battle."""
        due = self._due()
        return due.seats(due.rules(), _side(side))

    def finish(self, battle: Battle, withdraws: object = None) -> None:
        """Apply the battle's result. If a side `withdraws`, bots first play it to the end of the round."""
        due, referee = self._due(), self._referee_of(battle)
        if withdraws is not None:
            due.play_out(referee, bots_of(self._war), _side(withdraws))
        if referee.flow.result is None:
            raise InputError("the battle is not over")
        apply_report(self._war, due.report(referee))

    def fight(self, bots: Sequence[str] | None = None) -> Battle:
        """Have bots, one for each side, play the battle that is due, and apply its result."""
        if bots is not None and (isinstance(bots, str) or len(bots) != len(house.SIDES)):
            raise InputError("bots must be a list of two names, the player's first")
        battle = self.battle()
        self._due().play_out(referee_of(battle), bots or bots_of(self._war))
        self.finish(battle)
        return battle

    def enter(self, report: Mapping[str, Any]) -> None:
        """Apply the result of a battle that was fought with miniatures."""
        apply_report(self._war, validate(Report, report, "the report"))

    def copy(self) -> Campaign:
        return Campaign(self._war.copy())

    def save(self, path: str | PathLike[str]) -> None:
        check_outputs([(path, campaign_file.SAVED)])
        write_atomically(path, json.dumps(campaign_file.to_json(self._war), separators=(",", ":")).encode())

    def _due(self) -> Engagement:
        if self._war.state.fielded is None:
            cause = "the campaign is over" if self.result else "a side has yet to field its force"
            raise InputError(f"no battle is due: {cause}")
        return Engagement.of(self._war)

    def _referee_of(self, battle: Battle) -> Referee:
        due, referee = self._due(), referee_of(battle) if isinstance(battle, Battle) else None
        is_due = referee and referee.record and referee.record.seed == due.seed
        if not (referee and is_due and referee.rules.setup_json() == due.rules().setup_json()):
            raise InputError("that is not the battle that is due")
        return referee

    def __copy__(self) -> Campaign:
        return self.copy()

    def __deepcopy__(self, memo: object) -> Campaign:
        return self.copy()

    def __repr__(self) -> str:
        war = self._war
        status = repr(self.result) if self.result else f"battle {war.battles + 1}, war meter {war.meter:+}"
        return plain(f"<Campaign {war.game.id}: {war.plan.name}; {status}>")


def war_of(campaign: Campaign) -> War:
    """The inside of a campaign, for the rest of this package."""
    return campaign._war


def _side(side: object) -> int:
    if (number := whole_number(side, "a side")) not in house.SIDES:
        raise InputError(f"there is no side {number}: a campaign's are 0 and 1")
    return number
