"""Events in words."""

from typing import assert_never

from hardpoint.base.english import count, listed
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.content.objectives.judging import BY_OBJECTIVE
from hardpoint.content.objectives.words import narrate_objective
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.frame_zero.play import events
from hardpoint.games.frame_zero.play.damage_table import Row
from hardpoint.games.frame_zero.play.model.field import Field, Side
from hardpoint.games.frame_zero.words.places import quarter, way

BLOW_THROUGH = "Once it is gone, 5s blow through."
ROWS = {
    Row.MELEE: "Hand-to-hand: 4, 5 and 6 damage the target.",
    Row.IN_THE_OPEN: "In the open: 5 and 6 damage the target.",
    Row.BEHIND_TERRAIN: f"Behind {{}}: 4 and 5 damage the cover, and 6 the target. {BLOW_THROUGH}",
    Row.BEHIND_A_FRAME: f"Behind {{}}: 5 damages that frame, and 6 the target. {BLOW_THROUGH}",
    Row.AT_COVER: "At cover: 4, 5 and 6 each knock off 6 bricks.",
}
FORGONE = {
    events.Lapse.ABORTED: "aborts its attack",
    events.Lapse.OUT_OF_RANGE: "is not at the declared range, and forgoes its attack",
    events.Lapse.TARGET_GONE: "has no target left",
    events.Lapse.NO_DIE: "has no die left to attack with",
}


def narrate(names: list[str], field: Field, event: events.AnyEvent) -> Narration:
    working: list[str] = []
    match event:
        case events.TerrainLaid(name, layout, pieces):
            again = [f"The setting Terrain layout {layout} scatters it this way again."] * bool(layout)
            return Narration(name, [f"{count(pieces, 'piece')} of terrain.", *again], heading=True)
        case events.BidMade(per_asset, assets, scores):
            text = f"The bid: {_each(names, scores)}"
            rows = zip(names, per_asset, assets, strict=True)
            working = [f"{name}: {arithmetic(terms)} for each of {many} assets" for name, terms, many in rows]
        case events.RolledOff(seats, rolls):
            text = f"Roll-off: {_each([names[seat] for seat in seats], rolls)}"
        case events.Deferred(seat, to):
            text = f"{names[seat]} makes {names[to]} choose"
        case events.FrameAdded():
            text = f"{names[event.seat]} adds {event.name}"
        case events.FrameRemoved():
            text = f"{names[event.seat]} removes {event.name}"
        case events.RolesSettled(order):
            text = f"{names[order[0]]} defends, and {names[order[-1]]} is point attacker"
        case events.StationPlaced(seat, station, at):
            text = f"{names[seat]} places station {station + 1} {quarter(field, at)}"
        case events.FramePlaced():
            text = f"{event.name} deploys {quarter(field, event.at)}"
        case events.RoundBegan(number, clock, scores):
            return Narration(f"Round {number}: doomsday {clock}", _scores(names, scores), heading=True)
        case events.InitiativeRolled():
            text, working = "Initiative is rolled", [f"{slot.roll}: {slot.name}" for slot in event.order]
        case events.Passed(seat):
            text = f"{names[seat]} passes"
        case events.Waited():
            text = f"{event.name} waits for its higher number"
        case events.Jettisoned():
            text = f"{event.name} jettisons its {event.system} system"
        case events.Rolled():
            return _roll(event)
        case events.Defended():
            how = "has no defense this round" if event.die is None else f"defends with the {event.die}"
            text = f"{event.name} {how}"
        case events.Moved():
            text = f"{event.name} moves {way(event.path)}"
            working = [f"It uses the {event.die}, and stops {quarter(field, event.path[-1])}."]
            working += [f"Climbing takes {count(event.climb, 'unit')} of the move."] if event.climb else []
        case events.Attacked():
            drawn_in = ", and draws it into combat" if event.draws_in else ""
            text = f"{event.name} attacks {_target(event)} with the {event.die}{drawn_in}"
        case events.AttackForgone():
            text = f"{event.name} {FORGONE[event.why]}"
        case events.DamageRolled():
            return _damage(event)
        case events.CoverHit():
            where = "" if event.side is Side.TOP else f", and is cut back on the {event.side}"
            text = f"{_kind(event.name).capitalize()} is {'razed' if event.razed else 'hit'}{where}"
            working = [f"{count(event.bricks, 'brick')} left, {event.height} high."]
        case events.Shielded():
            text = f"{event.name} takes a stray shot on its two defense systems, unharmed"
        case events.Lost():
            lost = "a white die" if event.system == "white" else f"its {event.system} system"
            text = f"{event.name} loses {lost}"
        case events.GaveGround():
            text = f"{event.name} gives ground: it steps 1 unit away from the station, and ignores 1 damage"
        case events.Fell():
            faces = ", ".join(map(str, event.faces)) or "no dice"
            text = f"{event.name} falls {event.bricks} bricks: {faces}"
        case events.Destroyed():
            text, working = f"{event.name} is destroyed", _scores(names, event.scores)
        case events.Spotted():
            text = f"{event.name} spots {event.target_name} with the {event.die}"
        case events.StationChanged():
            text, working = _station(names, event), _scores(names, event.scores)
        case events.ClockRan(int(seat), clock):
            text = f"{names[seat]} runs the clock to {clock}"
        case events.ClockRan(_, clock):
            text = f"The round ends, and the clock drops to {clock}"
        case events.ClockLeft(seat, clock):
            text = f"{names[seat]} leaves the clock at {clock}"
        case ObjectiveMet():
            return narrate_objective(event, names[event.team])
        case events.Departed():
            text = f"{event.name} leaves the table"
        case events.Ended(winners, scores, reason, objective) if reason == BY_OBJECTIVE:
            text, working = "The objectives leave no one winner. The battle is a draw", _scores(names, scores)
            if winners:
                text = f"The objective is met: {objective}. {names[winners[0]]} wins"
        case events.Ended(winners, scores, reason):
            outcome = f"{names[winners[0]]} wins, with the {reason}" if winners else "The battle is a draw"
            text, working = f"Doomsday. {outcome}", _scores(names, scores)
        case _:
            assert_never(event)
    return Narration(f"{text}.", working, verdict=isinstance(event, events.Ended))


def _kind(label: str) -> str:
    """An event has a piece's number and not its place, so "wall 12" is just "the wall"."""
    return f"the {label.rpartition(' ')[0]}"


def _target(event: events.AimedEvent) -> str:
    name = event.target_name or ""
    return name if event.piece is None else _kind(name)


def _each(names: list[str], numbers: list[int]) -> str:
    return ", ".join(f"{name} {number}" for name, number in zip(names, numbers, strict=True))


def _scores(names: list[str], scores: list[int]) -> list[str]:
    return [f"Score: {_each(names, scores)}"]


def _roll(event: events.Rolled) -> Narration:
    if event.range is None:
        text = f"{event.name} names no target."
    else:
        rockets = f", firing {count(event.rockets, 'rocket')}" if event.rockets else ""
        text = f"{event.name} targets {_target(event)} at {event.range} range{rockets}."
    dice = [f"{die} (d8)" if die.sides == 8 else str(die) for die in event.dice]
    hazard = ["Hazardous ground costs it a white die."] if event.hazard else []
    return Narration(text, [f"It rolls {listed(dice) or 'no dice'}.", *hazard])


def _damage(event: events.DamageRolled) -> Narration:
    terms = [("attack", event.attack), ("spot", event.spot), ("defense", -event.defense)]
    working = [f"Damage dice: {arithmetic([term for term in terms if term[1]])}"]
    if not event.faces:
        return Narration(f"The attack does not beat {_target(event)}'s defense.", working)
    spot = f", with a spot of {event.spot}" if event.spot else ""
    dice = count(len(event.faces), "damage die", "damage dice")
    text = f"{dice} at {_target(event)}{spot}: {', '.join(map(str, event.faces))}."
    cover = _kind(event.cover or "") if event.row is Row.BEHIND_TERRAIN else event.cover or ""
    return Narration(text, [*working, ROWS[event.row].replace("{}", cover)])


def _station(names: list[str], event: events.StationChanged) -> str:
    if event.to is None:
        return f"Station {event.station + 1} is contested, and nobody holds it"
    taken = "" if event.loser is None else f" from {names[event.loser]}"
    return f"{names[event.to]} seizes station {event.station + 1}{taken}"
