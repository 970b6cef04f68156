"""How to play, and a lesson for each kind of decision."""

from hardpoint.games.fire_and_steel.play import citations as cite

PRIMER = {
    "The aim": "You lead a force of counters on a hex map. Each side's panel says how it wins, and flags "
    "mark the objectives.",
    "The turn": "The side that wins Initiative says who moves first. Each side moves all its units, then "
    "both fire, a kind of weapon at a time. Last, units may transform and Airfoils fly again.",
    "Reading a counter": "Along the top are its weapons' To Hit numbers: Melee, Death Web, Laser and "
    "Missile. Below the picture are Speed with its Move Type, Silhouette and Armor. The dots are its steps, "
    "and turn black as it takes Damage. Its ratings fall with each step lost.",
    "Moving": "Choose a counter to see what each hex costs; shaded hexes are out of its sight. Then choose "
    "a hex. It may go on with any Speed left, until you act with another unit. Shift-click to set the "
    "route.",
    "Firing": "A roll under the To Hit number is a Hit. It comes off the number, and the weapon rolls again "
    "until it misses. Each Hit must then roll over the target's Silhouette, and over its Armor, to do one "
    "Damage. Silhouette wears down with each Hit of a step, so fire together at one target.",
    "BattleFrames": "A BattleFrame fires each ranged weapon once as it moves, and again in the Combat "
    "Phase. It can spend Speed on Kata, which is a Melee attack for every point, or on a Powerjump to fire "
    "over the next hex.",
    "Opportunity Fire": "Any other unit that has not moved may fire at an enemy as it passes, but shoots "
    "worse and gives up the rest of its turn. In the Menu, set this to ask, always or never.",
}

LESSONS = {
    cite.INITIATIVE: "Moving second lets you see where the enemy stands before you commit. Moving first gets "
    "you away, or onto an objective, before its BattleFrames can close.",
    cite.MOVE_TYPE: "This unit can travel in more than one way. The choice sets its terrain costs for the "
    "turn, and whether it counts as flying. One that transforms and picks Airfoil flies at once.",
    cite.MOVEMENT: "Choose a counter, then a lit hex; the number is its cost in Speed. A BattleFrame can "
    "also fire each ranged weapon once, at any point of its move: choose it, then an enemy. "
    "Acting with another unit ends this one's move.",
    cite.AIRFOIL: "Airfoils cannot stop. Each flies a second time now, and must again end at least half its "
    "Speed from where it starts. Nobody fires during this move.",
    cite.OPPORTUNITY: "A unit that has not moved can fire at this enemy now, rolling two dice and keeping "
    "the worse. It then cannot move or fire again this turn, so this is best when the target is about to "
    "hide. It fires every weapon, unless you choose the enemy and pick them one by one.",
    cite.FIRE: "Both sides name every target for this kind of weapon before any dice are rolled. Hits on one "
    "unit wear its Silhouette down, so several shots at one target do more than they would apart.",
    cite.RED: "Two Damage is better against thin Armor. Taking two off the Armor is better against thick "
    "Armor, or when one Damage is all that is needed.",
    cite.TRANSFORM: "A two-sided counter can flip now, for free, and keeps its Damage. "
    "One that becomes an Airfoil flies at once.",
}
