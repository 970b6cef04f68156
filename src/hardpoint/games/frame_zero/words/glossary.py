"""The game's terms."""

from hardpoint.scene.glossary import Term

GLOSSARY = [
    Term(
        "call sign",
        "A frame's call sign: the letter is its company, and the number its place in the company.",
        "[A-E][1-9]",
    ),
    Term("system", "One of up to four fittings on a frame. Each gives dice, and each hit takes one away."),
    Term("unit", "The measure of distance. A frame's base is 1 unit across, which is 5 studs or 4 cm."),
    Term("ruler", "8 units, or 6 on a small table. It is as far as direct fire reaches."),
    Term("d6", "A six-sided die. 2d6 is two of them, of which an action uses only one.", r"\d*d6s?"),
    Term("d8", "An eight-sided die, drawn as a diamond.", r"\d*d8s?"),
    Term("d20", "A twenty-sided die, rolled for per-frame initiative."),
    Term(
        "white",
        "A white die can go on any action. A frame has two, and is destroyed when it has lost both.",
    ),
    Term("blue", "A blue die goes on defense. Each defense system gives one."),
    Term(
        "green",
        "A green die goes on the move, and gives that many units.",
        r"[Gg]reen(?= d| \d)|(?<=\d )green",
    ),
    Term("red", "A red die goes on the attack. A weapon gives two, at its own range only."),
    Term("yellow", "A yellow die goes on the spot. Each spotting system gives one."),
    Term(
        "defense", "A number fixed once a round, and taken off the damage dice of each attack on the frame."
    ),
    Term(
        "spot",
        "A die put on an enemy at the end of a turn. One later attack on it that round may add the number.",
        "[Ss]pot(?:s|ted|ting)?",
    ),
    Term(
        "hand-to-hand", "The range up to 1 unit. It ignores cover, and any frame can use a white die for it."
    ),
    Term(
        "direct", "The range over 1 unit and up to a ruler, usually 8. It needs a direct weapon or a rocket."
    ),
    Term("artillery", "The range beyond a ruler, usually 8 units. It needs an artillery weapon."),
    Term("rocket", "A single shot that adds a red d8 at direct range. It is not a system."),
    Term(
        "sprint",
        "A frame with no direct or artillery weapon gains a green d8, and may cross cover.",
        "[Ss]print(?:s|ing)?",
    ),
    Term(
        "damage dice",
        "Attack + spot − defense dice. Each hits on 4 or more hand-to-hand, 5 in the open or 6 in cover.",
        "[Dd]amage (?:die|dice)",
    ),
    Term(
        "cover",
        "A frame, or a structure 3 or more bricks high, within 1 unit of the target and in the line of fire.",
    ),
    Term("brick", "What structures are built of. Each hit knocks off 6."),
    Term(
        "raze", "To knock a structure down to under 3 bricks high, so that it is not cover.", "[Rr]aze[ds]?"
    ),
    Term("station", "It scores as a frame does. Stop within 1 unit of an unguarded one, and it is yours."),
    Term(
        "give ground",
        "A frame at a station may ignore one hit by stepping 1 unit, out of the station's range.",
        "[Gg]iv(?:e|es|en|ing) ground",
    ),
    Term("asset", "A frame or a station. Your score is your assets times your points per asset."),
    Term("bid", "It sets each company's points per asset, from 3 to 7. Fewer frames and systems earn more."),
    Term(
        "doomsday",
        "The clock drops by 1 a round, and each player may drop it 1 more. At 0 the highest score wins.",
    ),
    Term("perimeter", "All the ground within a ruler of the defender's stations, during deployment."),
    Term(
        "point attacker",
        "The player with the lowest starting score. Their point frame starts in a defender's range.",
        "[Pp]oint (?:attacker|frame)",
    ),
    Term(
        "combat order",
        "A frame that is attacked before its turn rolls at once, and goes on when the attacker is done.",
        "[Cc]ombat order|draws it into combat",
    ),
    Term("initiative", "A variant: each frame rolls a d20, and the lowest takes its turn first."),
    Term(
        "jettison", "A variant: a frame may throw a system away before it rolls, as to gain the sprint die."
    ),
    Term("environmental", "A system that gives no dice, but keeps both whites on hazardous ground."),
    Term(
        "dice notation",
        "A letter for each die: W white, B blue, Y yellow, G green, and Rh, Rd or Ra red for hand-to-hand, "
        "direct or artillery range. An 8 marks a d8, and R8r is a rocket.",
        "[Dd]ice notation|WW(?:[BYGE]|G8|R8?[hdar](?:/[da])?)*",
    ),
]
