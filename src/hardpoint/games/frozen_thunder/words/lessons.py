"""The goal that a seat is shown, and the steps in which a coached scenario teaches the game."""

from hardpoint.base.english import count
from hardpoint.content.objectives import words
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare, has_only_spare
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.turn import command
from hardpoint.games.frozen_thunder.words import missions, primer
from hardpoint.geometry.hexes import distance
from hardpoint.scene.model import Lesson


def _duel(view: View) -> tuple[Unit, Unit] | None:
    """In a coached scenario, the seat's first unit and the enemy nearest to it."""
    if not view.state.scenario.coached:
        return None
    units = [unit for unit in view.state.units if unit.in_action() and unit.is_combatant() and unit.on_map()]
    own = next((unit for unit in units if unit.seat == view.seat), None)
    enemies = [unit for unit in units if unit.team != view.team]
    if own is None or not enemies:
        return None
    return own, min(enemies, key=lambda enemy: distance(own.hex, enemy.hex))


def goal(view: View) -> str:
    side = view.own()
    if side is None or view.state.over:
        return ""
    if (duel := _duel(view)) is None:
        wanted = words.goal(view.state.scenario.stakes.objectives, view.state.progress, side.team)
        return wanted or missions.goal(view.state.scenario, side.mission)
    own, enemy = duel
    away = distance(own.hex, enemy.hex)
    if away > own.design.reach >= 0:
        return f"Close in on {enemy.name}. It is {away} hexes off, and your guns reach {own.design.reach}."
    if soak := shields.strength(enemy, face=None):
        return f"Shoot through {enemy.name}'s shields, which can take {count(soak, 'more point')}."
    if not enemy.design.cells:
        return f"Knock out {enemy.name}."
    controls, drives = count(enemy.control, "control space"), count(enemy.drives, "drive")
    return f"Cripple {enemy.name}: knock out its {controls} or its {drives}."


def lesson(view: View) -> Lesson | None:
    """In place of the usual one for the decision, where another fits better."""
    state, side = view.state, view.own()
    assert side is not None
    if isinstance(view.decision, Declare) and side.queue and has_only_spare(state, side):
        return primer.SPARE
    if (duel := _duel(view)) is None:
        return None
    if isinstance(view.decision, command.WriteOrders):
        return _ordering(state, side, *duel)
    return _firing(duel[1]) if isinstance(view.decision, Declare) and duel[1].design.cells else None


def _ordering(state: State, side: Side, own: Unit, enemy: Unit) -> Lesson:
    if command.next_to_order(state, side) is None:
        return Lesson(
            "Everyone moves at once",
            "The enemy is writing its order too, in secret. Click Seal the orders, and both are carried "
            "out together.",
        )
    if any(enemy.hits):
        return Lesson(
            "Think a round ahead",
            "A fast tank turns wide, and slows by only 3 a round. Click a hex with a low number, to keep "
            f"{enemy.name} in front of your guns rather than fly past it.",
        )
    if state.round == 1:
        return Lesson(
            "Give an order",
            f"Click your tank, {own.name}, and then a lit hex toward the enemy. The number in each hex "
            "is the speed that gets you there.",
        )
    return Lesson(
        "Bring your guns to bear",
        f"Your guns cover the area edged in red, ahead of your tank. Click a hex that will put {enemy.name} "
        "inside it. Woods on the line of fire spoil your aim.",
    )


def _firing(enemy: Unit) -> Lesson:
    if shields.strength(enemy, face=None) and not any(enemy.hits):
        return Lesson(
            "Shields first",
            f"{enemy.name} is in range, and the badge is each gun's chance to hit. Click it to fire. Its "
            "shield generators (SH3) soak up 3 points each, and burn out as they do.",
        )
    if not any(hits == cell.toughness for hits, cell in zip(enemy.hits, enemy.design.cells, strict=True)):
        return Lesson(
            "A shot down a lane",
            "Once the shields fail, two dice pick a numbered lane of its damage template, and your shot "
            f"smashes the cells in that lane. Click {enemy.name}, and watch where each shot lands.",
        )
    return Lesson(
        "Where it hurts",
        "You need not destroy every cell. A tank with no working cockpit (CK), or no working drive (GD), "
        f"is crippled. Click {enemy.name} to fire again.",
    )
