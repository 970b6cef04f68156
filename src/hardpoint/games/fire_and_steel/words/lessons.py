"""A lesson for each decision, to fit the weapon or the stage of the move."""

from hardpoint.engine.actions import Action
from hardpoint.games.fire_and_steel.play import citations as cite
from hardpoint.games.fire_and_steel.play.combat import ChooseTarget
from hardpoint.games.fire_and_steel.play.model.counters import LASER, MELEE, MISSILE, WEB
from hardpoint.games.fire_and_steel.play.model.state import View
from hardpoint.games.fire_and_steel.words.prompts import question
from hardpoint.games.fire_and_steel.words.stages import Idea, stage_of
from hardpoint.scene.model import Lesson

MOVING = {
    Idea.ADVANCE: Lesson(
        "Moving",
        "Click one of your counters, then a lit hex. The number in a hex is the Speed that it takes to get "
        "there.",
    ),
    Idea.SIGHT: Lesson(
        "Line of sight",
        "A gun fires after both sides have moved, and only at what it can see. Click its counter: the shaded "
        "hexes are hidden from it. Then click a hex with a clear view of an enemy.",
    ),
    Idea.FLAG: Lesson(
        "Taking a flag",
        "A flag is within reach. Click your counter, then the flag's hex. It is yours if you end the turn "
        "there with no enemy in that hex.",
    ),
    Idea.CHARGE: Lesson(
        "Closing in",
        "Your BattleFrame can run right into an enemy's hex. Select it, then click the enemy. Every point "
        "of Speed that it has left will buy an attack.",
    ),
    Idea.KATA: Lesson(
        "Kata",
        "Click the Kata button to attack the enemy in your BattleFrame's hex, for one Speed. Do it again "
        "and again: the Hits pile up in a red burst, and land together when combat begins.",
    ),
    Idea.SHOOT: Lesson(
        "Firing on the move",
        "A BattleFrame can fire each gun once during its move, and again in combat. Click it, then an enemy. "
        "Do so before you act with another unit, which ends this one's move.",
    ),
    Idea.END: Lesson(
        "Ending your move",
        "Click End movement when your units are where you want them. Combat begins once both sides have "
        "moved.",
    ),
}
FIRING = {
    MELEE: Lesson(
        "Melee",
        "Click an enemy in this unit's hex. Melee comes before any gun fires, and halves the target's "
        "Silhouette.",
    ),
    WEB: Lesson(
        "Death Web",
        "Click a lit enemy within four hexes. A Death Web ignores Armor, but holds a BattleFrame for only a "
        "turn.",
    ),
    LASER: Lesson(
        "Laser",
        "Click a lit enemy: its badge is your chance of doing Damage. A low roll scores a Hit. That must "
        "then roll over the target's Silhouette (the ring) and its Armor (the shield).",
    ),
    MISSILE: Lesson(
        "Missile",
        "Click a lit enemy, and prefer a near one: every four hexes add one to a Missile's roll, and it "
        "needs to roll low. Several shots at one target wear its Silhouette down.",
    ),
}
OTHERS = {
    cite.INITIATIVE: Lesson(
        "Initiative",
        "Each turn one side moves, then the other, and then both fire. Click Move second to see where the "
        "enemy goes before you commit, or Move first to get somewhere ahead of it.",
    ),
    cite.MOVE_TYPE: Lesson(
        "Move Type",
        "This unit can travel in more than one way, so click the one that it will use. That sets its terrain "
        "costs, and whether it counts as flying. One that transforms and picks Airfoil flies at once.",
    ),
    cite.AIRFOIL: Lesson(
        "Airfoils fly again",
        "An Airfoil cannot stop. Click it, then a tinted hex, at least half its Speed away. Nobody fires "
        "during this move.",
    ),
    cite.OPPORTUNITY: Lesson(
        "Opportunity Fire",
        "Click a lit unit of yours to fire at the moving enemy now. It shoots worse, and cannot move or fire "
        "again this turn, so hold your fire unless the target is about to hide.",
    ),
    cite.RED: Lesson(
        "Red numbers",
        "Click how this heavy weapon strikes. Two Damage is better against thin Armor. Taking two off the "
        "Armor is better against thick Armor, or when one Damage is enough.",
    ),
    cite.TRANSFORM: Lesson(
        "Transforming",
        "Click a lit counter to flip it to its other side, for free. It keeps its Damage, and one that "
        "becomes an Airfoil flies at once.",
    ),
}


def lesson(view: View, options: list[Action]) -> Lesson | None:
    state, decision = view.state, view.decision
    if not options or decision is None:
        return None
    if isinstance(decision, ChooseTarget):
        return FIRING[decision.weapon]
    rule = question(state, decision)[1]
    return MOVING[stage_of(state, decision.seat, options).idea] if rule is cite.MOVEMENT else OTHERS[rule]
