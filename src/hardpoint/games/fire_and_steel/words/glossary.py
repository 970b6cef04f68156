"""The game's terms, and the codes on its counters, maps and sheets."""

from hardpoint.scene.glossary import Term

GLOSSARY = [
    Term(
        "A1, B1",
        "A unit's tag, printed in its counter's corner: A for the first side, B for the second, and its "
        "number.",
        r"[AB]\d\d?",
    ),
    Term(
        "Move Type",
        "How a unit travels, shown by the letter after its Speed: B BattleFrame, I Foot Soldier (Infantry), "
        "W Wheeled, T Tracked, H Hover or A Airfoil.",
        r"Move Types?|\d+[BIWTHA]+",
    ),
    Term("Speed", "The points that a unit may spend on each move. Most hexes cost one to enter."),
    Term(
        "To Hit", "A weapon's number. A roll under it is a Hit and comes off it, and the weapon rolls again."
    ),
    Term(
        "Hit",
        "A shot on target. To do Damage, it must still roll over the target's Silhouette and then its Armor.",
        r"Hits?",
    ),
    Term(
        "Silhouette",
        "How hard a unit is to strike: a Hit must roll over it. Cover adds to it, and each Hit wears it "
        "down by one for the rest of that combat step.",
        r"Silhouettes?|Silh\.",
    ),
    Term("Armor", "A Hit that strikes must roll over this number to do Damage."),
    Term("Damage", "Each point costs a unit one step, and turns one of its dots black."),
    Term(
        "steps",
        "A unit has one step for each dot. It weakens as it loses them, and is destroyed with the last.",
        r"steps|(?<=\d )step",
    ),
    Term("Melee", "An attack on an enemy in the same hex. It halves the target's Silhouette."),
    Term(
        "Death Web",
        "A weapon that reaches four hexes and ignores Armor. A BattleFrame gets the lost steps back a turn "
        "later.",
        r"(?:Death )?Webs?|[Ww]ebbed",
    ),
    Term("Laser", "A weapon that reaches any enemy in sight, equally well at every range."),
    Term(
        "Missile",
        "A weapon that reaches any enemy in sight, but adds one to its To Hit rolls for every four hexes.",
        r"Missiles?(?! Team)",
    ),
    Term(
        "red number",
        "A heavy weapon. For each strike, its firer takes two off the Armor or makes it worth two Damage.",
        r"[Rr]ed [Nn]umbers?|(?<=\()red(?=\))",
    ),
    Term(
        "BattleFrame", "A walking war machine. It can fire as it moves, use Kata, and still fire in combat."
    ),
    Term("Kata", "A BattleFrame's Melee attack on the move. Each costs one Speed, so it can make several."),
    Term("Powerjump", "A hop, for one Speed, to fire Death Webs or Missiles over the next hex."),
    Term(
        "Opportunity Fire",
        "Fire during movement. A BattleFrame shoots as it moves. Any other unit shoots, less well, at a "
        "moving enemy, and gives up the rest of its turn.",
        r"Opportunity [Ff]ire",
    ),
    Term("Initiative", "Won by the higher die each turn. The winner says which side moves first."),
    Term(
        "Attacker", "The side that has Initiative on turn 1, and adds one to its Initiative rolls after that."
    ),
    Term("Bookkeeping", "The end of a turn, when units may transform and Airfoils fly again."),
    Term("transform", "To flip a two-sided counter to its other ratings. It is free, and Damage stays."),
    Term(
        "Foot Soldier",
        "Infantry: slow, but not held up by forest, better hidden by cover, and able to ride a Truck.",
        r"Foot Soldiers?|Infantry",
    ),
    Term(
        "Wheeled", "Gains one Speed on roads, is slow in woods, hills and Streams, and avoids Dense Forest."
    ),
    Term("Tracked", "Pays extra for woods, hills and Streams, and enters Dense Forest only by road."),
    Term("Hover", "Flies low: every hex costs one Speed, and only another flier can attack it in Melee."),
    Term(
        "Airfoil",
        "An aircraft. It moves twice a turn, at least half its Speed each time, and cannot take a flag.",
    ),
    Term("Flight", "Moving as Hover or Airfoil. Only a unit in Flight can attack another in Melee."),
    Term("cover", "What woods and buildings add to the Silhouette of a target in them or behind them."),
    Term("Light Forest", "Gives one cover, or two to Infantry in it. Vehicles pay two Speed to enter."),
    Term(
        "Dense Forest",
        "Blocks sight and gives two cover. BattleFrames pay two Speed, and vehicles need a road.",
    ),
    Term("Town", "Blocks sight past it, and gives one cover, or two to Infantry."),
    Term("City", "Blocks sight past it, even for Airfoils, and gives two cover.", r"City(?! Guard)"),
    Term("Crestline", "A ridge along a hex side. It blocks sight, except for a unit right beside it."),
    Term("Stream", "Crossing it costs Wheeled units two more Speed and Tracked units one, except by road."),
    Term(
        "level",
        "The height of the ground, marked L1, L2 and so on. Climbing costs Speed, and higher ground blocks "
        "sight.",
        r"L\d|level \d",
    ),
    Term(
        "flag",
        "End a turn alone in its hex to take it, and it is yours until the enemy does the same.",
        r"[Ff]lags?",
    ),
    Term("d6", "An ordinary six-sided die."),
]
