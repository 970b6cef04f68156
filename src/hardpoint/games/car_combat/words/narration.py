"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from typing import assert_never

from msgspec.structs import replace

from hardpoint.base.english import count, listed, who_wins
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.content.objectives.judging import BY_OBJECTIVE
from hardpoint.content.objectives.words import narrate_objective
from hardpoint.engine.log import Narration
from hardpoint.games.car_combat.play import events
from hardpoint.games.car_combat.play.decks import flips
from hardpoint.games.car_combat.play.model.mission import Mission
from hardpoint.games.car_combat.play.model.state import MarkerKind
from hardpoint.games.car_combat.words import card_text, edges

LEFT = {
    "mine": "a mine",
    "mine pile": "a pile of mines",
    "spikes": "spikes",
    "oil": "an oil slick",
    "smoke": "a cloud of smoke",
    "fuel puddle": "a puddle of fuel",
}
OUT = {
    "gutted": "nothing is left of its center",
    "crew dead": "nobody aboard is alive",
    "disabled": "it can neither drive nor fire",
}
AWAY = {"waiting": "Waiting to arrive", "gone": "Has left the table"}
SLIDES = {"skid": "skids", "spin": "spins", "roll": "rolls over"}
ENDINGS = {
    "last side standing": "No enemy is left in the fight.",
    "all out": "Every vehicle is out.",
    "convoy got through": "The hauler is over the line.",
    "convoy stopped": "The hauler has been stopped.",
    "stalemate": "Nobody can move or fire.",
    "turn limit": "Time is called.",
    "drove off": "No enemy is left on the table, so the score decides.",
    BY_OBJECTIVE: "Several sides meet their objectives at once, with equal points.",
}
NAMING = ("who", "other", "target_name")  # the fields of events that hold a unit's name


def narrate(mission: Mission, event: events.CarCombatEvent) -> Narration:
    called = {key: mission.called(name) for key in NAMING if (name := getattr(event, key, None))}
    return _narrate(mission, replace(event, **called))


def _narrate(mission: Mission, event: events.CarCombatEvent) -> Narration:
    names = mission.seat_names
    match event:
        case events.TurnBegan():
            return Narration(f"Turn {event.turn}", heading=True)
        case events.ChoreDone(who=who):
            return Narration(f"{who}: {card_text.outcome(event)}", card_text.working(event))
        case events.CardDrawn():
            return Narration(card_text.drawn(event), card_text.working(event))
        case events.SpeedSet():
            return _speed(mission, event)
        case events.Wandered(who=who):
            return Narration(f"{who}'s damaged steering goes {event.way}.")
        case events.Moved():
            return _move(event)
        case events.Walked(who=who):
            return Narration(f"{who} walks {event.cm:g} cm.")
        case events.Blinded(who=who):
            return Narration(f"{who}'s driver cannot see for smoke.")
        case events.TiresTested(who=who):
            working = [card_text.flipped(flips.TIRES, event.holds)]
            return Narration(f"{who}'s ruined tires {'hold' if event.holds else 'let go'}.", working)
        case events.ControlTested(who=who):
            over = event.speed + event.strain - event.grip
            grip = edges.grip(mission.designs[event.unit], event.grip)
            working = [
                f"Speed {event.speed} + turn {event.strain} − grip {grip} = {over}.",
                f"D6: {event.roll}, and {min(over, 5) + 1} or more holds.",
            ]
            return Narration(f"{who} {'holds the road' if event.holds else 'overdoes it'}.", working)
        case events.ControlLost(who=who):
            working = [
                f"D6 {event.roll} + speed {event.speed} = {event.roll + event.speed}.",
                f"It slews {event.slew:g}°, and its speed falls to {event.left}.",
            ]
            return Narration(f"{who} loses control and {SLIDES[event.slide]}!", working)
        case events.Collided(who=who, speed=speed):
            working = [f"Closing speed {event.closing}: {count(event.closing // 3, 'point')} of damage."]
            for seat, name in enumerate(names):
                working += edges.bracing(mission.designs[seat], name) if name in (who, event.other) else []
            return Narration(f"{who} hits {event.other or 'a wall'}, and is left at speed {speed}.", working)
        case events.HazardMet():
            return _hazard(event)
        case events.MarkerLeft(who=who):
            return Narration(f"{who} leaves {LEFT[event.what]}.", [f"Radius {event.radius:g} cm."])
        case events.Fired():
            return _shot(mission, event)
        case events.HandDrawn(who=who):
            return Narration(f"{who}'s computer draws {listed(event.cards)}, to keep {event.keep}.")
        case events.Struck(who=who):
            return Narration(f"{who} takes {event.damage} damage in the {event.deck} from {event.cause}.")
        case events.Inferno(who=who):
            return Narration(f"An inferno bursts from {who}!")
        case events.FuelBurned():
            return Narration("The spilt fuel goes up in flames!")
        case events.Wounded(who=who):
            working = [
                f"{event.damage} damage.",
                *(card_text.flipped(flips.PEDESTRIAN, it) for it in event.flips),
            ]
            return Narration(f"{who} is {'killed' if event.killed else 'injured'} by {event.cause}.", working)
        case events.KnockedOut(who=who):
            return Narration(f"{who} is out: {OUT[event.why]}!")
        case events.Dismounted(who=who):
            return Narration(f"{who} climbs out.")
        case events.Repaired(who=who, person=person):
            return Narration(f"{who}'s {person} repairs {event.part}.", [f"It was {listed(event.fixed)}."])
        case events.Refuelled(who=who):
            return Narration(f"{who}'s {event.person} refuels from the spare can.")
        case events.TookWheel(who=who):
            return Narration(f"{who}'s {event.person} takes the wheel.")
        case ObjectiveMet():
            return narrate_objective(event, mission.side_names()[event.team])
        case events.Arrived(who=who):
            return Narration(f"{who} drives onto the table.")
        case events.Departed(who=who):
            return Narration(f"{who} leaves the table.")
        case events.Ended():
            verdict = who_wins([names[seat] for seat in event.winners])
            scores = [f"{name}: {score}" for name, score in zip(names, event.scores, strict=False)]
            why = f"The objective is met: {event.objective}." if event.objective else ENDINGS[event.reason]
            return Narration(f"{why} {verdict}", scores, verdict=True)
    assert_never(event)


def _speed(mission: Mission, event: events.SpeedSet) -> Narration:
    speed, was = event.speed, event.was
    if speed <= 0:
        text = f"reverses at {-speed}" if speed else "stands still"
    else:
        text = f"{'speeds up to' if speed > was else 'slows to' if speed < was else 'holds speed'} {speed}"
    text += ", on nitro" if event.nitro else ""
    blown = " The damaged engine gives out!" if event.blown else ""
    edge = edges.speeding_up(mission.designs[event.unit]) if speed > max(0, was) else []
    return Narration(f"{event.who} {text}.{blown}", [f"It was at {was}.", *edge])


def _move(event: events.Moved) -> Narration:
    manner, cm = event.manner, f"{event.cm:g} cm"
    if not manner:
        return Narration(f"{event.who} goes on {cm}.")
    if manner in SLIDES:
        return Narration(f"{event.who} slides {cm}.", [f"1 cm for each point of speed {abs(event.speed)}."])
    verb, _, rest = manner.partition(" ")
    verbs = "goes" if verb == "Go" else f"{verb.lower()}s"
    backwards = " in reverse" if event.speed < 0 else ""
    return Narration(f"{event.who} {verbs} {rest}, {cm}{backwards}.", [f"Speed {event.speed}."])


def _shot(mission: Mission, event: events.Fired) -> Narration:
    target = event.target_name or ("nothing" if event.wild else "the spilt fuel")
    who, weapon = event.who, event.weapon
    firing = f"{who}'s stuck {weapon} fires" if event.wild else f"{who} fires {weapon}"
    reach = edges.reach(mission.designs[event.by or 0], event.family, event.reach)
    working = [f"Range {event.range:g} cm of {reach}."]
    if event.target is not None:
        change = "+ 1 for a slow" if event.damage > event.base else "− 1 for a fast"
        why = "" if event.damage == event.base else f" {change} target = {event.damage}"
        working.append(f"Damage {event.base}{why}.")
    for reason, heads in zip(event.reasons, event.flips, strict=False):
        working.append(card_text.flipped(flips.TO_HIT[reason], heads, reason))
    return Narration(f"{firing} at {target}{'' if all(event.flips) else ', and misses'}.", working)


def _hazard(event: events.HazardMet) -> Narration:
    met, bites = f"{event.who} runs onto {LEFT[event.what]}", event.bites
    if event.what is MarkerKind.OIL:
        working = [f"D6: {event.roll}, against half the speed, {abs(event.speed) // 2}."]
        return Narration(f"{met}, and {'loses its grip' if bites else 'stays straight'}.", working)
    if event.what is MarkerKind.SPIKES:
        fate = "its tires are destroyed" if bites else "gets away with it"
        return Narration(f"{met}, and {fate}.", [card_text.flipped(flips.SPIKES, bites)])
    return Narration(f"{met}!")
