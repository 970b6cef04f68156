"""Changes to an Action card. Each also changes whatever must go with it, so that the card stays whole."""

from collections.abc import Iterator
from copy import deepcopy
from typing import Any

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.games.battlechrome.content.card_specs import COLOUR_WINDOWS, MOST_CHOICES, ONCE_ONLY
from hardpoint.games.battlechrome.play.model.deck import ATTACK_EFFECTS
from hardpoint.games.battlechrome.tools.editors.common import choose_icon
from hardpoint.plugin.widgets.edits import Edit, Path, no_longer_there
from hardpoint.plugin.widgets.fields import apply_field, value_at

BODIES = ("effects", "do", "choose", "manual")
LISTS = ("do", "choose", "otherwise")
BOUNDS = ("at_least", "at_most")
SAVES = ("you_save", "foe_saves")
NEW_STEP: Json = {"effects": {"draw": 1}}


def windows_of(card: Json) -> list[str]:
    return list(COLOUR_WINDOWS.get(card["colour"]) or card.get("windows", []))


def in_attack(card: Json) -> bool:
    return set(windows_of(card)) <= {"attacking", "defending"}


def body_of(step: Json) -> str:
    return next(body for body in BODIES if step.get(body))


def can_be_stopped(step: Json, is_card: bool) -> bool:
    """A card's own conditions keep it in the hand, so only a save stops it."""
    return any(key in step for key in SAVES) or (not is_card and any(map(step.get, (*BOUNDS, "weapons"))))


def steps_in(step: Json) -> Iterator[Json]:
    """Itself first."""
    yield step
    for key in LISTS:
        for part in step.get(key, []):
            yield from steps_in(part)


def change(card: Json, edit: Edit, words: str) -> None:
    """`words` say what the card does now, and begin its text if it becomes manual."""
    try:
        _change(card, edit, words)
        _mend(card)
    except (LookupError, TypeError, AttributeError, StopIteration):
        raise no_longer_there() from None


def _change(card: Json, edit: Edit, words: str) -> None:
    path, value = edit.path, edit.value
    if edit.op == "colour":
        windows = windows_of(card)
        card.update(colour=value, windows=[] if value in COLOUR_WINDOWS else windows)
    elif edit.op == "icon":
        choose_icon(card, edit)
    elif edit.op == "body":
        _reshape(value_at(card, path), value)
        if value == "manual":
            card.setdefault("text", words)
    elif edit.op == "key":  # another effect or measure, in the same place and with the same amount
        table = value_at(card, path[:-1])
        renamed = {value if key == path[-1] else key: amount for key, amount in table.items()}
        value_at(card, path[:-2])[path[-2]] = renamed
    elif edit.op == "bound":
        amount = value_at(card, path[:-1]).pop(path[-1])
        value_at(card, path[:-2]).setdefault(value, {})[path[-1]] = amount
    elif edit.op == "effect":
        value_at(card, path)["effects"].update({value: 1} if value else {})
    elif edit.op == "condition":
        _add_condition(value_at(card, path), value)
    elif edit.op == "raise":
        steps, at = value_at(card, path[:-1]), int(path[-1])
        steps.insert(max(0, at - 1), steps.pop(at))
    else:
        apply_field(card, edit)
        if edit.op == "tick" and not windows_of(card):
            raise InputError("A card needs a moment at which it can be played. Tick another first.")
        if edit.op == "remove":
            _close_up(card, path)


def _reshape(step: Json, body: Any) -> None:
    """As much as the new body can hold is kept."""
    old = body_of(step)
    if body == old:
        return
    effects: Json = {key: step.pop(key) for key in ("effects", "turns") if key in step}
    held = step.pop(old, None)
    parts = held if old in LISTS else [effects or deepcopy(NEW_STEP)]
    if body == "effects":
        first = next(one for one in steps_in(parts[0]) if "effects" in one)
        step.update({key: first[key] for key in ("effects", "turns", "whom") if key in first})
    elif body == "choose" and len(parts) > MOST_CHOICES:
        raise InputError(f"A choice has at most {MOST_CHOICES} options. Remove some steps first.")
    elif body == "manual":
        step[body] = True
    else:
        step[body] = parts + [deepcopy(NEW_STEP)] * (len(parts) < 2)


def _add_condition(step: Json, what: Any) -> None:
    if what in SAVES:
        step[what] = 3
    elif what == "weapons":
        step[what] = ["cannon"]
    elif what:
        least = step.get("at_least", {}).get(what)
        step.setdefault("at_least" if least is None else "at_most", {})[what] = least or 1


def _close_up(card: Json, removed: Path) -> None:
    """What is left of a choice between two is simply done."""
    if removed[-2:-1] == ("choose",) and len((step := value_at(card, removed[:-2]))["choose"]) == 1:
        step["do"] = step.pop("choose")


def _mend(card: Json) -> None:
    for step in steps_in(card):
        effects = step.get("effects", {})
        if not can_be_stopped(step, step is card):
            step.pop("otherwise", None)
        if set(effects) & set(ONCE_ONLY):
            step.pop("turns", None)
        elif set(effects) & set(ATTACK_EFFECTS) and not in_attack(card):
            step.setdefault("turns", 1)  # outside an Attack, it alters those to come
        if "x" not in card:
            for table, keys in ((effects, list(effects)), (step, SAVES)):
                table.update(
                    {key: {"X": 1, "-X": -1}[table[key]] for key in keys if table.get(key) in ("X", "-X")}
                )
