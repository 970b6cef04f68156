"""The rules that the log and refusals cite, in our own words."""

from typing import Final

from hardpoint.content.objectives.judging import OBJECTIVE_RULE
from hardpoint.content.objectives.measured import LEAVING_RULE
from hardpoint.engine.log import Rule

TERRAIN: Final = Rule(
    "Terrain",
    "A structure 3 bricks high or more is cover and an obstacle. A hit takes 6 of its bricks, "
    "from the top or from one side as the attacker chooses, and so lowers or shortens it in proportion.",
)
BID: Final = Rule(
    "The bid",
    "Each asset is worth 5 points: 1 less for the most frames and 1 more for the fewest, and the same "
    "again for systems. The highest score defends, and the lowest is the point attacker: "
    "if several are lowest, the loser of a roll-off.",
)
TIED_BID: Final = Rule(
    "A tied bid",
    "Those tied for the highest score roll off. The winner adds a frame or removes one, within the size "
    "limits, or hands the choice to a tied player who has not had it. Then the bid is made again.",
)
LOT: Final = Rule(
    "Ties by lot",
    "A tie for defender is rolled off after three adjustments, or at once in a simulation. "
    "So is a tie between middle places, and its loser acts later.",
    house=True,
)
DEMO: Final = Rule(
    "The demo game",
    "Each player has a Soldier and one other frame. The first stands 5 to 6 units from the one station, "
    "and the second no nearer than 5.",
)
POSITION: Final = Rule(
    "A set position",
    "The scenario has placed every frame and station, so nobody defends or deploys. The bid sets the points "
    "per asset as usual, and a tie stands. The scenario may give one side the first turn.",
    house=True,
)
PERIMETER: Final = Rule(
    "The perimeter",
    "Each of the defender's stations is within a ruler of another. All within a ruler of them is the "
    "perimeter, which must leave a third of the field outside it.",
)
GARRISON: Final = Rule(
    "The first defenders",
    "The defender places two frames inside the perimeter, and must leave a place for the point frame.",
)
POINT: Final = Rule(
    "The point frame",
    "It stands outside the perimeter, exactly one ruler from a defending frame, "
    "and out of cover from at least one.",
)
ATTACKERS: Final = Rule(
    "The attackers deploy",
    "They take turns, higher score first, to place frames outside the perimeter and more than a ruler "
    "from every defending frame. Then they take turns to place their stations anywhere.",
)
RESERVES: Final = Rule(
    "The last defenders",
    "The defender's other frames go anywhere, but outside the perimeter they must be in cover "
    "from at least one attacking frame.",
)
TACTICAL_ORDER: Final = Rule(
    "Tactical order",
    "The turn is offered from the highest score down. Each player activates an unused frame or passes, "
    "but the last who has one cannot pass.",
)
INITIATIVE: Final = Rule(
    "Per-frame initiative",
    "Each frame rolls a d20, and the lowest goes first. One with fewer than 4 systems rolls two, "
    "and may wait for its higher number.",
)
COMBAT_ORDER: Final = Rule(
    "Combat order",
    "A frame that is attacked before its turn declares, rolls and sets its defense at once. The attack "
    "is resolved, the attacker finishes, and then the target goes on with the dice that it rolled.",
)
DECLARING: Final = Rule(
    "Target designation",
    "Pick an enemy, a piece of cover or nothing, and a range at which you have a weapon. "
    "Hand-to-hand needs no weapon, and rockets fire at direct range.",
)
JETTISON: Final = Rule("Jettison", "If the players agree, a frame may discard systems before it rolls.")
DICE: Final = Rule(
    "The dice pool",
    "Each action takes one die, of its own colour or white, and each die is used once. "
    "An action without a die counts as 0.",
)
DEFENSE: Final = Rule("Defense", "A blue or white die sets the frame's defense for the whole round.")
MOVING: Final = Rule(
    "Moving",
    "A frame moves as many units as its green or white die shows, or fewer. It goes round cover unless "
    "it has a movement system or the sprint die, and only a movement system lets it stand on cover.",
)
DIFFICULT_GROUND: Final = Rule(
    "Difficult ground", "It gives no cover, and only a movement system crosses it."
)
CLIMBING: Final = Rule(
    "Climbing",
    "With a green die or stairs, a frame can climb a structure 6 bricks high or more, at 1 unit for each "
    "6 bricks up or down. A fall is one damage die for each 3 bricks, and hurts on 4 to 6.",
)
ATTACKING: Final = Rule(
    "Attacking",
    "Attack before or after moving, with a red or white die, if the target is at the declared range: "
    "hand-to-hand up to 1 unit, direct up to a ruler, artillery beyond. With no die the attack is aborted.",
)
DAMAGE_DICE: Final = Rule(
    "Damage dice",
    "Roll attack plus spot less defense. Hand-to-hand damages on 4 to 6, and a shot in the open on 5 or 6. "
    "In cover only a 6 does: terrain takes the 4s and 5s, or a covering frame the 5s, while it lasts.",
)
CHOOSING_COVER: Final = Rule(
    "Choosing cover", "When several things give cover, the target's owner picks one.", house=True
)
DAMAGE: Final = Rule(
    "Damage",
    "Each damage costs a system of the owner's choice, and then a white die. "
    "A frame with no white dice is destroyed.",
)
GIVING_GROUND: Final = Rule(
    "Giving ground",
    "A frame within 1 unit of a station may ignore 1 damage by stepping 1 unit in a straight line, "
    "out of the station's range. It cannot do so again until it has moved, or the round has ended.",
)
SPOTTING: Final = Rule(
    "Spotting",
    "Last of all, put a yellow or white die on a hostile frame, if it beats any already there. With no "
    "spotting system the frame must be within a ruler and out of cover; with one, within a ruler. "
    "Any attacker may spend a spot.",
)
STATIONS: Final = Rule(
    "Stations",
    "A station changes hands when its owner has no frame within 1 unit and one other company has. "
    "If two others have, it is nobody's.",
)
DOOMSDAY: Final = Rule(
    "Doomsday",
    "The clock drops by 1 after each round, and each player may drop it by 1 more. At 0 the highest "
    "score wins; a tie goes to the most assets.",
)
OBJECTIVES: Final = OBJECTIVE_RULE
LEAVING: Final = LEAVING_RULE
