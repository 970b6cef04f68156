"""What a seat should do to win: its side's aim, or in a coached scenario, the next step toward it."""

from hardpoint.base.english import count
from hardpoint.content.objectives import words
from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.model.counters import MELEE, WEAPON_NAMES
from hardpoint.games.fire_and_steel.play.model.scenario import Scenario
from hardpoint.games.fire_and_steel.play.model.state import MOVEMENT, Phase, State, View
from hardpoint.games.fire_and_steel.play.movement import Movement
from hardpoint.games.fire_and_steel.play.opportunity import Opportunity
from hardpoint.games.fire_and_steel.words.places import flag_name
from hardpoint.games.fire_and_steel.words.stages import Idea, Stage, flags_wanted, stage_of
from hardpoint.geometry.hexes import distance


def goal(view: View, options: list[Action]) -> str:
    state, decision = view.state, view.decision
    if view.seat is None or state.phase is Phase.OVER:
        return ""
    if state.scenario.coached and options:
        if isinstance(decision, Movement) and state.phase is MOVEMENT:
            return _next_step(state, stage_of(state, view.seat, options))
        if isinstance(decision, ChooseTarget):
            name = state.units[decision.unit].piece.name
            if decision.weapon is MELEE:
                return f"Attack in Melee with {name}, to clear its hex."
            return f"Fire {name}'s {WEAPON_NAMES[decision.weapon]} at the enemy with the best chance."
        if isinstance(decision, Opportunity):
            return "Hold your fire to keep your move, or take a poor shot now."
    return words.goal(state.scenario.stakes.objectives, state.progress, view.seat) or _aim(
        state.scenario, view.seat
    )


def _aim(scenario: Scenario, seat: int) -> str:
    aim, theirs, by = scenario.aims[seat], scenario.aims[1 - seat], f"by the end of turn {scenario.turns}"
    several = len(scenario.flags) > 1
    if aim.deliver:
        return f"Get {aim.deliver} of your convoy to the arrows {by}."
    if aim.capture:
        return f"Take {'every' if several else 'the'} flag {by}."
    if aim.points:
        flags = f"hold the flag{'s' * several} and " if scenario.flags and scenario.objective_points else ""
        return f"Be first to {count(aim.points, 'point')}: {flags}destroy enemies."
    if theirs.deliver:
        return f"Stop the enemy from getting {theirs.deliver} of the convoy through."
    if aim.holds_out:
        what = f"Keep {'a' if several else 'the'} flag" if theirs.capture else "Hold out"
        return f"{what} until the end of turn {scenario.turns}."
    return f"Destroy every enemy{'' if theirs.holds_out else ', or lead on points,'} {by}."


def _next_step(state: State, stage: Stage) -> str:
    unit, name = stage.unit, stage.unit.piece.name
    enemy = stage.enemy.piece.name if stage.enemy else ""
    wanted = min(flags_wanted(state, unit.seat), key=lambda hex: distance(unit.hex, hex), default=None)
    flag = "" if wanted is None else flag_name(state.scenario, wanted)
    match stage.idea:
        case Idea.KATA:
            return f"Attack {enemy} by Kata: {name} has Speed for {count(unit.speed_left(), 'attack')}."
        case Idea.CHARGE:
            return f"Run {name} into the hex of {enemy}."
        case Idea.SHOOT:
            return f"Fire {name} at {enemy} before its move ends."
        case Idea.SIGHT:
            return f"Put {name} where it can see an enemy, or end your movement."
        case Idea.FLAG:
            return f"Move {name} onto {flag}, which stands empty."
        case Idea.ADVANCE:
            return f"Move {name} toward {flag or 'the enemy'}."
        case Idea.END:
            on_it = any(own.exposed and own.hex == wanted for own in state.sides[unit.seat])
            prize = f": {flag} is yours if no enemy is on it after combat" if on_it else ""
            return f"End your movement{prize}."
