"""The builder of objectives: see docs/objectives.md."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hardpoint.base.english import capitalised
from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.content.objectives.binding import ENEMY, OWN, bind
from hardpoint.content.objectives.model import Objectives
from hardpoint.content.objectives.spec import DETAILS, MOST_OBJECTIVES, TESTS, ObjectiveSpec
from hardpoint.content.objectives.words import terms
from hardpoint.content.sources import id_of
from hardpoint.plugin.widgets.edits import Edit, Path, apply, place_of, put
from hardpoint.plugin.widgets.fields import OPEN, Fields, Options, value_at, with_current
from hardpoint.plugin.widgets.parts import Button, Group, Note, Number, Part, Select, Switch, Text

KEY = "objectives"
AREA_KEYS = ("in", "held", "at")
OPS = ("test", "objective", "reinforce", "reward")
TEST_WORDS = {
    "held": "An area is held",
    "in": "Units are in an area",
    "lost": "Units are destroyed",
    "gone": "Units have left the table",
    "round": "A {round} has ended",
    "score": "A score is reached",
    "all": "All of these",
    "any": "Any of these",
    "not": "This is not so",
}
STARTERS = {
    "hold": "Hold an area, for points",
    "reach": "Reach an area, to win",
    "destroy": "Destroy a unit, to win",
    "last": "Hold out, to win",
    "score": "Reach a score, to win",
    "reinforce": "Bring on reinforcements",
    "message": "Show a message",
}


@dataclass
class Builder:
    sides: Sequence[str]
    cast: Objectives  # for the battle's units, and its word for a round
    areas: Sequence[str]
    fields: Fields
    home: Path = ()  # of the table that lists the objectives

    def parts(self, objectives: list[Json]) -> list[Part]:
        parts = [part for number, one in enumerate(objectives) for part in self._objective(number, one)]
        if len(objectives) < MOST_OBJECTIVES:
            add = Edit("objective", (*self.home, KEY), then=self._opening(len(objectives)))
            parts.append(Select("Add an objective", "", add, [("", "Add…"), *STARTERS.items()]))
        when = f"the end of each {self.cast.round_word}"
        return [*parts, Note(f"Objectives are judged at {when}, on top of the game's own ways to win.")]

    def sentence(self, objective: Json) -> str:
        """Raises `InputError` if it names what the battle does not have."""
        spec = ObjectiveSpec.model_validate(objective)
        bound = bind([spec], self.sides, self.cast.members, self.areas, "", self.cast.round_word)
        first = bound.listed[0]
        words = terms(bound, first).strip()
        if not (first.wins or first.points or first.arrivals):
            words = f"Say “{first.message}” {words}"
        return f"{'Each side' if spec.side is None else self._side_name(first.team)}: {words}"

    def _opening(self, number: int) -> Json:
        return {OPEN: place_of((*self.home, KEY, number))}

    def _side_name(self, team: int) -> str:
        return self.sides[team] or f"Side {team + 1}"

    def _sides(self) -> Options:
        return {str(team + 1): self._side_name(team) for team in range(len(self.sides))}

    def _teams(self, side: object, own: Sequence[int]) -> list[int]:
        """Those that a `side` can stand for, in an objective of the teams `own`."""
        word, everyone = id_of(str(side)), range(len(self.sides))
        if word == OWN:
            return list(own)
        if word == ENEMY:
            return [team for team in everyone if [team] != own]
        return [team for team in everyone if word in (str(team + 1), id_of(self.sides[team]))] or [*everyone]

    def units_of(self, teams: Sequence[int]) -> Options:
        """By place in the force, which suits any force, and by name."""
        forces = [[it.names for it in self.cast.members if it.team == team] for team in teams]
        places = {
            str(n + 1): f"No. {n + 1}: "
            + " / ".join(dict.fromkeys(_called(it[n]) for it in forces if it[n:]))
            for n in range(max(map(len, forces), default=0))
        }
        units = [names for force in forces for names in force]
        named = {name: name for names in units if (name := _called(names)) != names[-1]}
        return places | named | {names[-1]: f"Each {names[-1]}" for names in units}

    def _tested_units(self, when: Json, own: list[int]) -> Options:
        if "lost" not in when or "side" in when:
            return self.units_of(self._teams(when.get("side", OWN), own))
        return {**self.units_of(own), **self.units_of(self._teams(ENEMY, own))}  # a name may be of either

    def said(self, objective: Json) -> list[Part]:
        try:
            return [Note(self.sentence(objective))]
        except InputError as error:
            if not self.cast.members:
                return [Note("Its units are not known until the scenario's problem is mended.")]
            words = str(error).partition("item 1: ")[2] or str(error)
            advice = ". Choose another, or add one on the Sides tab." * (" has no unit " in words)
            return [Note(capitalised(words) + advice, warns=True)]

    def _objective(self, number: int, objective: Json) -> list[Part]:
        path, own = (*self.home, KEY, number), self._teams(objective.get("side"), [])

        def inside() -> list[Part]:
            repeats = f"Again in every {self.cast.round_word} in which it holds"
            earlier = Edit("objective", path, then=self._opening(number - 1)) if number else None
            return [
                Text("Name", objective.get("name", ""), put(*path, "name")),
                _pick("Whose", objective, (*path, "side"), {"": "Each side, for itself", **self._sides()}),
                Group("When", self._when(objective["when"], (*path, "when"), own)),
                Group("Then", self._then(objective["then"], (*path, "then"), own)),
                Switch(repeats, objective.get("repeats", False), put(*path, "repeats")),
                Group(
                    "", [Button("Judge earlier", earlier), Button("Remove", Edit("remove", path))], columns=0
                ),
            ]

        fold = self.fields.fold(objective.get("name") or f"Objective {number + 1}", place_of(path), inside)
        return [replace(fold, parts=[*self.said(objective), *fold.parts])]

    def _when(self, when: Json, path: Path, own: list[int]) -> list[Part]:
        test, word = _test_of(when), self.cast.round_word
        options = [(key, words.format(round=word)) for key, words in TEST_WORDS.items()]
        parts: list[Part] = [Select("Test", test, Edit("test", path), options)]
        here, units = (*path, test), self._tested_units(when, own)
        if test == "not":
            parts.append(Group("Not", self._when(when[test], here, own)))
        elif test in ("all", "any"):
            for n, inner in enumerate(when[test]):
                remove = [Button("Remove this condition", Edit("remove", (*here, n)))] * bool(when[test][1:])
                title = f"{'And' if test == 'all' else 'Or'} ({n + 1})" if n else "This"
                parts.append(Group(title, [*self._when(inner, (*here, n), own), *remove]))
            parts.append(Button("+ Condition", Edit("add", here, {"round": 3})))
        elif test in ("round", "score"):
            low, high, label = (1, 999, word.capitalize()) if test == "round" else (-9999, 9999, "At least")
            parts.append(Number(label, when[test], put(*here), low, high))
        elif test in ("in", "held"):
            parts.append(_pick("Area", when, here, {area: area for area in self.areas}))
        else:
            parts.append(_pick("Which", when, here, {"any": "Any unit", **units}))
        return parts + [self._detail(key, when, (*path, key), units) for key in DETAILS.get(test, ())]

    def _detail(self, key: str, when: Json, path: Path, units: Options) -> Part:
        if key == "rounds":
            return Number(
                f"{self.cast.round_word.capitalize()}s in a row", when.get(key, 1), put(*path), 1, 99
            )
        if key == "unit":
            return _pick("Which", when, path, {"": "Any unit", **units})
        if key == "count":
            numbers = {str(n): str(n) for n in range(2, max(2, len(self.cast.members)))}
            return _pick("How many", when, path, {"": "1", **numbers, "all": "All"})
        usual = "The enemy, if it has such a unit" if "lost" in when else "The objective's side"
        return _pick(
            "Of which side", when, path, {"": usual, "own": "Its own", "enemy": "The enemy", **self._sides()}
        )

    def _then(self, then: Json, path: Path, own: list[int]) -> list[Part]:
        def reward(key: str) -> Edit:
            return Edit("reward", (*path, key))

        parts: list[Part] = [
            Switch("The side wins", then.get("win", False), reward("win")),
            Number("Points", then.get("points", 0), reward("points"), -999, 999),
        ]
        for n, unit in enumerate([*then.get("reinforcements", ()), ""]):
            options = with_current({"": "Take it out" if unit else "Add…", **self.units_of(own)}, unit)
            label = f"Reinforcement {n + 1}" if unit else "Bring on reinforcements"
            parts.append(Select(label, str(unit), Edit("reinforce", (*path, n)), options))
        if "at" in then:
            parts.append(_pick("They arrive in", then, (*path, "at"), {area: area for area in self.areas}))
        return [*parts, Text("Message", then.get("message", ""), reward("message"), longest=300)]


def _called(names: Sequence[str]) -> str:
    """A unit's own name, or its design's if the own only adds a tag or a number to that."""
    own, design = names[0], names[-1]
    return design if re.fullmatch(rf"([A-Z]\d+ )?{re.escape(design)}( [A-Z]?\d+)?", own) else own


def _pick(label: str, table: Json, path: Path, options: Options) -> Select:
    value = str(table.get(str(path[-1]), ""))
    return Select(label, value, put(*path), with_current(options, value))


def _test_of(when: Json) -> str:
    [test] = set(when) & set(TESTS)
    return test


def change(design: Json, edit: Edit, area: Callable[[], str]) -> None:
    """One of `OPS`. `area` gives an area's name, and makes one if there is none."""
    if edit.op == "test":
        when = value_at(design, edit.path)
        apply(design, Edit("set", edit.path, _retested(when, edit.value, area)))
    elif edit.op == "objective" and edit.path[1:]:
        listed, at = design[KEY], int(edit.path[1])
        listed.insert(at - 1, listed.pop(at))
    elif edit.op == "objective":
        design[KEY] += [_starter(edit.value, area)] if edit.value else []
    else:
        _reward(value_at(design, edit.path[:-1]), edit, area)


def _reward(then: Json, edit: Edit, area: Callable[[], str]) -> None:
    if edit.op == "reward":
        then[str(edit.path[-1])] = edit.value
    else:
        units, at = then.setdefault("reinforcements", []), int(edit.path[-1])
        units[at : at + 1] = [edit.value] if edit.value else []
        then["at"] = (then.get("at") or area()) if units else None
    if not any(then.values()):
        raise InputError("An objective must give something. Choose its new reward first, or remove it.")


def _retested(when: Json, test: str, area: Callable[[], str]) -> Json:
    """As much as the new test can use is kept, and `all`, `any` and `not` take the old one in."""
    old = _test_of(when)
    if test in ("all", "any"):
        return {test: when[old] if old in ("all", "any") else [when, {"round": 3}]}
    if test == "not":
        return when if old == test else {test: when}
    alike = {old, test} in ({"in", "held"}, {"lost", "gone"}, {test})
    usual = {"round": 5, "score": 30, "lost": "any", "gone": "any"}
    subject = when[old] if alike else area() if test in ("in", "held") else usual[test]
    return {test: subject} | {key: when[key] for key in DETAILS.get(test, ()) if key in when}


def _starter(which: str, area: Callable[[], str]) -> Json:
    win = {"then": {"win": True}}
    starters: dict[str, Callable[[], Json]] = {
        "hold": lambda: {"when": {"held": area()}, "then": {"points": 10}, "repeats": True},
        "reach": lambda: {"side": 1, "when": {"in": area()}, **win},
        "destroy": lambda: {"when": {"lost": 1}, **win},
        "last": lambda: {"side": 2, "when": {"round": 6}, **win},
        "score": lambda: {"when": {"score": 50}, **win},
        "reinforce": lambda: {"side": 1, "when": {"round": 2}, "then": {"reinforcements": [2], "at": area()}},
        "message": lambda: {"side": 1, "when": {"round": 1}, "then": {"message": "Time is running out."}},
    }
    return starters[which]()


def areas_named(value: Any) -> Iterator[str]:
    """Their ids, at any depth."""
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(member, dict | list):
            yield from areas_named(member)
        elif key in AREA_KEYS and isinstance(member, str):
            yield id_of(member)


def rename(value: Any, keys: Sequence[str], old: str, new: str, same: Callable[[str], str]) -> None:
    """Whatever these keys call `old`, at any depth."""
    for key, member in value.items() if isinstance(value, dict) else enumerate(value):
        if isinstance(member, dict | list):
            rename(member, keys, old, new, same)
        elif key in keys and isinstance(member, str) and same(member) == same(old):
            value[key] = new
