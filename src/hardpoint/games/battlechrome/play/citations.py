"""The rules that the log and refusals cite, under the book's headings and in our own words."""

from typing import Final

from hardpoint.content.objectives.judging import OBJECTIVE_RULE
from hardpoint.engine.log import Rule

SIDES: Final = Rule(
    "Aggressors versus Defenders",
    "The side that rolls higher defends, and picks the pilot who gets Initiative number 1. "
    "The other numbers follow in seating order.",
)
DESIGN: Final = Rule(
    "BattleFrame Design",
    "A BattleFrame is one Frame card and the Systems that it carries, within the budget, its Hardpoints "
    "and the Mass that it can bear. It has one Armor at most, and one of each Unique System.",
)
BOARD: Final = Rule(
    "BattleFrame Placement", "Six Terrain cards make a line, and each side starts at its own end of it."
)
OPENING: Final = Rule(
    "A Set Opening", "The scenario lays the Terrain, places the Frames and deals the first hands.", house=True
)
ARENA: Final = Rule(
    "The Arena",
    "Each pilot starts at the back of a branch of three Terrain cards, and the front cards all adjoin. "
    "With more than two teams, the highest roll picks an Initiative number first.",
)
JUNK_YARD: Final = Rule(
    "Junk Yard",
    "Each pilot is dealt two Frames and ten Systems, and in turn may offer any cards for any others. "
    "Nobody may be left without a Frame.",
    house=True,
)
ASSAULT: Final = Rule(
    "The Assault",
    "The Defenders lay Border, Transit, Core, Core, Transit and Border cards, and set up where they like. "
    "The Aggressors then pick the Border at which they come in.",
)
INITIATIVE: Final = Rule(
    "Initiative Phase",
    "Each turn a spare Terrain card is turned up, and pilots act in the order of the numbers on it.",
)
MOVEMENT: Final = Rule(
    "Move Your Frame Card",
    "A Frame moves up to its Speed in Terrain cards. Speed that it does not use becomes Control. "
    "Flight gives 2 more Speed for one Control, and then no Speed is converted.",
)
ONLINE: Final = Rule(
    "Place Systems Online",
    "After moving, each point of Control puts one System Online. Only those can be Engaged this turn, "
    "and only if their Mass is within the Frame's Integrity.",
)
PASSIVE: Final = Rule(
    "Passive Systems",
    "Armor and utilities work from the Passive pile and need no Control. A pilot may hold one Offline "
    "before moving, and bring it out after moving, at any chance to Attack, or when Attacked.",
    house=True,
)
COMBAT: Final = Rule(
    "Combat Phase",
    "In Initiative order, each pilot Engages one Online weapon against an enemy, or passes. "
    "The phase goes round until everyone has passed in a row.",
)
TO_HIT: Final = Rule(
    "To Hit",
    "Each shot hits on a d10 at or under the weapon's Accuracy plus all modifiers, and a ten never hits. "
    "Armor and defences count against each hit separately.",
)
RANGE: Final = Rule("Range", "An Attack fails unless the Range to its target is one of the weapon's Ranges.")
DEFENCE: Final = Rule(
    "Defense Systems",
    "Before the roll, the target may Engage any of its Online defences. They last for that Attack, "
    "and after the roll the target picks the hits that each Shield reduces.",
)
POINT_BLANK: Final = Rule(
    "Point Blank Range", "At Range 0 the attacker takes either +4 Accuracy or +1 Damage before rolling."
)
DAMAGE: Final = Rule(
    "Damage",
    "For each hit the attacker picks a pile, and its owner picks one card of it for each point of Damage. "
    "Points beyond the pile's size are wasted. With every System gone, the next hit destroys the Frame.",
)
WEB: Final = Rule(
    "Web Effect",
    "Web takes Systems as Damage does, but to the Webbed pile, and Armor and Shields do not stop it. "
    "Freeing a System costs 2 Control in its pilot's Movement, and Speed can make up the sum.",
)
CARDS: Final = Rule(
    "Card Play",
    "Red cards are for Attacking, blue for when under Attack, and purple for either. Green and gold cards "
    "state their own moment. In an Attack the two pilots take turns until both pass.",
)
SAVE: Final = Rule("Saving Throws", "A save versus a number succeeds on a d10 at or under it.")
RECOVERY: Final = Rule(
    "Recovery Phase",
    "Each pilot may draw up to two Action cards, to a hand of six. Online and Engaged Systems go Offline.",
)
ESCAPE: Final = Rule(
    "Escape",
    "A Frame escapes by moving off the board from the card on which it began, which takes one more point "
    "of Speed. It cannot come back.",
)
BURNING: Final = Rule(
    "Burning Terrain",
    "Where the Mission allows it, Terrain can be Attacked. Damage over its Armor adds up, and at its Burned "
    "value the card has no Strategic value left.",
)
VICTORY: Final = Rule("Victory", "The last side with a Frame in the Arena wins.")
POINTS: Final = Rule(
    "Victory Points",
    "When time is called the side with most points wins: 1 for each enemy System Destroyed, the Cost of "
    "each enemy Frame destroyed, 1 for the cheaper force, and the Strategic value of Captured Terrain.",
)
BATTERY: Final = Rule(
    "The Battery",
    "The Aggressors score the Strategic value of each Burned card, and the Defenders that of the rest. "
    "If no Defender is left, every card that an Aggressor can still damage burns.",
)
LASTING: Final = Rule(
    "Lasting Effects",
    "An effect that lasts some turns counts the one in which its card is played, and comes again as each "
    "of the others begins.",
    house=True,
)
REROLL: Final = Rule(
    "Re-rolls",
    "A card that re-rolls is played before the dice fall. The new roll stands, and no die is rolled a third "
    "time.",
    house=True,
)
MANUAL: Final = Rule(
    "Manual Cards",
    "Its player lists what the card does, and that happens once the others accept it. If one disputes it, "
    "the card goes back to the hand until the next turn. A battle with bots leaves such cards out.",
    house=True,
)
WRECKS: Final = Rule(
    "Wrecks",
    "In a campaign, the side that wins keeps each destroyed Frame and can mend it, unless its last hit did "
    "at least 2 more Damage than its Integrity.",
    house=True,
)
OBJECTIVES: Final = OBJECTIVE_RULE
