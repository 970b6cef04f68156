"""The rules that the log and refusals cite, under the book's headings and in our own words."""

from typing import Final

from hardpoint.content.objectives import hex_stakes, judging
from hardpoint.engine.log import Rule

INITIATIVE: Final = Rule(
    "Initiative Phase",
    "The higher die has Initiative and says who moves first; a tie is rolled again. An Attacker adds one, "
    "and takes turn 1 without rolling.",
)
MOVE_TYPE: Final = Rule(
    "Speed",
    "A unit with several Move Types picks one before anybody moves, and again on transforming if it could "
    "then fly as an Airfoil.",
)
MOVEMENT: Final = Rule(
    "Movement Phase",
    "Units move one at a time, paying Speed for each hex entered. Forests, climbs and Streams cost more, "
    "and following a road costs one. Wheeled units that never leave the road get one more Speed, "
    "and Infantry can always move one hex.",
)
TRUCKS: Final = Rule(
    "Special Unit Movement",
    "A Truck carries one Foot Soldier unit. Boarding or leaving, in the Truck's hex, is the passenger's "
    "whole move. A passenger cannot fire or be fired at, and is lost with its Truck.",
)
AIRFOIL: Final = Rule(
    "Airfoil Movement",
    "An Airfoil pays one Speed a hex, and must end each move at least half its Speed, rounded up, from "
    "where it began. It moves in the Movement Phase and again in Bookkeeping.",
)
KATA: Final = Rule(
    "Kata Movement",
    "As it moves, a BattleFrame may make a fresh Melee attack on an enemy in its hex for each Speed point "
    "that it spends. The Hits wait for the first combat step.",
)
OPPORTUNITY: Final = Rule(
    "Opportunity Fire",
    "A BattleFrame may fire its Death Web, Laser and Missile once each during its own move. Any other unit "
    "that has not moved may fire any of its weapons as an enemy enters a hex, using the higher of two dice, "
    "and then neither moves nor fires again that turn. The Hits wait for the first combat step.",
)
POWERJUMP: Final = Rule(
    "Powerjumps",
    "For one Speed, a BattleFrame or Hover unit conducting Opportunity Fire may ignore one adjacent hex "
    "that blocks its sight or covers its target. Only Death Webs and Missiles fire from a Powerjump.",
)
SIGHT: Final = Rule(
    "Line of Sight",
    "Dense Forest, Town, City, ground higher than both ends, and a Crestline that neither unit stands "
    "beside all block a line. To or from an Airfoil, only City and Crestline do.",
)
RANGE: Final = Rule(
    "Range",
    "Melee needs the same hex, and Flight to reach Flight. A Death Web reaches four hexes. "
    "A Missile adds one to each roll for every full four hexes.",
)
FIRE: Final = Rule(
    "Combat Procedure",
    "Melee, Death Webs, Lasers and Missiles fire in that order, each weapon at one target. A roll under "
    "the To Hit number is a Hit and comes off that number, and the weapon rolls on until it misses.",
)
SILHOUETTE: Final = Rule(
    "Silhouette",
    "A Hit strikes on a roll over the target's Silhouette and cover, which drops by one for each Hit of "
    "the step: to half the printed value for a BattleFrame, and to zero for others. Melee halves it.",
)
ARMOR: Final = Rule(
    "Armor", "A Hit that strikes does one Damage on a roll over the Armor. A Death Web ignores Armor."
)
RED: Final = Rule(
    "Red Numbers",
    "Before the Armor roll for a red weapon's Hit, the firer either takes two off the Armor "
    "or makes the Hit worth two Damage.",
)
DAMAGE: Final = Rule(
    "Damage", "Each Damage costs a unit one step, at the end of the combat step. Losing its last destroys it."
)
DEATH_WEB: Final = Rule(
    "Death Web",
    "A BattleFrame gets back the steps that Death Webs took after the same step of the next turn. "
    "Webbed out of its last step, it cannot act, but is not destroyed.",
)
TRANSFORM: Final = Rule(
    "Transform", "In Bookkeeping, a unit with two sides may flip to the other, and uses its ratings at once."
)
OBJECTIVES: Final = Rule(
    "Objectives",
    "At the end of a turn, a side takes a flag if it alone has a unit there that can act and is not "
    "an Airfoil. It keeps the flag until the other side takes it.",
    house=True,
)
SCENARIO_OBJECTIVES: Final = judging.OBJECTIVE_RULE
LEAVING: Final = hex_stakes.LEAVING_RULE
CONVOY: Final = Rule(
    "Convoy",
    "A convoy unit that ends a turn on one of its exits, able to act, leaves the map and scores its cost.",
    house=True,
)
VICTORY: Final = Rule(
    "Victory",
    "A side wins by destroying the other, or by meeting its scenario's conditions at the end of a turn. "
    "Each enemy destroyed scores its cost, and at the turn limit points decide unless a side was holding "
    "out.",
    house=True,
)
