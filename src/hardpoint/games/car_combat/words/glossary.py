"""The game's terms, each in a sentence or two."""

from hardpoint.scene.glossary import Term

DRIVING = [
    Term("acceleration", "How much a vehicle's speed can rise in one turn.", "[Aa]cceleration|Accel"),
    Term("maneuverability", "The most that a vehicle can turn in one move, in degrees."),
    Term("grip", "A turn is safe while speed plus strain is no more than this. Beyond it, a die decides."),
    Term("strain", "How hard a move is on the grip: 1 for each 15° of turn, or more for a special maneuver."),
    Term("R1", "A speed in reverse: R2 backs up 4 cm.", "R[123]"),
    Term("special maneuver", "A swerve, a slide or a bootleg. From speed 4, one can replace the usual arc."),
    Term("swerve", "A move straight on that ends 6 cm to one side. Its strain is 2."),
    Term(
        "slide", "A move of half the distance that ends side-on, at half the speed. Its strain is 4.", "Slide"
    ),
    Term("bootleg", "A move of half the distance that ends stopped and facing back. Its strain is 6."),
    Term(
        "losing control",
        "The vehicle slides on and then skids, spins or rolls over. The faster it goes, the worse it is.",
        "[Ll]os(?:e|es|ing) control|[Cc]ontrol (?:is )?lost",
    ),
    Term("skid", "The mildest loss of control: the vehicle slews 30° and loses 2 speed."),
    Term("closing speed", "How fast two things meet. A collision does 1 damage for every 3 of it."),
    Term("nitro", "A charge of it adds up to 3 to the speed for a turn, even past the top speed."),
    Term("hauler", "The convoy's first vehicle. Its side wins when it crosses the line in the east."),
    Term("pedestrian", "Someone on foot, who walks up to 8 cm a turn and carries a sidearm."),
]
DAMAGE = [
    Term(
        "damage deck",
        "A vehicle is five decks of cards: front, left, right, rear and center. Each point of damage draws "
        "one from the side that is hit.",
    ),
    Term(
        "center deck",
        "It holds the crew, and is reached by a Blow-through or through an empty side. A draw that finds it "
        "empty wrecks the vehicle.",
        "[Cc]enter (?:deck|card|draw)s?",
    ),
    Term(
        "damage chain",
        "One drawn card calls for more draws, which may call for more. A Blow-through, a fire, or fuel or "
        "ammunition going up can start one.",
        "[Dd]amage chains?|set off by",
    ),
    Term("Blow-through", "The shot goes on: draw a center card. On a roll of 6, draw from this side too."),
    Term("Nothing happens", "A blank card. It does no harm, but it leaves the deck thinner."),
    Term("armor plate", "It stops one point of damage, and is then gone."),
    Term(
        "reactive armor", "When drawn it cancels the whole hit, and is then gone.", "[Rr]eactive(?: armor)?"
    ),
    Term("past all armor", "Any armor card that is drawn goes back, and another is drawn instead."),
    Term("stays out", "The card has left its deck for good. One that goes back can be drawn again."),
    Term(
        "Fire card", "When drawn it draws another card and adds another Fire. Book-keeping may draw it too."
    ),
    Term("flame hit", "A flame thrower's damage, and then a Fire card joins that deck."),
    Term("inferno", "A burst of burning fuel: a flame hit on the vehicle, and on everyone within 10 cm."),
    Term(
        "condition", "The share of its starting cards that a car has left. At the turn limit, the best wins."
    ),
    Term("gutted", "Wrecked, because a draw found the center deck empty."),
    Term("flip", "A coin toss. Heads means that the thing in question happens, and tails that it does not."),
    Term("D6", "A die with that many sides: a D6 has six, and a D10 has ten.", "D(?:6|10|12)"),
    Term("book-keeping", "The end of each turn, when leaks, stuck guns, smoke and fires run their course."),
]
GEAR = [
    Term(
        "targeting computer",
        "One shot a turn draws an extra card, and you put one back. Armor must stay.",
        "[Tt]argeting computer|the computer",
    ),
    Term("sidearm", "Everyone's pistol: 1 damage, up to 12 cm away in any direction."),
    Term("turret", "Its guns fire in any direction. Other guns cover only the 90° on their own side."),
    Term("dispenser", "It drops mines, spikes, oil or smoke beside the vehicle, for one person's action."),
    Term("gunner", "A second person who can fire a mounted gun, so that two can fire in a turn."),
    Term("passenger", "Someone who can repair, drop a load or fire a sidearm, but not a mounted gun."),
    Term("radio", "With one in each vehicle, you can fire through smoke at what a friend sees."),
    Term("fire extinguisher", "It takes one Fire card out of the decks in each book-keeping."),
    Term("chassis", "The bare vehicle. It sets the handling, the load that it carries and its first cards."),
    Term("load", "How much of the chassis's capacity the parts take up.", r"Load|\d+ load"),
    Term("weight", "In a collision, the heavier vehicle takes 1 less damage.", "Weight"),
]
FAULTS = [
    Term(
        "quick repair", "One person's action, which clears a jam or the like.", "[Qq]uick repairs?|repairable"
    ),
    Term(
        "jammed",
        "It cannot be used until a quick repair. Nor can one that is unlit or locked out.",
        "[Jj]ammed|[Uu]nlit|[Ll]ocked out",
    ),
    Term("stuck on", "It fires or runs by itself each turn, and the crew cannot aim it."),
    Term("misfed", "The cannon spends the next turn reloading, and cannot fire.", "[Mm]isfed|[Rr]eloading"),
    Term(
        "damaged mount",
        "Each shot needs a flip: heads hits, and tails misses.",
        "[Dd]amaged mount|[Ss]tuck elevation",
    ),
    Term("damaged breech", "At each shot the gun blows up if a D6 shows 1.", "(?:[Dd]amaged|cracked) breech"),
    Term("static", "A broken radio blocks its own side's radios, or everyone's, until a quick repair."),
    Term(
        "filling the cabin", "Smoke blinds the driver, who loses control at each move until a quick repair."
    ),
    Term("steering locked", "Every move must go the way of the last: left, right or straight."),
    Term("steering wanders", "Each turn a die picks whether the vehicle goes left, right or straight."),
    Term("undrivable", "The steering has snapped. The vehicle loses 3 speed a turn, and cannot be steered."),
    Term("fragile engine", "A speed over 8 destroys it."),
    Term("engine seized", "The engine is gone for good, and the vehicle loses 3 speed a turn."),
    Term("converter shot off", "Without its catalytic converter, the vehicle's acceleration is 1 higher."),
    Term("radiator leak", "Each book-keeping draws a front card. If it is the Radiator, the engine seizes."),
    Term("tires destroyed", "A hard turn or a special maneuver needs a flip: on tails, control is lost."),
]
GLOSSARY = [*DRIVING, *DAMAGE, *GEAR, *FAULTS]
