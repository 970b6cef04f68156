"""A small battlefield on which a test places units, loads the dice and plays round by round."""

import pytest

import hardpoint
from hardpoint.engine.battle import referee_of
from hardpoint.engine.dice import Dice, seeded
from hardpoint.games.frozen_thunder.content.catalogue import catalogue
from hardpoint.games.frozen_thunder.play.combat.rolls import Rolls
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.damage.resolution import strike
from hardpoint.games.frozen_thunder.play.model.parts import Profile, SpecialEffect
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.question import Question
from hardpoint.geometry.hexes import label

GAME = "frozen-thunder"
FAR_AWAY = {"unit": "infantry", "at": "2030"}  # keeps a side in the battle
HOME = {"unit": "infantry", "at": "0130"}


class Loaded(Dice):
    """Rolls by purpose. Whatever is not scripted comes up highest: a miss, or no mishap."""

    def __init__(self, **script):
        super().__init__(seeded(0).words())
        self.script = {}
        self.load(**script)

    def load(self, lanes=(), **script):
        """`lanes` are totals of 2d10."""
        for lane in lanes:
            self.script.setdefault("lane, first die", []).append(lane // 2)
            self.script.setdefault("lane, second die", []).append(lane - lane // 2)
        for purpose, values in script.items():
            purpose = purpose.replace("__", ", ").replace("_", " ")
            self.script.setdefault(purpose, []).extend(values if isinstance(values, list) else [values])

    def face(self, sides, purpose):
        queue = self.script.get(purpose)
        value = queue.pop(0) if queue else sides
        assert 1 <= value <= sides, purpose
        return value

    def spent(self):
        return not any(self.script.values())


def chart(terrain=None, levels=None, ground=".", **routes):
    """20 by 30, with these symbols in these hexes."""

    def rows(marks, blank):
        return [
            "".join(str((marks or {}).get(f"{column:02}{row:02}", blank)) for column in range(1, 21))
            for row in range(1, 31)
        ]

    kinds = {kind.replace("_", "-"): route for kind, route in routes.items()}
    return {"terrain": rows(terrain, ground), "levels": rows(levels, "0"), "routes": kinds}


def at(unit, hex, facing=1, speed=0, **more):
    return {"unit": unit, "at": hex, "facing": facing, "speed": speed, **more}


def tank(hull, turret="", type="grav", extra=None, **parts):
    """Lines are parted by slashes."""
    pictures = {"hull": hull.split("/"), "turret": turret.split("/")}
    return {"name": "Test", "type": type, **pictures, "parts": parts, **(extra or {})}


def scenario(south, north=(FAR_AWAY,), map=None, first=None, second=None, **more):
    sides = [
        {"name": "South", "zone": "south-edge", "fixtures": list(south), **(first or {})},
        {"name": "North", "zone": "north-edge", "fixtures": list(north), **(second or {})},
    ]
    return {"name": "Test", "map": map or chart(), "sides": sides, **more}


class Fight:
    """Units are numbered as given: the south's first. It opens at the orders of round 1.

    Small questions get their usual answers, unless it `asks` them.
    """

    def __init__(self, south, north=(FAR_AWAY,), map=None, asks=False, **more):
        self.asks = asks
        self.battle = hardpoint.new(GAME, scenario=scenario(south, north, map, **more), seed=1)
        self.referee = referee_of(self.battle)
        self.dice = self.referee.flow.dice = Loaded()
        self.state = self.referee.state
        self.units = self.state.units

    @property
    def stage(self):
        return self.battle.view(None)["stage"]

    def load(self, **script):
        self.dice.load(**script)
        return self

    def act(self, type, unit, **data):
        self.battle.play(self.units[unit].seat, {"type": type, "unit": unit, **data})
        return self._go_on()

    def _go_on(self):
        while not self.asks and isinstance(self.referee.decision, Question):
            self.answer(0)
        return self

    def answer(self, place):
        """The first seat that is waited for takes that option."""
        seat = self.battle.waiting[0]
        self.battle.play(seat, self.battle.options(seat)[place])
        return self

    def labels(self, seat):
        return [option.label() for option in self.battle.options(seat)]

    def order(self, unit, path="", **data):
        if isinstance(data.get("plot"), dict):
            data["plot"] = [data["plot"].get(phase, "") for phase in range(1, 13)]
        return self.act("order", unit, **(data if "plot" in data else {"path": path.split(), **data}))

    def refused(self, match, type, unit, *args, **data):
        with pytest.raises(hardpoint.IllegalAction, match=match):
            self.order(unit, *args, **data) if type == "order" else self.act(type, unit, **data)

    def seal(self):
        """On to the first decision after the orders."""
        for seat in self.battle.waiting:
            self.battle.play(seat, {"type": "seal"})
        return self._go_on()

    def skip(self):
        """Pass up an interrupt, for every seat that it waits for."""
        for seat in self.battle.waiting:
            self.battle.play(seat, self.battle.options(seat)[-1])
        return self._go_on()

    def until(self, phase):
        while self.state.phase < phase:
            assert self.stage == "fire"
            self.skip()
        return self

    def finish(self):
        """To the next round's first decision, with nobody firing any more."""
        while self.stage not in ("orders", "deploy", "over"):
            self.skip()
        return self

    def round(self, times=1):
        for _ in range(times):
            self.seal().finish()
        return self

    def fire(self, unit, target, weapons=(0,), **data):
        return self.act("fire", unit, target=target, weapons=list(weapons), **data)

    def shoot(self, unit, target, weapons=(0,), **data):
        """Seal the orders, fire at the first chance, and play the round out."""
        return self.seal().fire(unit, target, weapons, **data).finish()

    def events(self, kind, seat=None):
        return [event for event in self.battle.events(seat) if event["kind"] == kind]

    def accuracy(self):
        """The terms of the latest shot."""
        return dict(self.events("shot")[-1]["accuracy"])

    def hex(self, unit):
        return label(self.units[unit].hex)

    def status(self, unit):
        return self.units[unit].status.value

    def damage(self, unit, **hits):
        """Set the hits on the cells of each label or code, in the order that they are drawn."""
        set_hits(self.units[unit], **hits)
        return self


def cells(unit, name):
    return [index for index, cell in enumerate(unit.design.cells) if name in (cell.label, cell.part.code)]


def set_hits(unit, **wanted):
    hits = unit.hits.copy()
    for name, counts in wanted.items():
        for index, count in zip(
            cells(unit, name), counts if isinstance(counts, list) else [counts], strict=False
        ):
            hits[index] = count
    unit.set_hits(hits)


def lone(design):
    """A unit in no battle, of any design, legal or not."""
    return Unit(0, "Lone", catalogue().design(design), 0, 0)


def hit(unit, points, profile, face=1, direct=False, family="", critical="", **script):
    attack = Attack(points, Profile(profile), face - 1, family)
    attack.direct, attack.critical = direct, SpecialEffect(critical) if critical else None
    dice = Loaded(**script)
    report = strike(unit, attack, Rolls(dice))
    assert dice.spent(), dice.script
    return report


def damaged(unit):
    """The hits, by the cell's place on the template."""
    return {
        ("turret", cell.q, cell.r) if cell.turret else (cell.q, cell.r): hits
        for cell, hits in zip(unit.design.cells, unit.hits, strict=True)
        if hits
    }


def volleys(fight, seat=0):
    forms = [option.to_json() for option in fight.battle.options(seat)]
    return {form["target"]: form["weapons"] for form in forms if form["type"] == "fire"}


def northward(start, count):
    return " ".join(f"{start[:2]}{int(start[2:]) - step - 1:02}" for step in range(count))
