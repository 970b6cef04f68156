"""Small battles made to order, played with scripted dice."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.dice import ScriptedDice

GAME = "fire-and-steel"
PASS = {"type": "pass"}


def mode(move, steps=2, name="Ground", **ratings):
    """`steps` is how many alike, or a list of what differs in each."""
    changes = [{}] * steps if isinstance(steps, int) else steps
    whole = {"speed": 4, "silhouette": 2, "armor": 3, **ratings}
    return {"name": name, "move": list(move), "steps": [whole | change for change in changes]}


def counter(move="T", *, truck=False, battleframe=None, flip=None, cost=10, **ratings):
    return {
        "name": "Unit",
        "cost": cost,
        "truck": truck,
        "battleframe": "B" in move if battleframe is None else battleframe,
        "modes": [mode(move, **ratings), *([flip] if flip else [])],
    }


def land(columns=12, rows=9, terrain=None, levels=None, **more):
    """`terrain` and `levels` give the symbols of the hexes that are not clear and level."""

    def grid(marks):
        marks = marks or {}
        return [
            "".join(str(marks.get(f"{column:02}{row:02}", ".")) for column in range(1, columns + 1))
            for row in range(1, rows + 1)
        ]

    return {"terrain": grid(terrain), "levels": grid(levels), **more}


def scenario(a, b, ground=None, aims=({}, {}), **terms):
    """`a` and `b` list each side's units as (hex, counter). A is the Attacker unless told otherwise."""
    sides = [
        {"name": name, "force": {"units": [unit for _, unit in units]}, "start": [hex for hex, _ in units]}
        | aim
        for name, units, aim in zip("AB", (a, b), aims, strict=True)
    ]
    return {"name": "Test", "map": ground or land(), "turns": 9, "attacker": "A", "sides": sides} | terms


class Table:
    """It opens with A having chosen to move first, unless `first` is False, or None for not yet."""

    def __init__(self, a, b, ground=None, first=True, **terms):
        self.battle = hardpoint.new(GAME, scenario=scenario(a, b, ground, **terms), seed=1)
        self.referee = referee_of(self.battle)
        if first is not None:
            self.play({"type": "order", "first": first})

    @property
    def seat(self):
        return self.battle.waiting[0]

    @property
    def asking(self):
        return type(self.referee.decision).__name__

    def play(self, action, *rolls):
        """The action must call for exactly these rolls, apart from a new turn's Initiative, which A wins."""
        dice = self.referee.flow.dice = _Script(self.referee.flow.dice.words(), list(rolls))
        self.battle.play(self.seat, action)
        assert not dice.left, "fewer dice were rolled than the test expects"
        assert not self.referee.rules.audit(self.referee.state)

    def move(self, unit, to, via=None):
        self.play(going_to(unit, to, via))

    def fire(self, unit, weapon, target, *rolls, how="fire"):
        self.play(shot(unit, weapon, target, how), *rolls)

    def skip_to(self, asking, seat=None):
        """Takes first options, which do nothing, up to the next such decision."""
        while self.asking != asking or seat not in (None, self.seat):
            self.play(self.battle.options(self.seat)[0])

    def next_turn(self):
        self.skip_to("ChooseOrder")
        self.play({"type": "order", "first": True})

    def options(self, kind, unit=None):
        forms = [option.to_json() for option in self.battle.options(self.seat)]
        return [form for form in forms if form["type"] == kind and unit in (None, form.get("unit"))]

    def reach(self, unit):
        return {form["to"] for form in self.options("move", unit)}

    def unit(self, tag):
        return next(unit for unit in self.battle.view(0)["units"] if unit["id"] == tag)

    def events(self, kind):
        return [event for event in self.battle.events(0) if event["kind"] == kind]

    def refuses(self, action, cause):
        with pytest.raises(hardpoint.IllegalAction, match=cause):
            self.battle.play(self.seat, action)


class _Script(ScriptedDice):
    def face(self, sides, purpose):
        if not self.left and purpose.endswith("Initiative"):
            self.left.append(6 if purpose.startswith("A") else 1)
        return super().face(sides, purpose)


def shot(unit, weapon, target, how="fire"):
    return {"type": how, "unit": unit, "weapon": weapon, "target": target}


def going_to(unit, to, via=None):
    return {"type": "move", "unit": unit, "to": to} | ({} if via is None else {"via": via})


BYSTANDER = [("1209", counter())]  # unarmed, and out of the way
