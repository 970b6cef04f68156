"""Actions and places in a player's words."""

from hardpoint.base.english import count
from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import actions, victory
from hardpoint.games.battlechrome.play.model.deck import Terrain
from hardpoint.games.battlechrome.play.model.mission import BRANCH_LENGTH, BRANCHES, Mission
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.words.card_text import adjustment_text, step_text


def label(view: View, action: Action) -> str:
    table = view.table
    match action:
        case actions.MoveTo(place=place, distance=0):
            return f"Stay in {table.terrain[place].name}"
        case actions.MoveTo(place=place, distance=distance):
            verb = "Boost" if action.boosted else "Move"
            return f"{verb} {count(distance, 'card')} to {place_name(table, place)}"
        case actions.AttackTerrain(place=place, system=system):
            return f"Burn {place_name(table, place)} with {system.name}"
        case actions.Deploy(place=place):
            return f"Start in {place_name(table, place)}"
        case actions.TakeOption(clause=clause):
            return step_text(clause).removesuffix(".")
        case actions.Adjust():
            return adjustment_text(table.mission.names, *action.terms())
        case actions.Escape() if view.own is not None:
            result = _result_of_escape(table, view.own.frame)
            return f"Escape, and {result} the battle" if result else "Escape, and leave your side to fight on"
    return action.label()


def place_name(table: Table, place: int) -> str:
    """A large Arena can have two cards of one name."""
    terrain = table.terrain[place]
    if table.terrain.count(terrain) == 1:
        return terrain.name
    return f"{terrain.name} on {table.mission.names[place // BRANCH_LENGTH]}'s branch"


def strategic_value(mission: Mission, terrain: Terrain) -> str:
    star, points = f"★{terrain.strategic} is its Strategic value", count(terrain.strategic, "Victory point")
    if mission.board is BRANCHES:
        return f"{star}, which scores nothing on this board."
    if mission.battery:
        return f"{star}: {points} to the Aggressors if it is Burned, or else to the Defenders."
    return f"{star}: {points} to the side that has Captured it."


def is_wasted(table: Table, action: actions.UseSystem) -> bool:
    """Whether it Engages a defence that does nothing against the Attack under way."""
    defence, attack = action.system.defence, table.attack
    if action.verb != "defend" or defence is None or attack is None:
        return False
    return not defence.helps_against(attack.weapon)


def escape_outcome(table: Table, frame: Frame) -> str:
    result = _result_of_escape(table, frame)
    if not result:
        return "Your side fights on without you, and you share its result."
    if victory.after_escape(table, frame)[1] is not None:
        return f"An objective would be met, and you would {result}."
    if table.mission.battery:
        return f"The raid would end, and on the Terrain's points you would {result}."
    return "Your side has no other Frame in the Arena, so you would lose."


def _result_of_escape(table: Table, frame: Frame) -> str:
    """What it would do to the battle: "win", "draw" or "lose" it, or "" if an ally is left."""
    after, result = victory.after_escape(table, frame)
    if any(other.active and other.side == frame.side for other in after.frames):
        return ""
    if result is not None:
        return "win" if frame.seat in result.winners else "lose" if result.winners else "draw"
    if not table.mission.battery:
        return "lose"
    if frame.side == table.defender and table.foes_of(frame):
        for place in victory.burnable(after):
            after.burn[place] = after.terrain[place].burned
    lead = victory.points(after, frame.side).total - victory.points(after, 1 - frame.side).total
    return "win" if lead > 0 else "lose" if lead < 0 else "draw"
