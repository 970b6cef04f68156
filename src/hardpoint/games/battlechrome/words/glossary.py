"""BattleChrome's terms and codes, each in a sentence or two."""

from hardpoint.scene.glossary import Term

GLOSSARY = (
    Term(
        "Frame",
        "A giant armoured suit. It is destroyed by a hit when it has no Systems left.",
        "(?:Battle)?Frames?",
    ),
    Term(
        "System",
        "A card that a Frame carries: a weapon, a defence or a fitting. Each point of Damage destroys one.",
    ),
    Term(
        "L, M, H, VH",
        "A System's size: Light, Medium, Heavy or Very Heavy. A heavier one does more, and has more Mass.",
        "[LMH]|VH",
    ),
    Term("NT", "Non-Transformable: a cheaper Frame, with half as many Hardpoints."),
    Term("Control", "What a pilot spends each turn: 1 puts a System Online, and 2 frees one from the Web."),
    Term("Speed", "How many Terrain cards a Frame can move in a turn. What it does not use becomes Control."),
    Term("Boost", "To spend 1 Control on the further Speed that Flight gives.", "[Bb]oosts?"),
    Term(
        "Silhouette",
        "How easy a Frame is to hit. It is added to the Accuracy of every Attack on it, so lower is better.",
    ),
    Term(
        "Integrity",
        "A Frame's strength: the greatest Mass of System that it can use. Int for short.",
        "Integrity|Int",
    ),
    Term("Mass", "A System's weight. A Frame can use Mass up to its Integrity, and carry 2 more."),
    Term("Hardpoint", "Room on a Frame for one System."),
    Term(
        "Generation",
        "How new a design is, from 0 up. A Mission may forbid the newer ones. Gen for short.",
        "Generation|Gen",
    ),
    Term("Unique", "A Frame may carry only one of this System."),
    Term("$M", "A cost in millions. Budgets are counted in the same.", r"\$\d+(?:\.\d+)?M"),
    Term("Offline", "The face-down pile of Systems at rest. They do nothing until they are put Online."),
    Term("Online", "The face-down pile of Systems that are ready. Each can be used once this turn."),
    Term(
        "Engaged",
        "To Engage a System is to use it. It then lies face up, spent until the next turn.",
        "Engage[ds]?",
    ),
    Term(
        "Passive",
        "A System, such as Armor, that works all turn and costs no Control. These have a pile of their own.",
    ),
    Term(
        "Web",
        "Each point tangles one System, which is then Webbed: it does nothing until it is freed, for 2 "
        "Control. Armor and Shields do not stop Web.",
        "Web(?:s|bed)?",
    ),
    Term(
        "Range",
        "The number of steps from one Terrain card to another: 0 on the same card. A weapon works only at "
        "the Ranges that it lists.",
    ),
    Term(
        "Accuracy",
        "A shot hits if a ten-sided die shows this number or less, once Silhouette, Terrain and cards are "
        "added. A ten always misses.",
        "Accuracy|To Hit",
    ),
    Term("d10", "A ten-sided die."),
    Term(
        "Damage",
        "Each point that gets past Armor and defences destroys one System, from a pile that the attacker "
        "picks.",
    ),
    Term(
        "Rate of Fire",
        "How many shots an Attack has. “3 shots of 1” rolls three dice, and each hit does 1 Damage, less "
        "Armor.",
        r"Rate of Fire|Shots|\d+ shots(?: of \d+)?",
    ),
    Term("Armor", "It takes its number off the Damage of every hit, and does nothing against Web."),
    Term("Shield", "A defence that is put Online, and then Engaged against one Attack to reduce its Damage."),
    Term("Sepia", "A defence that hides its Frame for one Attack, making it much harder to hit."),
    Term("Point Blank", "Range 0. An Attack there takes either +4 Accuracy or +1 Damage."),
    Term(
        "Brace",
        "To add nothing more to your defence. The dice are rolled once both pilots have passed.",
        "[Bb]race",
    ),
    Term("save versus", "To save versus a number, roll it or less on a ten-sided die.", "[Ss]aves? versus"),
    Term("X", "A number that depends on the moment. The card's small print says what it counts."),
    Term(
        "Initiative",
        "The order of play. Each turn a spare Terrain card is turned up, and pilots act in the order of "
        "their numbers on it.",
    ),
    Term("Recovery", "The end of a turn. Pilots draw up to two Action cards, and their Systems go Offline."),
    Term(
        "VP",
        "Victory points, which decide a Mission that runs out of time. Most are for enemy Systems destroyed "
        "and Terrain Captured.",
        "VP|Victory points?",
    ),
    Term(
        "★", "Strategic value: the Victory points that a Terrain card is worth.", r"★\d*|Strategic(?: value)?"
    ),
    Term(
        "Captured",
        "A side holds the Terrain from its own end out to its furthest Frame, if no enemy stands on the way.",
    ),
    Term(
        "Burned",
        "Terrain that has taken as much Damage as its Burned number. It can no longer be Captured for "
        "points.",
        "Burn(?:ed|s)?",
    ),
    Term(
        "Escape",
        "To leave the Arena for good, by moving off your starting card. A side with no Frame left loses, "
        "except in The Battery.",
        "Escape[ds]?",
    ),
    Term(
        "Defender, Aggressor",
        "The two sides. The Defenders give out the Initiative numbers, and in some Missions choose the "
        "ground.",
        "(?:Defender|Aggressor)s?",
    ),
    Term(
        "Border, Transit, Core",
        "The zones of Terrain, from the ends of a chosen line to its middle.",
        "Border|Transit|Core",
    ),
)
