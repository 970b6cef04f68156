"""How to play, in a few paragraphs."""

PRIMER = [
    (
        "The aim",
        "You drive one armed car. Put every enemy out of the fight: kill the crew, bring the car to a stop "
        "with nothing to fire, or shoot until nothing is left of its center.",
    ),
    (
        "The turn",
        "Everyone sets a speed. The slowest moves first, and the fastest fires first. Then leaks, smoke and "
        "fires run their course.",
    ),
    (
        "Speed and control",
        "You move 2 cm for each point of speed, along one arc. A hard turn at speed needs a roll, and "
        "failing it means a skid, a spin or worse. But from speed 9 every shot does you 1 less damage, and "
        "at 2 or less, 1 more.",
    ),
    (
        "Shooting",
        "Each person aboard has one action: fire a gun, drop something, or make a quick repair. A shot that "
        "is in range, arc and sight hits the side that faces it.",
    ),
    (
        "The damage decks",
        "Your car is five decks of cards. Each point of damage draws one from the side that is hit, and it "
        "may be armor, the engine, a gun or the way through to the crew. Everyone can see what is left in "
        "each deck, so show the enemy a side that still has armor, and go for the side that has none.",
    ),
]
