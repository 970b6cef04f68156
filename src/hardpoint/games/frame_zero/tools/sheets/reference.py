"""The rules on one page. Its tables come from the rule code."""

from collections.abc import Iterator

from hardpoint.games.frame_zero.content.specs import Settings
from hardpoint.games.frame_zero.play import damage_table as table
from hardpoint.games.frame_zero.play.model.field import BRICKS_A_HIT, COVER_HEIGHT
from hardpoint.games.frame_zero.play.model.systems import MOST_OF_A_TYPE, MOST_SYSTEMS, WHITE_DICE
from hardpoint.games.frame_zero.play.model.terms import COMPANY_SIZES, STATIONS
from hardpoint.games.frame_zero.play.set_up.bid import BASE_POINTS
from hardpoint.plugin.printer import PrintJob
from hardpoint.scene.paper.flow import Table, prose, reference
from hardpoint.scene.paper.page import Page

SITUATIONS = {
    table.Row.MELEE: "Attacked hand-to-hand",
    table.Row.IN_THE_OPEN: "Shot in the open",
    table.Row.BEHIND_TERRAIN: "Shot behind terrain",
    table.Row.BEHIND_A_FRAME: "Shot behind a frame",
    table.Row.AT_COVER: "A piece of cover",
}
LANDINGS = {None: "–", table.Hit.COVER: "Cover", table.Hit.TARGET: "Target"}
FACES = (4, 5, 6)


def damage_table() -> Table:
    rows = [
        [name, *(LANDINGS[table.lands_on(face, row)] for face in FACES)] for row, name in SITUATIONS.items()
    ]
    return Table(["The target is", *map(str, FACES)], rows)


def _companies() -> Table:
    rows = [
        [players, stations, *("{}–{}".format(*sizes[players]) for sizes in COMPANY_SIZES.values())]
        for players, stations in STATIONS.items()
    ]
    return Table(["Players", "Stations each", *(size.capitalize() for size in COMPANY_SIZES)], rows)


RULES = prose(
    """
    # A frame's turn
    Turns are offered from the highest score down. Each frame has one in a round.
    **1. Declare** a target and a range, and any rockets.
    **2. Roll** all its dice, with red ones only for that range. Each action takes one die, of its colour or
        white.
    **3. Defend.** Fix its defense for the round.
    **4. Move and attack,** in either order. Move up to the die in units. The attack is lost if the target is
        not at the declared range.
    **5. Spot** an enemy within 8 units and out of cover. Any one attack on it may add that die.
    **Combat order.** A frame attacked before its turn declares, rolls and fixes its defense at once. The
        attacker finishes, and then the target goes on.

    # Damage
    Roll attack + spot − defense d6, and apply the lowest first:
    """,
    damage_table(),
    f"""
    **Cover** is a frame, or a structure {COVER_HEIGHT} or more bricks high, that is within 1 unit of the
        target and in the way. A hit takes {BRICKS_A_HIT} bricks of the attacker's choice. Once it is gone,
        any 5s left hit the target.
    **Each damage** costs a system of the owner's choice, then a white die. With no whites the frame is
        destroyed. At a station it may ignore one damage by stepping 1 unit, out of the station's range.

    # Stations and doomsday
    Stop within 1 unit of a station whose owner has no frame as near, and it is yours. Rescore at once.
    The clock starts at {Settings().clock}. After each round it drops by 1, and each player may drop it by 1
        more. At 0 the highest score wins.

    # Systems
    A frame has {WHITE_DICE} white dice and up to {MOST_SYSTEMS} systems, at most {MOST_OF_A_TYPE} of a type:
    | System | The first | The second
    | Defense | Blue d6 | Blue d6; unharmed when it is cover
    | Movement | Green d6; crosses cover | Green d6
    | Spotting | Yellow d6; spots into cover | Yellow d6; spots at any range
    | Hand-to-hand | 2 red d6, to 1 unit | Red d8
    | Direct | 2 red d6, over 1 and to 8 | Red d8
    | Artillery | 2 red d6, over 8 | Red d8
    **Sprinting.** With no direct or artillery weapon, a frame gains a green d8 and crosses cover.
    **Rockets.** A company has {Settings().rockets}. Each adds a red d8 at direct range, once.

    # The bid
    """,
    _companies(),
    f"""
    Score is (frames + stations) × points per asset. Those start at {BASE_POINTS}: −1 for the most frames, +1
        for the fewest, and the same for systems. The highest score defends, and the lowest is point attacker.

    # Deployment
    **1.** The defender's stations, each within 8 units of another. All within 8 of them is the perimeter.
    **2.** Two defending frames, inside it.
    **3.** The point attacker's first frame: outside it, in the open, 8 units from a defender.
    **4.** The other attackers in turn: outside it, over 8 units from every defender.
    **5.** The attackers' stations, anywhere.
    **6.** The other defenders: inside the perimeter, or in cover outside it.
    """,
)


def reference_page(job: PrintJob) -> Iterator[Page]:
    return reference(job.paper, "Mobile Frame Zero", RULES)
