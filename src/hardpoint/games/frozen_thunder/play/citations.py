"""The rules that the log and refusals cite, by the book's section numbers and in our own words."""

from typing import Final

from hardpoint.content.objectives import hex_stakes, judging
from hardpoint.engine.log import Rule

ALL: Final[list[Rule]] = []


def _rule(name: str, text: str, house: bool = False) -> Rule:
    ALL.append(Rule(name, text, house))
    return ALL[-1]


DEPLOYMENT: Final = _rule(
    "1.5 Deployment",
    "Each unit enters at a hex of its zone, written in secret. Surface units scatter by a hex half the "
    "time, and flyers by up to nine. One that lands where it cannot be goes to the nearest hex where it can. "
    "A side with two zones starts half of its units in each.",
)
SEQUENCE: Final = _rule(
    "2.1 Turn Sequence",
    "Reinforcements arrive, all sides write orders, twelve phases of movement and fire follow, and then "
    "victory is checked. A reinforcement does not move in the round that it arrives.",
)
ORDERS: Final = _rule(
    "2.2 Creating Orders",
    "An order gives a unit its speed, its path and its fire order for the round. Orders are secret.",
)
MOVEMENT: Final = _rule(
    "3.0 Movement",
    "A unit moves a hex on each phase that the table gives for its speed. Up to speed 2 it turns only on "
    "phases 4, 8 and 12. It turns one face at a time, before or after a step.",
)
INFANTRY: Final = _rule(
    "3.1 Infantry", "Infantry step in any direction. Only marines cross water, and only jump infantry cliffs."
)
TRACKS: Final = _rule(
    "3.2 Tracked Vehicles",
    "Tracks go forward, and not into water, heavy woods or over cliffs. Only a battle tank enters swamp. "
    "At full speed it turns once a round.",
)
WHEELS: Final = _rule(
    "3.3 Wheeled Vehicles",
    "Wheels go forward, not into water, heavy woods or over cliffs, and into swamp only at speed 1. A LAV "
    "turns twice a round at full speed. Civilians keep to roads and sand.",
)
TRAINS: Final = _rule(
    "3.4 Trains",
    "A train follows the rails, changes speed by 1 a round, and reverses only from a stop. It crashes into "
    "whatever blocks a single track.",
)
SHIPS: Final = _rule(
    "3.5 Naval Vessels",
    "A warship moves a hex of water in any direction but astern, or stays and turns. A tanker takes three "
    "rounds to start or stop, and turns once in two rounds.",
)
GRAV: Final = _rule(
    "3.6 Anti-Gravity Vehicles",
    "Speed changes by up to 3 a round. Before a turn or a slip it flies straight for a third of its speed. "
    "It must pop up to clear heavy woods and cliffs, and goes under water at speed 1 at most.",
)
AIRCRAFT: Final = _rule(
    "3.7 Aircraft",
    "An aircraft flies at its one speed, and turns or slips twice a round. It may leave by any edge, and "
    "comes back at its zone. A drone moves up to 3 hexes in any directions.",
)
DANGER: Final = _rule(
    "3.8 Danger Rolls",
    "Entering trees, swamp or city too fast is a mishap on 1 to 3 of a d10, and a burning hex on 1 to 6. "
    "A grav tank takes its speed as a drill. Others are slowed, stopped, wounded or wrecked.",
)
CRASH: Final = _rule(
    "Crashes",
    "A grav tank that hits water, trees or a cliff takes its speed in every lane, and stops.",
    house=True,
)
RAMMING: Final = _rule(
    "3.9 Ramming",
    "A mobile vehicle that survives the phase's fire may ram a vehicle or structure in its hex and at its "
    "height. A d10 decides by their speeds, and each deals the other its ramming damage.",
)
COMBAT: Final = _rule(
    "4.0 Combat",
    "All fire is declared before any is rolled, and a unit knocked out in a phase still fires in it. "
    "Each weapon fires once a round, within its arc.",
)
SAME_HEX: Final = _rule(
    "4.0 Same-Hex Firefights",
    "When units meet in a hex, a d6 gives the bearing of the faster from the slower until one leaves.",
)
POINT_DEFENCE: Final = _rule(
    "4.1 Point Defense",
    "Each phase, each battery may fire at one missile aimed at a friend in its hex, or at a drone there. "
    "All are allocated before any rolls.",
)
WEAPONS: Final = _rule(
    "4.2 Weapons Fire",
    "A weapon needs control, power and ammunition, and four phases to cool. Its target must be in range, "
    "and in sight unless the fire is indirect.",
)
HITS: Final = _rule(
    "4.3 Scoring Hits",
    "A d100 at or under the accuracy is on target, and 01 to 10 is a direct hit. Shields absorb first. "
    "Then 2d10 picks the lane that the rest comes down.",
)
KNOCKED_OUT: Final = _rule(
    "4.5 Damaging Components",
    "A component is disabled by one point, damaged by two and destroyed by three. A unit with no working "
    "control space, or no working drive, is crippled.",
)
DRIVES: Final = _rule(
    "4.6 Damage to Drives",
    "With half its drives gone a unit's top speed is halved. With none, a grav tank falls and takes its "
    "speed in every lane, and a ship coasts a hex.",
)
DISABLED: Final = _rule(
    "4.6 Special Weapon Effects",
    "A disabling charge takes away drive controls, power or shields for the next round.",
)
FIRES: Final = _rule(
    "4.7 Damage Control",
    "At the end of a round each Engineering space and repair drone has an even chance to put out a fire. "
    "Fires then do a point each, and one that destroys its component may spread.",
)
MINES: Final = _rule(
    "4.8 Minefields",
    "From the round after it is laid, a field attacks what enters its hex at its level: 80% for a 6-point "
    "explosion, or 40% against clearing gear. Smart mines spare friends, and command mines wait for "
    "their owner's word.",
)
DRONES: Final = _rule(
    "4.9 Drone Operations",
    "A hangar launches or recovers one drone a round. A drone takes orders from the round after its launch.",
)
STRIKES: Final = _rule(
    "4.10 Strike Missions",
    "A strike is called with the orders and lands on phase 12. An area strike that misses drifts a hex, "
    "and hits friend and foe alike.",
)
BARRAGE: Final = _rule(
    "Barrages",
    "Artillery on the map may fire at a hex, at 80%, and a miss drifts a hex. It cuts a path through land "
    "mines, or else shares its points among the lanes of every unit there, and does 1 to a small unit.",
    house=True,
)
DIVING: Final = _rule(
    "Under Water",
    "A grav tank, or a ship with a working ballast tank, may dive in open water at speed 1 or less. It then "
    "fires and is fired at only in its own hex.",
    house=True,
)
TERRAIN: Final = _rule(
    "5.0 Terrain",
    "Snow and ice hold ground units to speed 1, and sand holds wheels to it. Vehicles cross a river only "
    "by a bridge. Following a road or rails cancels the terrain.",
)
WILDFIRE: Final = _rule(
    "5.1 Fire and Smoke",
    "Burning woods make smoke, and may spread downwind. A unit that spends a whole round in them is lost.",
)
ENVIRONMENT: Final = _rule(
    "5.2 Environmental Factors",
    "Ships cannot move in extreme cold, nor drones in a vacuum. In a vacuum or toxic air, losing a "
    "component beside the crew disables a vehicle for a round.",
)
RADIATION: Final = _rule(
    "5.3 Radiation",
    "Level 2 kills infantry, level 3 unsealed vehicles too, and level 4 all who are not in a control space "
    "or under a live shield. "
    "A nuclear burst leaves its level in its hex, and one less in each ring around.",
)
VICTORY: Final = _rule(
    "6.0 Victory Conditions",
    "The battle ends with a round in which only one side is left. A side scores the CP of the enemies "
    "knocked out, half the CP of those that escaped, and its mission.",
)
EDGES: Final = _rule(
    "7.1 Leaving the Map",
    "A unit that leaves by its own edge has escaped. In The Last Stand, one that leaves by the enemy's is "
    "destroyed. No other way off is open, except for a mission.",
)
MISSIONS: Final = _rule("7.2 Missions", "Each player has a secret mission, which is scored at the end.")
GENERATOR: Final = _rule(
    "7.2 Random Scenario Generator",
    "The budget, factions, deployment, missions and environment are each rolled or picked.",
)
CONTROL: Final = _rule(
    "8.1 Control and Power",
    "Short of control spaces, a unit uses only that share of its systems in a round. At half power it runs "
    "one high-energy device a round, and its shields are one.",
)
TOWING: Final = _rule(
    "8.1 Towing",
    "An arm or a link takes two rounds at rest to take hold of a smaller vehicle, a maglock one, and a "
    "tractor beam works up to speed 3. A load dropped above speed 1 is wrecked.",
)
TRANSPORT: Final = _rule(
    "Transport",
    "A bay or a LAV holds one squad. Loading or unloading takes a round at rest, though jump infantry "
    "leave at speed 2. A squad cannot leave a bay that has been hit, and dies with it. It leaves a "
    "crippled carrier wounded.",
    house=True,
)
HIDING: Final = _rule(
    "Hidden Units",
    "A hidden unit is revealed when it moves, fires or is harmed, or when an enemy enters its hex. "
    "Each round a scanner has an even chance to find all that is hidden within 3 hexes.",
    house=True,
)
TIME_LIMIT: Final = _rule(
    "Time Limit", "A battle ends after 30 rounds, or 10 without damage. Victory points decide it.", house=True
)
OBJECTIVES: Final = judging.OBJECTIVE_RULE
LEAVING: Final = hex_stakes.LEAVING_RULE
