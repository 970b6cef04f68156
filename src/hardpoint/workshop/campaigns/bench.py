"""A campaign laid out for work: its missions or its rosters, and one tab's fields beside them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, cached_property
from typing import Any

from hardpoint.base.english import capitalised, count
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.campaigns import MOST_CHOICES, MOST_MONEY, MOST_STAGES, MOST_UNITS, CampaignSpec
from hardpoint.content.objectives.model import Member, Objectives
from hardpoint.content.packs import PACKS
from hardpoint.content.sources import id_of
from hardpoint.plugin.scenario_editor import objectives
from hardpoint.plugin.scenario_editor.board import TAB
from hardpoint.plugin.scenario_editor.editor import packs_field
from hardpoint.plugin.widgets.edits import Edit, Path, place_of, put
from hardpoint.plugin.widgets.fields import OPEN, Fields, Options, with_current
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import (
    Bench,
    Button,
    Group,
    Note,
    Number,
    Part,
    Picture,
    Select,
    Switch,
    Tile,
    Tiles,
)
from hardpoint.scene.draw import box, document, text
from hardpoint.workshop.campaigns.supplies import SCENARIO, Supplies

TABS = {"missions": "Missions", "sides": "Sides", "stakes": "Stakes"}
STORY = "Story"
PAIRS = {"limit": MOST_MONEY, "fewest": MOST_UNITS, "most": MOST_UNITS, "worth": 9}  # with the highest value
LABELS = {
    "meter": "War meter",
    "shortest": "Shortest war",
    "units": "Roster",
    "units.": "Unit",
    "unit": "Design",
    "victory": "If it wins",
    "fewest": "Fewest units",
    "most": "Most units",
    "changes": "Changes to the scenario",
}
RISK_COLOURS = {"low": "#2f6b45", "even": "#46587a", "high": "#96413a"}


def tab_of(key: str) -> str:
    return TABS.get(key, STORY)


@cache
def _schema() -> Json:
    """Of the whole design, in which each entry is a table."""
    schema = CampaignSpec.model_json_schema()
    for key in ("units", "recruits"):
        schema["$defs"]["CampaignSideSpec"]["properties"][key]["items"] = {"$ref": "#/$defs/EntrySpec"}
    return schema


def _token(words: str, colour: str) -> str:
    return document(34, 34, box(1, 1, 32, 32, colour, 16) + text(words, 17, 23, 17, "#fff", bold=True))


def _opening(path: Path) -> Edit:
    return Edit("look", (OPEN,), place_of(path), {TAB: tab_of(str(path[0]))})


class _Builder(objectives.Builder):
    """Any units may be fielded, so they go by number."""

    def units_of(self, teams: Sequence[int]) -> Options:
        most = max(sum(it.team == team for it in self.cast.members) for team in teams or (0, 1))
        return {str(n): f"No. {n} in the lineup" for n in range(1, most + 1)}

    def said(self, objective: Json) -> list[Part]:
        """One that names the scenario's own units or sides is judged among the problems."""
        with suppress(InputError):
            return [Note(self.sentence(objective))]
        return []


class Layout:
    def __init__(self, whole: Json, supplies: Supplies, form: Form) -> None:
        self.design, self.supplies, self.form = whole, supplies, form
        self.missions: list[Json] = whole["missions"]
        self.names = [side["name"] for side in whole["sides"]]
        self.stages = [mission["stage"] for mission in self.missions]
        labels = LABELS | {"pilot": capitalised(supplies.rules.pilot_word)}
        self.fields = Fields(_schema(), form.text(OPEN), labels=labels, own=self._own)

    def bench(self) -> Bench:
        tab = self.form.choice(TAB, "Part", [STORY, "Sides", "Stakes", "Missions"], tabs=True, place=TAB)
        fields = {STORY: self._story, "Sides": self._sides, "Stakes": self._stakes}.get(tab, self._mission)
        palette = [*self.form.take(), *fields()]
        longest = max(self.stages) + 1  # a war that is level after its last stage has one more
        battles = f"{min(self.design['shortest'], max(self.stages))} to {longest}"
        middle = self._rosters() if tab == "Sides" else self._map()
        return Bench([], list(middle), palette, {"Battles": battles, "Missions": len(self.missions)})

    def _is_open(self, path: Path) -> bool:
        return f"{self.fields.open}.".startswith(f"{place_of(path)}.")

    def _own(self, path: Path, label: str, value: Any) -> list[Part] | None:
        """For the keys that want more than the schema gives them."""
        match path:
            case (*_, str(key)) if key in PAIRS:
                pair = [
                    Number(name, value[n], put(*path, n), 1, PAIRS[key]) for n, name in enumerate(self.names)
                ]
                return [Group(label, pair, place=place_of(path))]
            case ("sides", int(side), key, _, "rival"):
                rival = Switch("The rival", value, put(*path), note="The enemy who keeps coming back")
                return [rival] * ((side, key) == (1, "units"))
        return None

    def _story(self) -> list[Part]:
        fields = self.fields.of(self.design, ("name", "summary", "briefing", "meter", "shortest"))
        return [*fields, packs_field(self.supplies.content, self.design.get(PACKS))]

    def _stakes(self) -> Iterator[Part]:
        schema, stakes = _schema()["properties"]["stakes"], self.design["stakes"]
        for n, stake in enumerate(stakes):
            fields = self.fields.inside(schema["items"], stake, ("stakes", n))
            remove = Button("Remove this stake", Edit("remove", ("stakes", n)))
            yield Group(stake["name"], [*fields, remove], place=f"stakes.{n}")
        yield Button("+ Stake", Edit("stake") if len(stakes) < schema["maxItems"] else None)
        yield Note(
            "A victory moves the war meter by what the mission's stake is worth to the winner, or by 1."
        )

    # The sides

    def _sides(self) -> Iterator[Part]:
        units = {id: f"{name} ({cost})" for id, name, cost in self.supplies.units()}
        edges = {edge.id: f"{edge.name}: {edge.text}" for edge in self.supplies.rules.edges}
        fields = replace(self.fields, choices={"unit": units, "loans": units, "edges": edges}, first=["name"])
        schema = _schema()["properties"]["sides"]["items"]
        for n, (side, whose) in enumerate(
            zip(self.design["sides"], ("The player", "The enemy"), strict=True)
        ):

            def inside(n: int = n, side: Json = side) -> list[Part]:
                return fields.inside(schema, side, ("sides", n))

            yield fields.fold(side["name"], f"sides.{n}", inside, whose)

    def _rosters(self) -> Iterator[Part]:
        for n, side in enumerate(self.design["sides"]):
            rows: list[Part] = []
            for key, title in (("units", "Roster"), ("recruits", "Recruits"), ("loans", "Loans")):
                entries = [{"unit": it} for it in side[key]] if key == "loans" else side[key]
                tiles = [self._unit_tile(it, ("sides", n, key, at)) for at, it in enumerate(entries)]
                cost = sum(int(tile.badge or 0) for tile in tiles)
                rows += [Group(title, [Tiles(tiles)], f"{cost} in all" * (key != "loans"))] * bool(tiles)
            yield Group(side["name"], rows, f"Funds: {side['funds']} {self.supplies.rules.money}")

    def _unit_tile(self, entry: Json, path: Path) -> Tile:
        design = self.supplies.design(entry["unit"])
        model = design.name if design else "Cannot be used"
        name = entry.get("name") or model
        art = self.supplies.picture(entry["unit"], int(path[1])) or _token("?", RISK_COLOURS["even"])
        detail = " · ".join(filter(None, [model * (model != name), "Rival" * entry.get("rival", False)]))
        badge = str(design.cost) if design else ""
        return Tile(name, art, _opening(path), name, detail, badge, "", place_of(path), self._is_open(path))

    # The missions

    def _map(self) -> Iterator[Part]:
        for stage in range(1, max(self.stages) + 1):
            offered = [n for n, at in enumerate(self.stages) if at == stage]
            add = [self._adder("+ Mission", stage, offered[-1] + 1)] * (len(offered) < MOST_CHOICES)
            tiles = [Tiles([self._mission_tile(n)], "row") for n in offered]
            yield Group(f"Battle {stage}", [*tiles, *add], columns=3)
        if max(self.stages) < MOST_STAGES:
            yield self._adder("+ Battle", max(self.stages) + 1, len(self.missions))

    def _adder(self, label: str, stage: int, at: int) -> Button:
        then = {OPEN: f"missions.{at}", TAB: tab_of("missions")}
        return Button(label, Edit("mission", ("missions", at), stage, then))

    def _mission_tile(self, number: int) -> Tile:
        mission, path = self.missions[number], ("missions", number)
        limits = " v ".join(map(str, dict.fromkeys(mission["limit"])))
        terms = [f"Limit {limits}", f"pays {mission['reward']}", f"{mission['risk']} risk", mission["stake"]]
        detail = " · ".join(filter(None, [*terms, "rival" * mission["rival"]]))
        art = _token("★" if mission["rival"] else str(mission["stage"]), RISK_COLOURS[mission["risk"]])
        name, chosen = mission["name"], self._is_open(path) and self.form.text(TAB) == tab_of("missions")
        return Tile(name, art, _opening(path), name, detail, place=place_of(path), chosen=chosen)

    @cached_property
    def _number(self) -> int | None:
        return next((n for n in range(len(self.missions)) if self._is_open(("missions", n))), None)

    def _mission(self) -> Iterator[Part]:
        if (number := self._number) is None:
            offered = f"For each battle the player picks one of up to {count(MOST_CHOICES, 'mission')}."
            yield Note(f"{offered} Choose a mission to edit it.")
            return
        mission, path = self.missions[number], ("missions", number)
        choices = {SCENARIO: dict(self.supplies.scenarios()), "side": {"1": "The first", "2": "The second"}}
        fields = replace(self.fields, choices=choices)

        def of(*keys: str) -> list[Part]:
            return fields.of(mission, keys, path, _schema()["$defs"]["MissionSpec"])

        yield from [*of("name"), self._stage(mission, path), *of("briefing", SCENARIO)]
        if isinstance(mission[SCENARIO], str):
            written = {OPEN: place_of((*path, SCENARIO, "inline"))}
            yield Button("Keep a copy of it in this file", Edit("write out", path, then=written))
        if ground := self.supplies.ground(mission):
            yield Picture(ground, "The mission's ground")
        yield from [*of("changes", "side", "limit", "fewest", "most", "risk", "reward"), *self._stake(path)]
        yield from of("rival")
        listed = self._builder(mission, path).parts(mission["objectives"])
        yield Group("Objectives", listed, "They follow the scenario's own", place_of((*path, "objectives")))
        remove = Edit("remove", path, then={OPEN: ""})
        yield Button("Remove this mission", remove if self.missions[1:] else None)

    def _stage(self, mission: Json, path: Path) -> Part:
        stages = range(1, min(max(self.stages) + 1, MOST_STAGES) + 1)
        free = [it for it in stages if it == mission["stage"] or self.stages.count(it) < MOST_CHOICES]
        options = [(str(stage), f"Battle {stage}") for stage in free]
        return Select("Offered for", str(mission["stage"]), put(*path, "stage"), options)

    def _stake(self, path: Path) -> list[Part]:
        names = {id_of(stake["name"]): stake["name"] for stake in self.design["stakes"]}
        chosen = names.get(id_of(self.missions[int(path[1])]["stake"] or ""), "")
        options = with_current({"": "None", **{name: name for name in names.values()}}, chosen)
        return [Select("Stake", chosen, put(*path, "stake"), options)] * bool(names)

    def _builder(self, mission: Json, path: Path) -> objectives.Builder:
        order = [team ^ (mission["side"] - 1) for team in (0, 1)]
        members = [
            Member(team, [f"No. {n + 1}"]) for team in (0, 1) for n in range(mission["most"][order[team]])
        ]
        cast = Objectives(members=members, round_word=self.supplies.round_word())
        return _Builder(
            [self.names[it] for it in order], cast, self.supplies.areas(mission), self.fields, path
        )
