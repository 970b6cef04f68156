"""The numbers in the rulebook's appendices, kept apart from the data files that they check."""

# Control, Silhouette, Integrity, Generation, Hardpoints, Cost
FRAMES = """
BattleSuit Solid NT    3  -2   1   3   3   2
BattleSuit Solid       3  -2   1   5   6   3
BattleSuit Normal NT   3  -4   0   2   3   1
BattleSuit Normal      3  -4   0   4   6   2
BattleSuit Impulse     4  -5   0   8   7   8
BattleSuit Organic     3  -5   0   6   4   4
Small Sprite NT        4  -4   0   2   4   3
Small Sprite           4  -4   0   4   8   6
Small Solid NT         4   0   2   2   4   3
Small Solid            4   0   2   4   8   6
Small Normal NT        4  -2   1   1   4   2
Small Normal           4  -2   1   3   8   4
Small Impulse          5  -3   1   7   9  16
Small Organic          4  -3   1   5   5   8
Medium Sprite NT       5  -2   1   1   5   6
Medium Sprite          5  -2   1   3  10  12
Medium Solid NT        5  +2   3   1   5   6
Medium Solid           5  +2   3   3  10  12
Medium Normal NT       5   0   2   0   5   4
Medium Normal          5   0   2   2  10   8
Medium Impulse         6  -1   2   6  11  32
Medium Organic         5  -1   2   4   6  16
Large Sprite NT        6   0   2   2   6  12
Large Sprite           6   0   2   4  12  24
Large Solid NT         6  +4   4   2   6  12
Large Solid            6  +4   4   4  12  24
Large Normal NT        6  +2   3   1   6   8
Large Normal           6  +2   3   3  12  16
Large Impulse          7  +1   3   7  13  64
Large Organic          6  +1   3   5   7  32
Titan Sprite NT        7  +2   3   3   7  24
Titan Sprite           7  +2   3   5  14  48
Titan Solid NT         7  +6   5   3   7  24
Titan Solid            7  +6   5   5  14  48
Titan Normal NT        7  +4   4   2   7  16
Titan Normal           7  +4   4   4  14  32
Titan Impulse          8  +3   4   8  15 128
Titan Organic          7  +3   4   6   8  64
"""

# Ranges, Accuracy, Effect, Generation, Mass, Cost
WEAPONS = """
AutoCannon L    0123  5  1x3  0  0    3
AutoCannon M    0123  5  1x6  0  1    6
AutoCannon H    0123  5  1x9  0  2    9
Cannon L       01234  5    1  0  0    1
Cannon M       01234  5    2  0  1    2
Cannon H       01234  5    3  0  2    4
Cannon VH      01234  5    4  1  3    8
Death Web L      012  9   1W  0  0  1.5
Death Web M      012  9   2W  0  1    3
Death Web H      012  9   3W  0  2    6
Laser L       012345  9   1L  2  0    4
Laser M       012345  9   2L  3  1    8
Laser H       012345  9   3L  4  2   16
Laser Array L 012345  9  1X3  3  1    8
Laser Array M 012345  9  2X3  4  2   16
Laser Array H 012345  9  3X3  5  3   32
Manipulators      01  9  Int  1  0    4
Melee Wpn L       01  9    1  0  0  0.5
Melee Wpn M       01  9    2  0  1    1
Melee Wpn H       01  9    3  0  2    2
Missile L       2345  9    1  0  1    2
Missile M       2345  9    2  0  2    4
Missile H       2345  9    3  0  3    8
Mssl Mtrss L     234  8  2X3  1  2    8
Mssl Mtrss M     234  8  2X6  1  3   16
Mssl Mtrss H     234  8  2X9  1  4   32
"""

# Generation, Mass, Cost
OTHER_SYSTEMS = """
Armor, Bi-Phase     0    0    8
Armor, Poly         1    0   16
Armor, Reactive     0    1   10
Armor, Meta         2    0   32
Armor, Prsmtc       2    0   32
Sepia               1    1    4
Shield Buckler      1    1    2
Shield L            1    0  0.5
Shield M            1    1    1
Shield Kite         1    2    2
Agility             1    0 0.5F
Flight              1    0 0.5F
Reinforced Frame    1    0 0.5F
"""

PRICES = {
    "phoenix": 54, "phantom": 20, "tiger": 36, "dragoon": 22, "warthog": 63, "gladiator": 8,
    "barbarian": 19, "mongul": 38, "excalibur": 62, "gorsky": 73, "supergorsky": 140, "bricklayer": 24,
    "beauregard": 36, "butterfly": 92, "tanto": 31, "raiden": 66, "ronin": 66, "kamakazi": 134,
}  # fmt: skip


def rows(table, columns):
    return [line.rsplit(maxsplit=columns) for line in table.strip().splitlines()]
