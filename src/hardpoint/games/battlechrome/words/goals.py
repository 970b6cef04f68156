"""What a pilot must do to win. A coached opening says it one step at a time."""

from hardpoint.base.english import count
from hardpoint.content.objectives import words
from hardpoint.games.battlechrome.play import combat, damage, movement
from hardpoint.games.battlechrome.play.model.parts import System
from hardpoint.games.battlechrome.play.model.state import Pilot
from hardpoint.games.battlechrome.play.model.table import Frame, Phase, Status, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.words.card_text import ranges
from hardpoint.games.battlechrome.words.narration import left_out

MOVING = (Phase.INITIATIVE, Phase.MOVEMENT)


def briefing(view: View) -> list[str]:
    mission = view.table.mission
    lines = mission.stakes.briefing_for(None if view.own is None else view.own.frame.side)
    return lines + [left_out(mission.left_out)] * bool(mission.left_out)


def goal(view: View) -> str:
    table, own = view.table, view.own
    if own is None or table.phase is Phase.OVER:
        return ""
    if not own.frame.active:
        return "Your Frame waits to arrive as a reinforcement." if own.frame.status is Status.WAITING else ""
    mission, foes = table.mission, table.foes_of(own.frame)
    if objective := words.goal(mission.objectives, table.progress, own.frame.side):
        return objective
    if mission.battery:
        verb = "Save" if own.frame.side == table.defender else "Burn"
        if len(table.terrain) < mission.places:
            return f"{verb} more than half of the Terrain, counted in ★."
        total = sum(terrain.strategic for terrain in table.terrain)
        return f"{verb} Terrain worth ★{total // 2 + 1} or more, of the ★{total} on the board."
    if mission.opening is not None and mission.opening.coached and len(foes) == 1:
        return _next_step(view, own, foes[0])
    enemy = mission.names[foes[0].seat] if len(foes) == 1 else "every enemy Frame"
    limits = [f"turn {mission.turn_limit}"] if mission.turn_limit else []
    limits += [count(mission.minutes, "minute")] if mission.minutes else []
    if not limits:
        return f"Destroy {enemy}."
    return f"Destroy {enemy}, or lead on Victory points after {' or '.join(limits)}."


def _next_step(view: View, own: Pilot, foe: Frame) -> str:
    table, attack = view.table, view.table.attack
    name, left = table.mission.names[foe.seat], foe.surviving()
    if attack is not None and attack.target == own.seat:
        answer = "dodge it" if attack.weapon.webs else "block it, or dodge it"
        return f"Survive {name}'s {attack.system.name}: {answer}."
    if not left:
        return f"{name} has no Systems left. One more hit destroys it."
    armor = next((system for system in left if system.is_armor), None)
    webs = [system for system in own.frame.surviving() if system.weapon and system.weapon.webs]
    if armor is not None and webs:
        if armor not in foe.webbed or table.phase in MOVING:
            return _toward_webbing(view, own, foe, webs[0])
        if isinstance(view.decision, combat.ChooseAttack | combat.Respond) and _is_shooting(table, own):
            return f"{name}'s Armor is Webbed, and stops nothing. Shoot now!"
        if isinstance(view.decision, damage.ChoosePile) and view.decision.hit.web and view.deciding():
            return f"{name}'s Armor is Webbed. Use the spare Web on another pile."
    systems = f"{len(left)} Systems" if len(left) > 1 else "System"
    return f"Destroy {name}'s last {systems}, then hit it once more."


def _toward_webbing(view: View, own: Pilot, foe: Frame, web: System) -> str:
    table, attack = view.table, view.table.attack
    name, asked = table.mission.names[foe.seat], view.decision if view.deciding() else None
    assert web.weapon is not None
    if isinstance(asked, damage.ChoosePile) and asked.hit.web:
        return f"Web {name}'s Passive pile: its Armor lies there."
    if isinstance(asked, damage.ChoosePile):
        return f"That hit got through. Pick the pile from which {name} loses a System."
    if attack is not None and attack.system is web:
        return f"Make your {web.name} hit. If {name} plays a card, answer it."
    if table.phase in MOVING:
        if isinstance(asked, movement.PlaceOnline):
            return f"Put your {web.name} Online, with a weapon and a defence."
        if _reaches(table, own.frame, foe, web):
            return f"Keep {name} at Range {ranges(web.weapon)}, where your {web.name} reaches."
        return f"Move toward {name}: your {web.name} reaches only Range {ranges(web.weapon)}."
    if table.phase is Phase.COMBAT and own.frame.place == foe.place and _is_shooting(table, own):
        return f"Get past {name}'s Armor: Web it, or take +1 Damage at Point Blank."
    if isinstance(asked, combat.ChooseAttack) and web in own.online and _reaches(table, own.frame, foe, web):
        return f"{name}'s Armor stops your hits. Attack with your {web.name} first."
    return f"{name} still has its Armor. Next turn, Web it and then shoot."


def _is_shooting(table: Table, own: Pilot) -> bool:
    """Whether it has a weapon that does Damage in use, or still to use this turn."""
    firing = [table.attack.system] if table.attack is not None and table.attack.attacker == own.seat else []
    return any(system.weapon and not system.weapon.webs for system in [*firing, *own.online])


def _reaches(table: Table, frame: Frame, foe: Frame, system: System) -> bool:
    return system.weapon is not None and table.range(frame.place, foe.place) in system.weapon.ranges
