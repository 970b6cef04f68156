"""What a pilot can do."""

from typing import ClassVar, Final

from mypy_extensions import mypyc_attr

from hardpoint.base.english import count
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import Action, Described
from hardpoint.games.battlechrome.play.model.deck import Card, Clause, Terrain
from hardpoint.games.battlechrome.play.model.parts import Part, System, is_first
from hardpoint.games.battlechrome.play.model.state import Pile
from hardpoint.games.battlechrome.play.model.table import ACCURACY, Bonus

# What can be done with one System card: the JSON type, and the label.
SYSTEM_VERBS: Final = {
    "online": "Put {} Online",
    "hold": "Hold {} Offline",
    "passive": "Make {} Passive",
    "unweb": "Free {} from the Web",
    "defend": "Engage {}",
    "lose": "Give up {}",
    "repair": "Repair {}",
    "reload": "Put {} back Online",
}


@mypyc_attr(acyclic=True)
class UseSystem(Action):
    def __init__(self, verb: str, system: System) -> None:
        self.verb = verb
        self.system = system

    def label(self) -> str:
        return SYSTEM_VERBS[self.verb].format(self.system.name)

    def to_json(self) -> Json:
        return {"type": self.verb, "system": self.system.name}


def add_uses(options: list[Action], verb: str, pile: list[System]) -> None:
    """One for each kind of System in the pile."""
    for at, system in enumerate(pile):
        if is_first(pile, at):
            options.append(UseSystem(verb, system))


@mypyc_attr(acyclic=True)
class MoveTo(Action):
    def __init__(self, place: int, terrain: Terrain, distance: int, *, boosted: bool) -> None:
        self.place = place
        self.terrain = terrain
        self.distance = distance
        self.boosted = boosted

    def label(self) -> str:
        verb = "Stay in" if self.distance == 0 else "Boost to" if self.boosted else "Move to"
        return f"{verb} {self.terrain.name} ({self.place + 1})"

    def to_json(self) -> Json:
        return {"type": "move", "place": self.place}


class Escape(Described):
    quits: ClassVar[bool] = True


@mypyc_attr(acyclic=True)
class AttackFrame(Action):
    def __init__(self, system: System, target: int, name: str) -> None:
        self.system = system
        self.target = target
        self.name = name

    def label(self) -> str:
        return f"Attack {self.name} with {self.system.name}"

    def to_json(self) -> Json:
        return {"type": "attack", "weapon": self.system.name, "target": self.target}


@mypyc_attr(acyclic=True)
class AttackTerrain(Action):
    def __init__(self, system: System, place: int, terrain: Terrain) -> None:
        self.system = system
        self.place = place
        self.terrain = terrain

    def label(self) -> str:
        return f"Burn {self.terrain.name} ({self.place + 1}) with {self.system.name}"

    def to_json(self) -> Json:
        return {"type": "burn", "weapon": self.system.name, "place": self.place}


@mypyc_attr(acyclic=True)
class PlayCard(Action):
    """`foe` is given only when the card must be aimed at one of several possible opponents."""

    def __init__(self, card: Card, foe: int | None = None, name: str = "") -> None:
        self.card = card
        self.foe = foe
        self.name = name

    def label(self) -> str:
        return f"Play {self.card.name}" if self.foe is None else f"Play {self.card.name} on {self.name}"

    def to_json(self) -> Json:
        aimed: Json = {} if self.foe is None else {"target": self.foe}
        return {"type": "card", "card": self.card.name, **aimed}


@mypyc_attr(acyclic=True)
class PlayManual(PlayCard):
    for_people: ClassVar[bool] = True


class Adjust(Described):
    """One thing that a manual card does, to the Frame in the seat `on`."""

    def __init__(self, effect: str, on: int, amount: int, turns: int) -> None:
        super().__init__("adjust", f"Adjust seat {on}: {effect} {amount}")
        self.effect = effect
        self.on = on
        self.amount = amount
        self.turns = turns

    def terms(self) -> tuple[str, int, int, int]:
        return self.effect, self.on, self.amount, self.turns

    def to_json(self) -> Json:
        return {"type": "adjust", "adjustment": list(self.terms())}


class Dispute(Described):
    for_people: ClassVar[bool] = True


class TakeOption(Described):
    def __init__(self, number: int, clause: Clause) -> None:
        super().__init__("option", f"Take option {number}", number=number)
        self.number = number
        self.clause = clause


class TakeBonus(Described):
    def __init__(self, bonus: Bonus) -> None:
        gain = "+4 Accuracy" if bonus is ACCURACY else "+1 Damage"
        super().__init__("point-blank", f"Point Blank: {gain}", bonus=str(bonus))
        self.bonus = bonus


class BlockHit(Described):
    def __init__(self, system: System, hit: int) -> None:
        super().__init__("block", f"Use {system.name} on hit {hit + 1}", hit=hit)
        self.system = system
        self.hit = hit


class Draw(Described):
    def __init__(self, cards: int) -> None:
        super().__init__("draw", f"Draw {count(cards, 'card') if cards else 'no card'}", count=cards)
        self.cards = cards


class StrikePile(Described):
    def __init__(self, pile: Pile) -> None:
        super().__init__("pile", f"Strike the {pile.title()} pile", pile=str(pile))
        self.pile = pile


class NameFirst(Described):
    def __init__(self, seat: int, name: str) -> None:
        super().__init__("first", f"Give {name} Initiative number 1", seat=seat)
        self.seat = seat


class TakeNumber(Described):
    def __init__(self, number: int) -> None:
        super().__init__("number", f"Take Initiative number {number}", number=number)
        self.number = number


class LayTerrain(Described):
    def __init__(self, terrain: Terrain) -> None:
        super().__init__("terrain", f"Lay {terrain.name}", terrain=terrain.name)
        self.terrain = terrain


class Deploy(Described):
    def __init__(self, place: int, terrain: Terrain) -> None:
        super().__init__("deploy", f"Start in {terrain.name} ({place + 1})", place=place)
        self.place = place
        self.terrain = terrain


class Haggle(Described):
    def __init__(self, partner: int, text: str) -> None:
        super().__init__("haggle", text, to=partner)
        self.partner = partner


class AddToOffer(Described):
    def __init__(self, part: Part, *, giving: bool) -> None:
        text = f"Offer your {part.name}" if giving else f"Ask for their {part.name}"
        super().__init__("give" if giving else "take", text, part=part.name)
        self.part = part
        self.giving = giving


class Trade(Action):
    def __init__(self, give: list[Part], partner: int, take: list[Part]) -> None:
        self.give = give
        self.partner = partner
        self.take = take

    def label(self) -> str:
        return "Make the offer"

    def to_json(self) -> Json:
        return {"type": "trade", "give": written(self.give), "to": self.partner, "take": written(self.take)}


def written(parts: list[Part]) -> str | list[str]:
    """One side of a trade in JSON: a lone card's name, or a list of names."""
    return parts[0].name if len(parts) == 1 else [part.name for part in parts]


class Answer(Described):
    def __init__(self, *, yes: bool) -> None:
        super().__init__("answer", "Accept the trade" if yes else "Refuse the trade", yes=yes)
        self.yes = yes


class Buy(Described):
    def __init__(self, part: Part) -> None:
        super().__init__("buy", f"Buy {part.name}", part=part.name)
        self.part = part
