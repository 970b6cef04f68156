"""The goal that a seat is shown, and the steps in which a coached scenario teaches the game."""

from hardpoint.base.english import count, listed
from hardpoint.content.objectives import words
from hardpoint.games.frozen_thunder.play.combat.declaration import Declare, has_only_spare
from hardpoint.games.frozen_thunder.play.damage import shields
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import CRIPPLED, DESTROYED, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.turn import command
from hardpoint.games.frozen_thunder.words import harm, missions, primer
from hardpoint.geometry.hexes import distance
from hardpoint.scene.model import Lesson


def duel_of(view: View) -> tuple[Unit, Unit] | None:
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
    if side is None:
        return ""
    if view.state.over:
        return _met(view.state, side)
    if (duel := duel_of(view)) is None:
        wanted = words.goal(view.state.scenario.stakes.objectives, view.state.progress, side.team)
        return wanted or missions.goal(view.state.scenario, side.mission)
    own, enemy = duel
    away = distance(own.hex, enemy.hex)
    if away > own.design.reach >= 0:
        return f"Close in on {enemy.name}. It is {away} hexes off, and your guns reach {own.design.reach}."
    if soak := shields.strength(enemy, face=None):
        if (whole := sum((charge + 1) // 2 for charge in enemy.design.full_charge)) > soak:
            return (
                f"Shoot through {enemy.name}'s shields. Your fire has cut them from {whole} points to {soak}."
            )
        return f"Shoot through {enemy.name}'s shields, which can take {count(soak, 'point')}."
    if not enemy.design.cells:
        return f"Knock out {enemy.name}."
    vitals = [list(filter(enemy.works, cells)) for cells in (enemy.design.controls, enemy.design.drives)]
    aims = listed([f"its {harm.parts(enemy, cells)}" for cells in vitals if cells], "or")
    done = ["shields down"] * bool(enemy.design.generators)
    done += [f"{out} out"] if (out := harm.knocked_out(enemy)) else []
    return f"Cripple {enemy.name}: hit {aims}." + f" So far: {', '.join(done)}." * bool(done)


def _met(state: State, side: Side) -> str:
    """A lesson that is won by knocking out the enemy ends by saying what did it."""
    enemies = [unit for unit in state.units if unit.team != side.team and unit.is_combatant()]
    if state.scenario.coached and all(unit.status in (CRIPPLED, DESTROYED) for unit in enemies):
        return " ".join(["Done.", *map(harm.why_out, enemies)])
    return ""


def lesson(view: View) -> Lesson | None:
    """In place of the usual one for the decision, where another fits better."""
    state, side = view.state, view.own()
    assert side is not None
    if isinstance(view.decision, Declare) and side.queue and has_only_spare(state, side):
        return primer.SPARE
    if (duel := duel_of(view)) is None:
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
            f"{enemy.name} in front of your guns.",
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
        "inside it, clear of woods. Face, and then a hex, turns your tank.",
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
        "Each shot that got through smashed the cells in its lane. A tank with no "
        f"working cockpit (CK), or no working drive (GD), is crippled. Click {enemy.name} to fire again.",
    )
