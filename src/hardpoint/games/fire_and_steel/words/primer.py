"""How to play."""

PRIMER = {
    "The aim": "You lead a force of counters on a hex map. Each side's panel says how it wins. To take "
    "a flag, end a turn alone in its hex.",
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
