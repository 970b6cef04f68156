"""The rules on one page. Its numbers come from the rule code."""

from collections.abc import Iterator

from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_system
from hardpoint.games.battlechrome.play.gunnery import DIE, POINT_BLANK_ACCURACY, POINT_BLANK_DAMAGE
from hardpoint.games.battlechrome.play.legality import CARRY_MARGIN
from hardpoint.games.battlechrome.play.model.state import HAND_LIMIT
from hardpoint.games.battlechrome.play.movement import BASE_SPEED, UNWEB_CONTROL
from hardpoint.games.battlechrome.play.turn import CARDS_DRAWN
from hardpoint.games.battlechrome.words import card_text
from hardpoint.plugin.printer import PrintJob
from hardpoint.scene.paper.flow import Table, prose, reference
from hardpoint.scene.paper.page import Page

RULES = f"""
# A turn
**1. Initiative.** Turn up a spare Terrain card. Its numbers are the order of play.
**2. Movement.** In order, move up to your Speed ({BASE_SPEED}, plus Systems) in cards. Unused Speed becomes
    Control. Spend 1 Control to put a System Online, face down, or {UNWEB_CONTROL} to free one from the Web.
    Passive Systems cost none.
**3. Combat.** In order, make one Attack or hold fire, until all hold fire in a row.
**4. Recovery.** Draw up to {CARDS_DRAWN} Action cards, to a hand of {HAND_LIMIT}. Online, Engaged and Passive
    Systems go Offline.

# An Attack
**1. Engage** an Online weapon and name a target. It fails unless the weapon lists the Range.
**2. Play Action cards** in turn until both pass. The target may Engage Online defences.
**3. At Range 0,** take +{POINT_BLANK_ACCURACY} Accuracy or +{POINT_BLANK_DAMAGE} Damage.
**4. Roll a d{DIE}** for each shot. It hits at or under Accuracy + the target's Silhouette + Terrain + cards.
    A {DIE} always misses.
**5. Reduce each hit** by Armor, and then by defences. The target picks the hits for each Shield.
**6. Pick a pile** for each hit. Its pilot Destroys one card of it for each point, and extra points are
    wasted. With every System Destroyed, a further hit destroys the Frame.
**Web** moves cards to the Webbed pile instead. Armor and Shields do not stop it.
**Save versus** a number by rolling it or less on a d{DIE}.

# Your six piles
| Pile | Holds
| Offline | Systems at rest, face down
| Online | Those ready for this turn, face down
| Engaged | Those used this turn
| Passive | Those that work without Control
| Webbed | Those tangled, until they are freed
| Destroyed | Those that are lost

# Action cards
| Colour | Play it
| Red | When Attacking
| Blue | When Attacked
| Purple | In either case
| Green | On a foe, at the moment that it states
| Gold | On yourself, at the moment that it states

# Winning
The last side in the Arena wins. A Frame Escapes by moving off the board from its own starting card. If time
    runs out, count Victory points:
| For | Points
| Each enemy System Destroyed | 1
| Each enemy Frame destroyed | Its Cost
| Having spent least | 1
| Each unburned card from your start to your Frame, with no enemy on the way | Its Strategic value

# Building a Frame
One System to a Hardpoint, one Armor in all, and one of each Unique System. A Frame can use Mass up to its
    Integrity, and carry {CARRY_MARGIN} more.
"""


def _weapons() -> Table:
    systems = [make_system(spec) for spec in catalogue().systems.values() if spec.source != "user"]
    rows = [
        [system.name, card_text.ranges(gun), gun.accuracy, card_text.weapon_effect(gun), system.mass]
        for system in systems
        if (gun := system.weapon)
    ]
    return Table(["Weapon", "Range", "Accuracy", "Does", "Mass"], rows)


def reference_page(job: PrintJob) -> Iterator[Page]:
    key = "Each shot is rolled, and reduced, on its own. Manipulators do the Frame's Integrity in Damage."
    return reference(job.paper, "BattleChrome", prose(RULES, "# Weapons", _weapons(), key))
