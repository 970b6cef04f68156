"""The builder of what an Action card does. The card and each of its steps have the same three parts."""

from collections.abc import Iterator, Mapping
from typing import Any, get_args

from hardpoint.base.json_types import Json
from hardpoint.games.battlechrome.content.card_specs import (
    MOST_CHOICES,
    MOST_DEPTH,
    MOST_STEPS,
    ONCE_ONLY,
    Effect,
    Measure,
)
from hardpoint.games.battlechrome.play.model.deck import ATTACK_EFFECTS, ATTACK_MEASURES, MOST_TURNS, Clause
from hardpoint.games.battlechrome.play.model.parts import WEAPON_KINDS
from hardpoint.games.battlechrome.tools.editors import card_edits as edits
from hardpoint.games.battlechrome.words import card_text
from hardpoint.plugin.entry_editor.controls import ticks
from hardpoint.plugin.widgets.edits import Edit, Path, place_of, put
from hardpoint.plugin.widgets.fields import OPEN, Fields, words_for
from hardpoint.plugin.widgets.parts import Button, Group, Note, Number, Part, Select

EFFECTS = {
    "accuracy": "Attack: Accuracy",
    "edge": "Attack: Accuracy, your way",
    "damage": "Attack: Damage a hit",
    "webbing": "Attack: Web a hit",
    "shots": "Attack: more shots",
    "reach": "Attack: stretch the Ranges",
    "pierce": "Attack: ignore Armor",
    "expose": "Attack: ignore Terrain",
    "reroll": "Attack: re-roll misses",
    "reroll_hits": "Attack: re-roll hits",
    "cancel": "Attack: it fails",
    "counter": "Attack: cancel the foe's cards",
    "draw": "Draw cards",
    "discard": "Discard at random",
    "harm": "Take Damage, past Armor",
    "web": "Take Web",
    "repair": "Repair Systems",
    "unweb": "Free Webbed Systems",
    "reload": "Engaged Systems go Online",
    "push": "Be pushed back",
    "pull": "Be pulled in",
    "points": "Victory points",
    "first": "Act first",
    "last": "Act last",
}
WITHOUT_AMOUNT = ("expose", "cancel", "first", "last")
WHOM = {
    "you": "You",
    "foe": "The foe",
    "allies": "Your side",
    "foes": "Each foe",
    "everyone": "Everyone",
    "here": "All on your Terrain",
    "there": "All on the foe's Terrain",
}
SAVES = {"you_save": "You save versus", "foe_saves": "The foe fails to save versus"}
BOUNDS = {"at_least": "at least", "at_most": "at most"}
BODIES = {"effects": "Effects", "do": "Steps in order", "choose": "A choice", "manual": "By hand"}
STEPS = {"do": "Step", "choose": "Option", "otherwise": "Otherwise, step"}
BY_HAND = (
    "Its player reads the text out and lists what it does, and the others accept or dispute that. "
    "A battle with a bot leaves it out."
)


def _words(literal: Any) -> tuple[str, ...]:
    return get_args(get_args(literal)[0])


class Builder:
    """It offers only what the card's moments allow."""

    def __init__(self, card: Json, fields: Fields) -> None:
        self.card, self.fields = card, fields
        self.in_attack = edits.in_attack(card)
        self.room = MOST_STEPS + 1 - len(list(edits.steps_in(card)))
        self.measures = {
            name: words_for(card_text.MEASURES[name])
            for name in _words(Measure)
            if self.in_attack or name not in ATTACK_MEASURES
        }

    def conditions(self, step: Json, path: Path) -> list[Part]:
        parts: list[Part] = []
        for bound in BOUNDS:
            parts += [self._condition(step, path, bound, measure) for measure in step.get(bound, {})]
        if step.get("weapons"):
            kinds = {str(kind): kind.capitalize() for kind in WEAPON_KINDS}
            parts.append(ticks("The weapon is a", kinds, step["weapons"], (*path, "weapons")))
        for key, words in SAVES.items():
            if key in step:
                parts.append(_row((*path, key), [Note(words), *self._amount(step[key], (*path, key), words)]))
        tests = {"weapons": "The kind of weapon"} if self.in_attack else {}
        tests |= {"you_save": "You make a save", "foe_saves": "The foe fails a save"}
        more = {key: words for key, words in tests.items() if key not in step} | {
            name: words
            for name, words in self.measures.items()
            if not all(name in step.get(bound, {}) for bound in BOUNDS)
        }
        return [*parts, _adder("Add a condition", "condition", path, more)]

    def _condition(self, step: Json, path: Path, bound: str, measure: str) -> Group:
        at = (*path, bound, measure)
        free = _others(self.measures, step[bound], measure)
        ways = [
            (way, words) for way, words in BOUNDS.items() if way == bound or measure not in step.get(way, {})
        ]
        parts: list[Part] = [
            Select("Measure", measure, Edit("key", at), free),
            Select("Bound", bound, Edit("bound", at), ways),
            Number(f"{self.measures[measure]}, {BOUNDS[bound]}", step[bound][measure], put(*at), 0, 99),
        ]
        return _row(at, parts)

    def _amount(self, amount: int | str, path: Path, label: str) -> list[Part]:
        plain = isinstance(amount, int)
        parts: list[Part] = [Number(label, int(amount), put(*path), -99, 99)] if plain else []
        if "x" in self.card:
            kinds = [(str(amount) if plain else "1", "Fixed"), ("X", "X"), ("-X", "−X")]
            parts.append(Select(f"{label}: fixed or X", str(amount), put(*path), kinds))
        return parts

    def deeds(self, step: Json, clause: Clause, path: Path, usual_whom: str) -> list[Part]:
        """Whom, and do."""
        body, deepest = edits.body_of(step), len(path) // 2 >= MOST_DEPTH
        bodies = [
            (key, words)
            for key, words in BODIES.items()
            if key in (body, "effects")
            or (not path if key == "manual" else body in STEPS or (self.room > 1 and not deepest))
        ]
        parts: list[Part] = [Select("It has", body, Edit("body", path), bodies, tabs=True)]
        whom = [("", f"{WHOM[usual_whom]} (as usual)"), *WHOM.items()]
        on_whom = Select("On whom", step.get("whom", ""), put(*path, "whom"), whom)
        if body == "manual":
            parts += [Note(BY_HAND), on_whom]
        elif body == "effects":
            parts += [*self._effects(step, path), Group("", [on_whom, self._turns(step, path)], columns=2)]
        else:
            parts += [on_whom, *self._steps(clause.steps, step[body], (*path, body), clause.whom)]
        if edits.can_be_stopped(step, not path) and not deepest:
            parts += self._steps(
                clause.otherwise, step.get("otherwise", []), (*path, "otherwise"), clause.whom
            )
        return parts

    def _effects(self, step: Json, path: Path) -> Iterator[Part]:
        barred = [] if self.in_attack else ["counter"]
        if edits.windows_of(self.card) != ["initiative"]:
            barred += ["first", "last"]
        offered = {
            name: EFFECTS.get(name) or words_for(name) for name in _words(Effect) if name not in barred
        }
        effects = step["effects"]
        for effect, amount in effects.items():
            at = (*path, "effects", effect)
            parts: list[Part] = [Select("Effect", effect, Edit("key", at), _others(offered, effects, effect))]
            if effect not in WITHOUT_AMOUNT or amount != 1:
                parts += self._amount(amount, at, offered[effect])
            yield _row(at, parts, may_go=len(effects) > 1)
        yield _adder("Add an effect", "effect", path, dict(_others(offered, effects, "")))

    def _turns(self, step: Json, path: Path) -> Select:
        effects = set(step["effects"])
        once = [("", "Once")] * (self.in_attack or not effects & set(ATTACK_EFFECTS))
        spans = [(str(n), f"{n} turns" if n > 1 else "This turn") for n in range(1, MOST_TURNS + 1)]
        options = once if effects & set(ONCE_ONLY) else once + spans
        return Select("Lasts", str(step.get("turns", "")), put(*path, "turns"), options)

    def _steps(self, clauses: list[Clause], steps: list[Json], path: Path, whom: str) -> Iterator[Part]:
        key = str(path[-1])
        for at, (clause, step) in enumerate(zip(clauses, steps, strict=True)):

            def inside(at: int = at, clause: Clause = clause, step: Json = step) -> list[Part]:
                here, may_go = (*path, at), len(steps) > 1 or key == "otherwise"
                up = Edit("raise", here, then={OPEN: place_of((*path, at - 1))})
                out = Edit("remove", here, then={OPEN: place_of(path)})
                buttons = [
                    Button("Move up", up if at else None),
                    Button(f"Remove this {'option' if key == 'choose' else 'step'}", out if may_go else None),
                ]
                parts = [*self.conditions(step, here), *self.deeds(step, clause, here, whom)]
                return [*parts, Group("", buttons, columns=0)]

            yield self.fields.fold(
                f"{STEPS[key]} {at + 1}", place_of((*path, at)), inside, card_text.step_text(clause)
            )
        add = Edit("add", path, edits.NEW_STEP, {OPEN: place_of((*path, len(steps)))})
        has_room = self.room > 0 and (key != "choose" or len(steps) < MOST_CHOICES)
        yield Button("+ Otherwise" if key == "otherwise" else f"+ {STEPS[key]}", add if has_room else None)


def _others(offered: Mapping[str, str], taken: Json, own: str) -> list[tuple[str, str]]:
    return [(name, words) for name, words in offered.items() if name == own or name not in taken]


def _adder(label: str, op: str, path: Path, options: Mapping[str, str]) -> Group:
    return Group(
        "", [Select(label, "", Edit(op, path), [("", f"{label}…"), *options.items()])], sentence=True
    )


def _row(path: Path, parts: list[Part], may_go: bool = True) -> Group:
    remove = [Button("Remove", Edit("remove", path))] * may_go
    return Group("", [*parts, *remove], sentence=True)
