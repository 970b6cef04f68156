"""The rules that events and refusals cite, in our own words."""

from typing import Final

from hardpoint.content.objectives.judging import OBJECTIVE_RULE
from hardpoint.content.objectives.measured import LEAVING_RULE
from hardpoint.engine.log import Rule

CARDS: Final = Rule(
    "Damage cards", "Each point of damage draws a card from the deck of the facing that is hit."
)
CHOOSING: Final = Rule(
    "Draw x, choose y",
    "With a targeting computer the attacker draws one card more and puts one back. Armor must be chosen.",
)
BOOK_KEEPING: Final = Rule(
    "Book-keeping", "At the end of each turn, leaks, stuck guns, smoke and fires run their course."
)
FUEL: Final = Rule(
    "Burning fuel",
    "Spilt fuel catches from any flame and burns outward, with a flame hit on everyone who touches it.",
)
REPAIRS: Final = Rule(
    "Crew actions",
    "Each person has one action a turn: fire, drop, make a quick repair, refuel, take the wheel or get out.",
    house=True,
)
TURN: Final = Rule(
    "The turn",
    "Drivers set their speeds, move from slowest to fastest, and act from fastest to slowest. "
    "Book-keeping ends the turn.",
    house=True,
)
SPEED: Final = Rule(
    "Speed",
    "Speed rises by up to the acceleration or falls by up to 4, between 3 in reverse and the top speed. "
    "Nitro adds up to 3 more.",
    house=True,
)
STEERING: Final = Rule(
    "Steering",
    "A vehicle moves 2 cm for each point of speed along one arc, and turns by no more than its "
    "maneuverability, nor than 30° for each point of speed.",
    house=True,
)
SPECIALS: Final = Rule(
    "Special maneuvers", "At speed 4 or more, a swerve, a slide or a bootleg can replace the arc.", house=True
)
CONTROL: Final = Rule(
    "Keeping control",
    "A turn's strain is 1 for each 15° or part of it. If speed plus strain is over the grip, control is lost "
    "unless a D6 shows more than the excess. A 6 always holds.",
    house=True,
)
LOSING_CONTROL: Final = Rule(
    "Losing control",
    "The vehicle slides 1 cm for each point of speed. A D6 plus the speed gives a skid up to 10, a spin up "
    "to 14, and then a roll.",
    house=True,
)
COLLISIONS: Final = Rule(
    "Collisions",
    "Each facing that touches takes 1 damage for every 3 of closing speed, and the heavier vehicle 1 less.",
    house=True,
)
SHOOTING: Final = Rule(
    "Shooting",
    "A shot hits if the target's centre is in range, arc and sight. Each weapon fires once a turn. A vehicle "
    "at speed 2 or less takes 1 more damage, and one at 9 or more takes 1 less.",
    house=True,
)
HAZARDS: Final = Rule(
    "On the road",
    "A mine hits the facing that touches it. Spikes destroy the tires if a flip is heads. On oil, "
    "control is lost if a D6 shows half the speed or less. Smoke blocks sight beyond 12 cm.",
    house=True,
)
PEDESTRIANS: Final = Rule(
    "Pedestrians",
    "A pedestrian walks up to 8 cm, straight and past nothing solid, and has a sidearm. Each point of "
    "damage is a flip: heads kills and tails injures. A second wound kills.",
    house=True,
)
OUT: Final = Rule(
    "Out of the fight",
    "A vehicle is out when nobody aboard lives, when it has stopped for good with no mounted gun to fire, "
    "or when its center deck has no card left to draw. Its wreck rolls on until it stops.",
    house=True,
)
VICTORY: Final = Rule(
    "Victory",
    "The last side with a vehicle in the fight wins. When time is called, or nobody can move or fire, "
    "the side in the best condition does.",
    house=True,
)
OBJECTIVES: Final = OBJECTIVE_RULE
LEAVING: Final = LEAVING_RULE
DESIGN: Final = Rule(
    "Vehicle design",
    "A vehicle has one driver, and its load, armor and cost stay within its chassis and the budget.",
    house=True,
)
