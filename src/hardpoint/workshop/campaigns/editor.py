"""The campaign editor: what a design is, whether it can be played, and where its problems are."""

import re
from typing import Any, cast

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.campaign.planning import Planner
from hardpoint.content.campaigns import CAMPAIGN, CampaignSpec
from hardpoint.content.problems import Problem, merged
from hardpoint.content.references import Found
from hardpoint.content.sources import read_as
from hardpoint.plugin.editor import Editor
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.scenario_editor.board import TAB
from hardpoint.plugin.widgets.edits import Edit, no_longer_there, place_of
from hardpoint.plugin.widgets.fields import writable
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench
from hardpoint.workshop.campaigns import changing
from hardpoint.workshop.campaigns.bench import PAIRS, Layout, tab_of
from hardpoint.workshop.campaigns.supplies import Supplies

WHERE = "the campaign"
BLANK_STAGES = 3


class CampaignEditor(Editor):
    kind = CAMPAIGN
    title = "Campaigns"
    always = ("name", "sides", "missions")
    has_board = True

    @property
    def supplies(self) -> Supplies:
        return Supplies(cast(AnyGame, self.game), self.playable)

    def blanks(self) -> dict[str, Json]:
        """The first unit on the first scenario that takes it."""
        supplies = self.supplies
        blanks = (
            _blank(*unit, scenario) for unit in supplies.units() for scenario, _ in supplies.scenarios()
        )
        playable = next((blank for blank in blanks if not self.verdict(blank, {}).problems), None)
        return {CAMPAIGN: playable} if playable else {}

    def _spec(self, design: Json) -> CampaignSpec:
        return read_as(CampaignSpec, design, WHERE, self.game.id)

    def _whole(self, design: Json) -> Json:
        """With every default, a table for each entry, and both of each pair."""
        whole = self._spec(design).model_dump(mode="json")
        whole["missions"] = [{"objectives": [], **mission} for mission in whole["missions"]]
        return whole

    def read(self, content: Json, where: str) -> Json:
        """In the file's shorthands."""
        design: Json = writable(super().read(content, where))
        for table in [*design["missions"], *design.get("stakes", ())]:
            table |= {key: table[key][0] for key in PAIRS if len(set(table.get(key, ()))) == 1}
        for side in design["sides"]:
            for key in side.keys() & {"units", "recruits"}:
                side[key] = [_shortest(entry) for entry in side[key]]
        return design

    def edit(self, design: Json, edit: Edit, form: Form) -> None:
        design |= self._whole(design)
        try:
            changing.change(design, edit, self.supplies)
        except InputError:
            raise
        except (LookupError, TypeError, ValueError, AttributeError):
            raise no_longer_there() from None

    def verdict(self, design: Json, settings: Json) -> Verdict:
        supplies = self.supplies
        found = Found(self._spec(self.playable(design)), WHERE, None)
        planner = Planner(supplies.game, found, supplies.memory)
        try:
            planner.plan()
        except InputError as error:  # in its choice of packs
            planner.faults.append(error)
        problems = merged(_problem(design, str(fault)) for fault in planner.faults)
        return Verdict(design["name"], 0, problems, kind=CAMPAIGN)

    def portrait(self, design: Json) -> str:
        return self.supplies.ground(design["missions"][0]) or self.game.table.cover()

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        return Layout(self._whole(design), self.supplies, form).bench()


def _shortest(entry: Json) -> Any:
    return entry["unit"] if len(entry) == 1 and isinstance(entry["unit"], str) else entry


def _blank(unit: str, _name: str, cost: int, scenario: str) -> Json:
    side = {"funds": cost, "units": [unit] * 3, "recruits": [unit] * 2, "loans": [unit]}
    terms = {"scenario": scenario, "limit": cost * 5 // 2, "most": 2, "reward": cost // 2}
    stages = range(1, BLANK_STAGES + 1)
    return {
        "name": "New Campaign",
        "sides": [{"name": name, **side} for name in ("Your Company", "The Enemy")],
        "missions": [{"name": f"Mission {stage}", "stage": stage, **terms} for stage in stages],
    }


def _problem(design: Json, words: str) -> Problem:
    """A file's "missions, item 2: limit: ..." is called by the mission's name, and lights its way there."""
    words = words.removeprefix(f"{WHERE}: ")
    found = re.match(r"(missions|sides), item (\d+)(?:, (units|recruits|loans), item (\d+))?[,:] ", words)
    if found is None:
        key = re.split("[,:]", words)[0]
        return Problem(words, key, f"{TAB}.{tab_of(key)}")
    path: list[str | int] = [found[1], int(found[2]) - 1]
    called, cause = design[found[1]][path[1]]["name"], words[found.end() :]
    if found[3]:
        path += [found[3], int(found[4]) - 1]
        called += f", {found[3].removesuffix('s')} {found[4]}"
    path += re.findall(r"^(scenario|changes|objectives|limit|edges)\b", cause)
    places = [place_of(tuple(path[:length])) for length in range(len(path), 1, -1)]
    return Problem(f"{called}: {cause}", *places, f"{TAB}.{tab_of(found[1])}")
