"""What a player can do, besides give a unit its order."""

from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Described
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOWHERE
from hardpoint.games.frozen_thunder.play.model.parts import Munition, Profile
from hardpoint.geometry.hexes import label


class Seal(Action):
    """Hand in what has been written. Units that were left out get a safe default."""

    def __init__(self, text: str) -> None:
        self.text = text

    def label(self) -> str:
        return self.text

    def to_json(self) -> Json:
        return {"type": "seal"}


class OfUnit(Action):
    """Erase what was written for a unit, or hold its fire."""

    def __init__(self, verb: str, unit: int, name: str) -> None:
        self.verb = verb
        self.unit = unit
        self.name = name

    def label(self) -> str:
        return f"{self.name}: {'think again' if self.verb == 'erase' else 'hold fire'}"

    def to_json(self) -> Json:
        return {"type": self.verb, "unit": self.unit}


class Enter(Action):
    def __init__(self, unit: int, name: str, hex: int, speed: int, hides: bool = False) -> None:
        self.unit = unit
        self.name = name
        self.hex = hex
        self.speed = speed
        self.hides = hides

    def label(self) -> str:
        speed = f" at speed {self.speed}" if self.speed else ""
        return f"{self.name}: {'hide' if self.hides else 'deploy'} in {label(self.hex)}{speed}"

    def to_json(self) -> Json:
        return {"type": "deploy", "unit": self.unit, "hex": label(self.hex), "speed": self.speed}


class Ride(Enter):
    """A squad that could have hidden starts aboard a carrier."""

    def __init__(self, unit: int, name: str, carrier: int, carrier_name: str, berth: int) -> None:
        super().__init__(unit, name, NOWHERE, 0)
        self.carrier = carrier
        self.carrier_name = carrier_name
        self.berth = berth

    def label(self) -> str:
        return f"{self.name}: start aboard {self.carrier_name}"

    def to_json(self) -> Json:
        return {"type": "deploy", "unit": self.unit, "aboard": self.carrier}


class PlaceMines(Action):
    def __init__(self, field: int, hex: int) -> None:
        self.field = field
        self.hex = hex

    def label(self) -> str:
        return f"Minefield {self.field + 1}: lay it in {label(self.hex)}"

    def to_json(self) -> Json:
        return {"type": "minefield", "field": self.field, "hex": label(self.hex)}


class ArmMines(Action):
    def __init__(self, field: int, hex: int, armed: bool) -> None:
        self.field = field
        self.hex = hex
        self.armed = armed

    def label(self) -> str:
        told = "ask me when an enemy enters" if self.armed else "hold fire"
        return f"Minefield {self.field + 1} in {label(self.hex)}: {told}"

    def to_json(self) -> Json:
        return {"type": "arm", "field": self.field, "armed": self.armed}


class Strike(Action):
    """At a hex, or with a precision munition at a unit."""

    def __init__(self, munition: Munition, hex: int, target: int = NOBODY, name: str = "") -> None:
        self.munition = munition
        self.hex = hex
        self.target = target
        self.name = name
        self.clears = False  # cluster bombs cut a path through mines, in place of attacking

    def label(self) -> str:
        use = ", to clear mines" if self.clears else ""
        return f"Call a strike on {self.name or label(self.hex)}: {self.munition.replace('-', ' ')}{use}"

    def to_json(self) -> Json:
        if self.hex == NOWHERE:
            return {"type": "strike", "munition": str(self.munition), "target": self.target}
        data: Json = {"type": "strike", "munition": str(self.munition), "hex": label(self.hex)}
        return data | {"clear": True} if self.clears else data


class CancelStrikes(Action):
    def label(self) -> str:
        return "Call off this round's strikes"

    def to_json(self) -> Json:
        return {"type": "cancel-strikes"}


class Fire(Action):
    """Weapons of one unit at one target. Whatever is left open is settled for each in the firer's favour."""

    def __init__(self, unit: int, name: str, target: int, target_name: str, weapons: list[int]) -> None:
        self.unit = unit
        self.name = name
        self.target = target
        self.target_name = target_name
        self.weapons = weapons
        self.what = ""  # the weapon's name, if there is only one
        self.ammo = ""
        self.profile: Profile | None = None
        self.indirect: bool | None = None
        self.face: int | None = None
        self.sweep = 0
        self.salvo = 0  # from an advanced launcher; all that it holds, unless this says fewer

    def label(self) -> str:
        what = self.what or f"{len(self.weapons)} weapons"
        how = ", ".join([word for word in (self.ammo, self.profile) if word])
        return f"{self.name}: fire {what} at {self.target_name}{f' ({how})' if how else ''}"

    def to_json(self) -> Json:
        data: Json = {
            "type": "fire",
            "unit": self.unit,
            "target": self.target,
            "weapons": self.weapons.copy(),
        }
        if self.ammo:
            data["ammo"] = self.ammo
        if self.profile:
            data["profile"] = str(self.profile)
        if self.indirect is not None:
            data["indirect"] = self.indirect
        if self.face is not None:
            data["face"] = self.face + 1
        if self.sweep:
            data["sweep"] = "high" if self.sweep > 0 else "low"
        if self.salvo:
            data["salvo"] = self.salvo
        return data


class Ram(Action):
    def __init__(self, unit: int, name: str, target: int, target_name: str) -> None:
        self.unit = unit
        self.name = name
        self.target = target
        self.target_name = target_name

    def label(self) -> str:
        return f"{self.name}: ram {self.target_name}"

    def to_json(self) -> Json:
        return {"type": "ram", "unit": self.unit, "target": self.target}


class Lay(Action):
    """A weapon used on a hex: mines are laid in it, its woods are set alight, or it is shelled."""

    def __init__(self, unit: int, name: str, weapon: int, hex: int, ammo: str, what: str) -> None:
        self.unit = unit
        self.name = name
        self.weapon = weapon
        self.hex = hex
        self.ammo = ammo
        self.what = what
        self.clears = False  # a barrage cuts a path through mines, in place of attacking

    def label(self) -> str:
        return f"{self.name}: {self.what} into {label(self.hex)}{', to clear mines' if self.clears else ''}"

    def to_json(self) -> Json:
        data: Json = {
            "type": "lay",
            "unit": self.unit,
            "weapon": self.weapon,
            "hex": label(self.hex),
            "ammo": self.ammo,
        }
        return data | {"clear": True} if self.clears else data


class Launch(Action):
    def __init__(self, unit: int, name: str, weapon: int, drone: int, drone_name: str) -> None:
        self.unit = unit
        self.name = name
        self.weapon = weapon
        self.drone = drone
        self.drone_name = drone_name

    def label(self) -> str:
        return f"{self.name}: launch {self.drone_name}"

    def to_json(self) -> Json:
        return {"type": "launch", "unit": self.unit, "weapon": self.weapon, "drone": self.drone}


class Drop(Action):
    def __init__(self, unit: int, name: str, load: int, load_name: str) -> None:
        self.unit = unit
        self.name = name
        self.load = load
        self.load_name = load_name

    def label(self) -> str:
        return f"{self.name}: drop {self.load_name}"

    def to_json(self) -> Json:
        return {"type": "drop", "unit": self.unit, "load": self.load}


class Wait(Described):
    """Declare nothing more now, but be offered the spare actions again in the next phase."""

    def __init__(self) -> None:
        super().__init__("wait", "Wait, and ask me next phase")


class Answer(Described):
    """One way to settle a small question about a unit. `value` means what its decision says."""

    def __init__(self, kind: str, unit: int, value: int, text: str, written: Json) -> None:
        super().__init__(kind, text, unit=unit, **written)
        self.unit = unit
        self.value = value


class Allocate(Action):
    """Point defence. Each pair is a unit that fires one battery, and a threat, by its place in the list."""

    def __init__(self, pairs: list[tuple[int, int]], text: str) -> None:
        self.pairs = pairs
        self.text = text

    def label(self) -> str:
        return self.text

    def to_json(self) -> Json:
        return {"type": "intercept", "batteries": [[unit, threat] for unit, threat in self.pairs]}


class Douse(Action):
    def __init__(self, cell: int, text: str) -> None:
        self.cell = cell
        self.text = text

    def label(self) -> str:
        return self.text

    def to_json(self) -> Json:
        return {"type": "douse", "cell": self.cell}
