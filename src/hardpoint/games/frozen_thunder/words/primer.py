"""How to play, and the lesson for each kind of decision."""

from hardpoint.scene.model import Lesson

PRIMER = [
    (
        "The battle",
        "Grav tanks the size of buildings fight over hexes a kilometre wide. You score the cost of each "
        "enemy that you cripple or destroy, half the cost of each that flees, and whatever your mission "
        "adds. The higher score wins.",
    ),
    (
        "Orders",
        "Every side writes the round's orders in secret. Click a unit and then the hex where it should "
        "end. The bar then lets you change its speed, facing, height and fire order. When all orders are "
        "sealed, the round plays out in twelve phases, with everyone moving at once.",
    ),
    (
        "Speed",
        "A unit moves as many hexes as its speed. A grav tank changes speed by at most 3 a round, and must "
        "fly one hex straight for every 3 of speed before each turn, so think a round ahead. Skimming "
        "woods, swamp or city at speed 2 or more risks a crash. Popping up clears them all, but gives up "
        "the tank's own cover.",
    ),
    (
        "Fire",
        "Each weapon fires once a round, after any phase. Units fire at will unless you tell them to ask "
        "you. Accuracy starts at 80 in 100; each hex of woods on the way takes 20, and of city 40. Point "
        "defence can stop missiles, and shields soak up damage until they burn out. Hover over a unit to "
        "see its arcs.",
    ),
    (
        "The damage template",
        "A large unit is a grid of components. A hit rolls two ten-sided dice for a lane, and comes down "
        "it from the side that faces the shooter. Beams sweep across lanes, gauss shells drill deep, and "
        "missiles burst three lanes wide. One point disables a component and three destroy it. A narrow "
        "hull is often missed, and a unit with no working control or drive is out of the fight.",
    ),
]

DEPLOY = Lesson(
    "Deploy",
    "Each click in the lit zone places your next unit. Nobody sees your choices until all are made. Units "
    "scatter as they arrive, and grav tanks can stray far to either side.",
)
ORDERS = Lesson(
    "Write orders",
    "Click a unit, then the hex where it should end the round. Yellow numbers are the speed needed, and red "
    "is what its weapons will cover. Units fire by themselves. When each has its order, seal them.",
)
DECLARE = Lesson(
    "Declare fire",
    "Hover over a lit enemy to see where its template is likely to be hit, and click to fire. Each weapon "
    "fires once a round, so holding on for a closer shot or a softer side can pay.",
)
SPARE = Lesson(
    "Other uses for a weapon",
    "Weapons can also shell a hex, set woods alight or finish off a crippled enemy. Click one in the tray, "
    "and then its target. Most of the time it is right to hold fire.",
)
INTERCEPT = Lesson(
    "Point defence",
    "Each battery in the hex can shoot at one missile or drone in this phase. All are assigned before any "
    "is rolled, so two on one missile is safer but may be wasted.",
)
FIGHT_FIRE = Lesson(
    "Fight a fire",
    "Each attempt has an even chance to put out one burning component. Any that still burns takes another "
    "point, and one that burns away can set its neighbours alight.",
)
QUESTIONS = {
    "landing": Lesson(
        "After a scatter",
        "A unit that scatters off the map, or onto ground that it cannot enter, goes to the nearest hex "
        "where it can be. When several are equally near, you choose.",
    ),
    "amending": Lesson(
        "Amend an order",
        "A tank that is slowed in mid-round keeps its path if you say nothing. Click a lit hex to end the "
        "round there instead.",
    ),
    "coasting": Lesson(
        "The last turn", "A ship with no drives coasts one hex, and may turn before or after it."
    ),
    "mines": Lesson(
        "Command mines",
        "These go off only when you say so. Letting a scout by keeps them hidden for something larger.",
    ),
    "turret": Lesson(
        "Turrets at close quarters",
        "A die has placed the enemy within the hex. The turret may now turn one face, before anyone fires.",
    ),
    "power": Lesson(
        "Half power",
        "A tank with half its drives runs one high-energy device a round. If its shields take a hit, its "
        "beams, plasma and gauss cannon stay silent until the next round.",
    ),
}
