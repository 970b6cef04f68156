"""Why an action is not among a pilot's options. The options are the authority; this only explains."""

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from hardpoint.base.english import count
from hardpoint.base.errors import IllegalAction, MalformedAction, unknown
from hardpoint.base.json_types import Json
from hardpoint.engine.actions import misshapen
from hardpoint.engine.steps import Decision
from hardpoint.games.battlechrome.play import briefing, cards, combat, damage, junk_yard, movement
from hardpoint.games.battlechrome.play import citations as cite
from hardpoint.games.battlechrome.play.legality import problems
from hardpoint.games.battlechrome.play.model.deck import ATTACKING, COMBAT, DEFENDING, MOVE, Card
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, Part, System
from hardpoint.games.battlechrome.play.model.state import OFFLINE, ONLINE, WEBBED, Pile, Pilot
from hardpoint.games.battlechrome.play.model.table import Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.words.card_text import card_moments, card_needs
from hardpoint.games.battlechrome.words.prompts import question

N = TypeVar("N", bound=Part | Card)

KEYS = {
    "pass": [], "escape": [], "move": ["place"], "attack": ["weapon", "target"], "burn": ["weapon", "place"],
    "card": ["card"], "point-blank": ["bonus"], "pile": ["pile"], "first": ["seat"], "number": ["number"],
    "terrain": ["terrain"], "deploy": ["place"], "trade": ["give", "to", "take"], "answer": ["yes"],
    "buy": ["part"], "online": ["system"], "hold": ["system"], "passive": ["system"], "unweb": ["system"],
    "defend": ["system"], "lose": ["system"], "repair": ["system"], "reload": ["system"],
    "block": ["hit"], "draw": ["count"], "haggle": ["to"], "give": ["part"], "take": ["part"],
    "option": ["number"], "adjust": ["adjustment"], "dispute": [],
}  # fmt: skip


def refusal(view: View, data: Json) -> IllegalAction:
    assert view.own is not None and view.decision is not None
    if fault := misshapen(data, KEYS, optional={"card": "target"}):
        return fault
    asked, rule = question(view.table, view.decision)
    explain = EXPLAINERS.get(data["type"])
    try:
        specific = None if explain is None else explain(view.table, view.own, view.decision, data)
    except IllegalAction as error:
        return error
    return specific or rule.refuse(f"That is not open to you now. {asked}")


def _named(what: str, name: object, things: Iterable[N]) -> N:
    by_name = {thing.name: thing for thing in things}
    if not isinstance(name, str) or name not in by_name:
        raise MalformedAction(str(unknown(what, name, by_name)))
    return by_name[name]


def _index(what: str, value: object, size: int) -> int:
    if not isinstance(value, int) or not 0 <= value < size:
        raise MalformedAction(f"The {what} must be a whole number from 0 to {size - 1}.")
    return value


def _usable_from(pilot: Pilot, name: object, pile: Pile) -> System:
    """The named System, if it lies in that pile and the Frame can bear it."""
    system = _named("System of yours", name, pilot.frame.design.systems)
    if system not in pilot.pile(pile):
        lies = next(other for other in Pile if system in pilot.pile(other))
        rule = cite.WEB if lies is WEBBED else cite.DAMAGE if lies is Pile.DESTROYED else cite.ONLINE
        raise rule.refuse(f"{system.name} is {lies.title()}, not {pile.title()}.")
    if not pilot.frame.can_use(system):
        raise cite.ONLINE.refuse(
            f"{system.name} has Mass {system.mass}, and your Integrity is {pilot.frame.integrity}."
        )
    return system


def _move(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    if not isinstance(decision, movement.MoveFrame):
        return None
    frame = pilot.frame
    top = movement.speed(table, frame).total + movement.boost(frame)
    if data["type"] == "escape":
        needed = movement.escape_distance(table, frame, frame.place)
        return cite.ESCAPE.refuse(f"Escape from here takes {needed} Speed, and you have {top}.")
    place = _index("place", data["place"], table.mission.places)
    distance = table.range(frame.place, place)
    return cite.MOVEMENT.refuse(
        f"{table.terrain[place].name} is {count(distance, 'card')} away, and your Speed is {top}."
    )


def _online(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    if isinstance(decision, movement.MoveFrame):
        return cite.ONLINE.refuse("Move first, or stay where you are.")
    if not isinstance(decision, movement.PlaceOnline):
        return None
    system = _usable_from(pilot, data["system"], OFFLINE)
    if system.passive is not None:
        return cite.PASSIVE.refuse(f"{system.name} is Passive, so it never goes Online.")
    return cite.ONLINE.refuse("You have no Control left.")


def _unweb(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    system = _named("System of yours", data["system"], pilot.frame.design.systems)
    if system not in pilot.frame.webbed:
        return cite.WEB.refuse(f"{system.name} is not Webbed.")
    if isinstance(decision, movement.MoveFrame):
        speed = movement.speed(table, pilot.frame).total
        return cite.WEB.refuse(f"You have {pilot.frame.control()} Control and {speed} Speed left.")
    if isinstance(decision, movement.PlaceOnline):
        return cite.WEB.refuse(f"You have {pilot.frame.control()} Control left.")
    return cite.WEB.refuse("It is not your Movement.")


def _attack(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    if not isinstance(decision, combat.ChooseAttack):
        return None
    system = _usable_from(pilot, data["weapon"], ONLINE)
    if system.weapon is None:
        return cite.COMBAT.refuse(f"{system.name} is not a weapon.")
    if data["type"] == "attack":
        target = table.frames[_index("target", data["target"], len(table.frames))]
        where = "on your side" if target.active else "out of play"
        return cite.COMBAT.refuse(f"{table.mission.names[target.seat]} is {where}.")
    terrain = table.terrain[_index("place", data["place"], table.mission.places)]
    if not table.mission.burning:
        return cite.BURNING.refuse("Terrain cannot be Attacked in this Mission.")
    cause = "Web cannot burn Terrain." if system.weapon.webs else f"{terrain.name} is Burned."
    return cite.BURNING.refuse(cause)


def _defend(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    if not isinstance(decision, combat.Respond) or decision.attacking:
        return cite.DEFENCE.refuse("You are not under Attack.")
    return cite.DEFENCE.refuse(f"{_usable_from(pilot, data['system'], ONLINE).name} is not a defence.")


def _window_of(decision: Decision[Any]) -> int:
    match decision:
        case cards.PlayInWindow():
            return decision.window.window
        case combat.Respond():
            return ATTACKING if decision.attacking else DEFENDING
        case combat.ChooseAttack():
            return COMBAT
    return MOVE if isinstance(decision, movement.MoveFrame) else 0


def _card(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    card = _named("card", data["card"], table.mission.cards)
    window = _window_of(decision)
    if card not in pilot.hand:
        return cite.CARDS.refuse(f"{card.name} is not in your hand.")
    if not card.windows & window:
        return cite.CARDS.refuse(f"{card.name} is played {card_moments(card)}.")
    if card in pilot.frame.disputed:
        return cite.MANUAL.refuse(f"{card.name} was disputed, so it must wait for the next turn.")
    if pilot.frame.played >= cards.MOST_PLAYS:
        return cite.CARDS.refuse(f"A pilot may play at most {cards.MOST_PLAYS} cards in a turn.")
    needs = [card_needs(card)] if card_needs(card) else []
    if card.needs_foe and not window & cards.FOE_IS_KNOWN:
        needs.append("an enemy Frame as its target")
    elif "target" in data:
        return MalformedAction(f"{card.name} takes no target here.")
    elif card.needs_foe:
        needs.append("an enemy pilot to play it against")
    return cite.CARDS.refuse(f"{card.name} needs: {'; '.join(needs)}.")


def _loss(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    if isinstance(decision, damage.ChooseLoss) and data["type"] == "lose":
        return decision.hit.rule.refuse(
            f"The hit struck your {decision.pile.title()} pile, so the card must come from there."
        )
    if isinstance(decision, damage.ChoosePile) and data["type"] == "pile":
        barred = "Webbed or Destroyed" if decision.hit.web else "Destroyed"
        return decision.hit.rule.refuse(f"The pile must have cards in it, and cannot be the {barred} pile.")
    return None


def _buy(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    if not isinstance(decision, junk_yard.ChooseFrame | junk_yard.ChooseSystem):
        return None
    part = _named("card of yours", data["part"], table.junk[pilot.seat])
    if isinstance(decision, junk_yard.ChooseFrame):
        if not isinstance(part, FrameType):
            return cite.DESIGN.refuse("Pick a Frame first.")
        design = Design("", part, [])
    elif isinstance(part, System):
        design = junk_yard.with_system(pilot.frame.design, part)
    else:
        return cite.DESIGN.refuse("You already have a Frame.")
    return cite.DESIGN.refuse(" ".join(problems(design, table.mission.limits[pilot.seat])))


def _deploy(table: Table, pilot: Pilot, decision: Decision[Any], data: Json) -> IllegalAction | None:
    if isinstance(decision, briefing.ChooseBorder):
        return cite.ASSAULT.refuse("The Aggressors come in at one end of the line.")
    return None


EXPLAINERS: dict[str, Callable[[Table, Pilot, Decision[Any], Json], IllegalAction | None]] = {
    "move": _move, "escape": _move, "online": _online, "unweb": _unweb, "attack": _attack, "burn": _attack,
    "defend": _defend, "card": _card, "lose": _loss, "pile": _loss, "buy": _buy, "deploy": _deploy,
}  # fmt: skip
