"""Events as log lines. Stored records hold events of every release, so each kind must stay readable."""

from typing import assert_never

from hardpoint.base.english import capitalised, count, listed
from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.content.objectives.judging import BY_OBJECTIVE
from hardpoint.content.objectives.words import narrate_objective
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic, signed
from hardpoint.engine.result import TURN_LIMIT
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS
from hardpoint.games.frozen_thunder.play.model.parts import AIR_BURST
from hardpoint.games.frozen_thunder.play.model.scenario import Mission
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import Status
from hardpoint.games.frozen_thunder.play.movement.danger_tables import Mishap
from hardpoint.games.frozen_thunder.play.turn.missions import title
from hardpoint.games.frozen_thunder.play.turn.victory import KNOCKED_OUT
from hardpoint.games.frozen_thunder.words.missions import BRIEFS
from hardpoint.games.frozen_thunder.words.places import COMPASS, way
from hardpoint.geometry.hexes import from_label

FATES = {
    Status.CRIPPLED: "is crippled",
    Status.DESTROYED: "is destroyed",
    Status.SURRENDERED: "surrenders",
    Status.ESCAPED: "escapes",
    Status.EXITED: "leaves the map on its mission",
    Status.DEPARTED: "leaves the map for its objective",
}
MISHAPS = {
    Mishap.STRUCK: "hits something",
    Mishap.SLOWED: "is slowed",
    Mishap.STOPPED: "is stopped",
    Mishap.ACCIDENT: "has an accident",
    Mishap.CRASHED: "crashes",
}
FACTIONS = {"unef": "UNEF VII", "sand": "SAND", "unity": "the Unity", "raiders": "Raiders"}
HEIGHTS = {-1: ", submerged", 0: "", 1: ", popped up"}


def narrate(names: list[str], teams: list[int], event: events.AnyEvent) -> Narration:
    told = _told(names, teams, event)
    return Narration(told) if isinstance(told, str) else told


def _told(names: list[str], teams: list[int], event: events.AnyEvent) -> Narration | str:
    match event:
        case events.ScenarioRolled():
            return _scenario(names, event)
        case events.MissionDealt():
            return _mission(event)
        case events.Deployed():
            return _deployed(event)
        case events.Shifted():
            return f"{event.name} takes a hex nearby instead."
        case events.RoundBegan():
            return Narration(f"Round {event.round}", heading=True)
        case events.OrdersOpened():
            return f"{listed(names)} open their orders."
        case events.Moved():
            return _moves(event)
        case events.TurretsTurned():
            return _turrets(event)
        case events.Halted():
            return f"{event.name} {'crashes into' if event.crashed else 'is halted by'} {event.obstacle}."
        case events.Overflew():
            return f"{event.name} flies off the map, to come round again."
        case events.Met():
            return _met(event)
        case events.DangerRolled():
            return _danger(event)
        case events.Rammed():
            return _ram(event)
        case events.Revealed():
            return f"{event.name} comes out of hiding."
        case events.DataCopied():
            return f"{event.name} has the spy's data."
        case events.FireDeclared():
            return f"Phase {event.phase}: {count(event.shots, 'shot')} declared."
        case events.PointDefenceFired():
            return _intercept(event)
        case events.ShotFired():
            return _shot(event)
        case events.Damaged():
            return _damage(event)
        case events.Slowed():
            return f"{event.name} is down to half power, and slows to {event.speed}."
        case events.Breached():
            return f"{event.name}'s hull is breached: its crew are out of action next round."
        case events.Lost():
            return _lost(event)
        case events.FireFought():
            return _doused(event)
        case events.Burned():
            return _burned(event)
        case events.MinesLaid():
            return _mines_laid(names, event)
        case events.MinesFound():
            return "A minefield is found."
        case events.MinesCleared():
            return "A path is cleared through a minefield."
        case events.MinesRecovered():
            return f"{event.name} takes a field of mines back aboard."
        case events.BarrageLanded():
            return _barrage(event)
        case events.MinesAttacked():
            return _mine(event)
        case events.StrikeLanded():
            return _strike(names, event)
        case events.NuclearBurst():
            return f"A level {event.level} nuclear burst goes off."
        case events.Irradiated():
            return f"{event.name} is caught in level {event.level} radiation."
        case events.WoodsIgnited():
            return "The woods catch fire."
        case events.Boarded():
            return f"{event.target_name} takes {event.name} aboard."
        case events.SetDown():
            return f"{event.name} leaves {event.target_name}."
        case events.Grappling():
            return (
                f"{event.name} works at taking hold of {event.target_name}: round {event.done} of {event.of}."
            )
        case events.Resupplied():
            return f"{event.name} reloads {event.target_name}, with {event.count}."
        case events.TaskFailed():
            return f"{event.name} and {event.target_name} are not placed for the transfer."
        case ObjectiveMet():
            return narrate_objective(event, names[teams.index(event.team)])
        case events.BattleEnded():
            return _end(names, event)
    assert_never(event)


def _dice(dice: events.Throws) -> list[str]:
    return [f"{capitalised(purpose)}: {value} on a d{sides}" for purpose, sides, value in dice]


def _met(event: events.Met) -> str:
    side = COMPASS[event.direction - 1]
    return f"{event.target_name} meets {event.name} in one hex, and lies {side} of it."


def _way(start: str, end: str | None) -> str:
    """Such as "2 hexes north", between two hexes that differ."""
    if end is None or min(from_label(start), from_label(end)) < 0:
        return "off the map"
    return way(from_label(start), from_label(end))


def is_miss(shot: events.ShotFired) -> bool:
    """One that is on target still misses if it meets no shield, and its lane holds nothing."""
    return shot.outcome is MISS or (bool(shot.lanes) and not (shot.cells or shot.shields or shot.points))


def _empty(lanes: list[int]) -> str:
    numbers = [str(lane) for lane in dict.fromkeys(lanes)]
    return f"nothing lies in {'lane' if len(numbers) == 1 else 'lanes'} {listed(numbers)}"


def _effect(event: events.WithDamage) -> str:
    """What an attack did, in a few words."""
    words = ["a flicker shield stops it"] if event.flickered else []
    if event.shields:
        words.append(f"shields take {event.shields}")
    if event.points:
        words.append(f"{count(event.points, 'point')} of damage")
    elif event.cells:
        words.append("resistant armour stops it")
    elif event.lanes:
        words.append(f"{'the rest misses' if event.shields else 'a miss'}, as {_empty(event.lanes)}")
    if event.critical:
        words.append(f"critical hit: {event.critical}")
    return ", ".join(words) or "no effect"


def _cells(event: events.WithDamage) -> list[str]:
    lines = [f"Lanes: {', '.join(map(str, event.lanes))}"] if event.lanes else []
    if event.burnt_out:
        lines.append(f"{count(len(event.burnt_out), 'generator')} burnt out")
    for (_, points), (part, condition) in zip(event.cells, event.parts, strict=True):
        lines.append(f"{part} takes {points}{'' if condition == 'working' else f', and is {condition}'}")
    return lines


def _shot(event: events.ShotFired) -> Narration:
    lead = f"{event.name} fires {event.weapon} at {event.target_name}"
    working = [
        f"Accuracy: {arithmetic(event.accuracy)}",
        f"{event.strength}-point {event.profile} on the {FACES[event.face - 1]}",
        *_dice(event.dice),
        *_cells(event),
    ]
    if event.outcome is MISS:
        return Narration(f"{lead}, and misses.", working)
    if is_miss(event):
        return Narration(f"{lead}, and misses narrowly: {_empty(event.lanes)}.", working)
    if event.profile is AIR_BURST:
        return Narration(f"{lead}, on target.", working)
    return Narration(
        f"{lead}: {'a direct hit, ' if event.outcome is DIRECT_HIT else ''}{_effect(event)}.", working
    )


def _damage(event: events.Damaged) -> Narration:
    working = [f"{event.strength} points on the {FACES[event.face - 1]}", *_dice(event.dice), *_cells(event)]
    return Narration(f"{event.name}, from {event.cause}: {_effect(event)}.", working)


def _moves(event: events.Moved) -> Narration:
    moves = event.moves
    working = []
    for move in moves:
        end = [move.start, *move.path][-1]
        went = "in place" if end == move.start else _way(move.start, end)
        working.append(f"{move.name}: {went}, facing {COMPASS[move.facing - 1]}{HEIGHTS[move.height]}")
    who = f"{moves[0].name} moves" if len(moves) == 1 else f"{len(moves)} units move"
    return Narration(f"Phase {event.phase}: {who}.", working)


def _turrets(event: events.TurretsTurned) -> Narration:
    turrets = event.turrets
    working = [f"{each.name}: to its {FACES[each.turret]}" for each in turrets]
    return Narration(
        f"{turrets[0].name} turns its turret." if len(turrets) == 1 else "Turrets turn.", working
    )


def _deployed(event: events.Deployed) -> Narration:
    strayed = "" if event.hex == event.aimed else f", scattered {_way(event.aimed, event.hex)}"
    working = [f"Facing {COMPASS[event.facing - 1]}, at speed {event.speed}", *_dice(event.dice)]
    return Narration(f"{event.name} deploys{strayed}.", working)


def _lost(event: events.Lost) -> Narration:
    value = event.value if event.status not in (Status.EXITED, Status.DEPARTED) else 0
    worth = f"half of {value}" if event.status is Status.ESCAPED else str(value)
    return Narration(
        f"{event.name} {FATES[event.status]}.", [f"Worth {worth} victory points"] if value else []
    )


def _danger(event: events.DangerRolled) -> Narration:
    working = [f"Danger: {event.roll} on a d10, a mishap on {event.mishap_on} or less"]
    if event.modifier is not None:
        working.append(f"Effect: {event.second} {signed(event.modifier)}")
    outcome = MISHAPS.get(event.effect, "comes safely through dangerous ground")
    return Narration(f"{event.name} {outcome}.", working)


def _intercept(event: events.PointDefenceFired) -> Narration:
    verb = "shoots down" if event.stopped else "misses"
    working = [f"{event.roll} on a d10, needing {event.needed} or less"]
    return Narration(f"{event.name}'s point defence {verb} {event.threat}.", working)


def _ram(event: events.Rammed) -> Narration:
    working = [f"{event.roll} on a d10, needing {event.needed} or less"] if event.roll else ["No roll"]
    return Narration(f"{event.name} {'rams' if event.hit else 'fails to ram'} {event.target_name}.", working)


def _mine(event: events.MinesAttacked) -> Narration:
    working = [f"{event.roll} on a d100, needing {event.accuracy} or less"]
    return Narration(f"Mines {'hit' if event.hit else 'miss'} {event.name}.", working)


def _mines_laid(names: list[str], event: events.MinesLaid) -> Narration:
    what = f"{names[event.seat]} lays {'sea' if event.sea else 'land'} mines"
    return Narration(f"{what}, but they fail to arm." if event.dud else f"{what}.")


def _strike(names: list[str], event: events.StrikeLanded) -> Narration:
    what = f"{names[event.seat]}'s {event.munition.replace('-', ' ')} strike"
    working = [f"Accuracy: {arithmetic(event.accuracy)}", f"{event.roll} on a d100"]
    if event.target is not None:
        return Narration(f"{what} {'hits' if event.hit else 'misses'} {event.target_name}.", working)
    where = "lands on target" if event.hit else f"drifts {_way(event.aimed, event.hex)}"
    return Narration(f"{what} {where}.", working)


def _barrage(event: events.BarrageLanded) -> Narration:
    drift = "lands on target" if event.landed == event.aimed else f"drifts {_way(event.aimed, event.landed)}"
    working = [f"{event.roll} on a d100, needing {event.accuracy} or less"]
    return Narration(f"{event.name} fires a barrage from its {event.weapon}, which {drift}.", working)


def _doused(event: events.FireFought) -> Narration:
    verb = "puts out" if event.out else "fails to put out"
    return Narration(
        f"{event.name} {verb} the fire in its {event.part}.",
        [f"{event.roll} on a d10, needing 5 or less"],
    )


def _burned(event: events.Burned) -> Narration:
    spread = ", and the fire spreads" if event.spread else ""
    return Narration(f"{event.name} burns for {count(event.points, 'point')}{spread}.", _cells(event))


def _scenario(names: list[str], event: events.ScenarioRolled) -> Narration:
    sides = [
        f"{name}: {FACTIONS.get(faction, faction.title()) if faction else 'its own force'}"
        for name, faction in zip(names, event.factions, strict=False)
    ]
    wind = [f"The wind blows to the {COMPASS[event.wind - 1]}"] if event.wind else []
    deployment, environment = event.deployment.replace("-", " "), event.environment.replace("-", " ")
    return Narration(
        f"{event.budget} CP a side. Deployment: {deployment}. Environment: {environment}.", sides + wind
    )


def _mission(event: events.MissionDealt) -> Narration:
    assert event.mission is not None  # only its owner is shown this event
    spy = f" The spy is aboard {event.spy}." if event.spy else ""
    return Narration(f"Your secret mission is {title(event.mission)}.{spy}", [BRIEFS[event.mission]])


def _end(names: list[str], event: events.BattleEnded) -> Narration:
    winners = [names[seat] for seat in event.winners]
    verdict = f"{listed(winners)} {'wins' if len(winners) == 1 else 'win'}." if winners else "It is a draw."
    working = [
        f"{name}: {count(score, 'victory point')}"
        + (f", with {bonus} for {title(Mission(mission))}" if mission else "")
        for name, score, (mission, bonus) in zip(names, event.scores, event.missions, strict=False)
    ]
    return Narration(f"{_ending(names, event)} {verdict}", working, verdict=True)


def _ending(names: list[str], event: events.BattleEnded) -> str:
    if event.reason == BY_OBJECTIVE:
        return (
            f"An objective is met: {event.objective}."
            if event.objective
            else "Several sides meet their objectives."
        )
    if event.reason == TURN_LIMIT:
        return "Time is called."
    if event.standing is None:
        return "The fighting is over."
    left = [names[seat] for seat in event.standing]
    where = "in action" if event.reason == KNOCKED_OUT else "on the map"
    if not left:
        return f"Nobody is left {where}."
    beaten = set(event.winners).isdisjoint(event.standing)
    but = ", but points decide" if beaten else ""
    return f"Only {listed(left)} {'is' if len(left) == 1 else 'are'} left {where}{but}."
