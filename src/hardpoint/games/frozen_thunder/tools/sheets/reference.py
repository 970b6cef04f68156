"""The rules on one page, and the map's legend. Their tables come from the rule code where it has one."""

from collections.abc import Iterator
from itertools import groupby

from hardpoint.games.frozen_thunder.play.combat.gunnery import COOL_DOWN
from hardpoint.games.frozen_thunder.play.damage import criticals
from hardpoint.games.frozen_thunder.play.damage.resolution import TURRET_ROLL
from hardpoint.games.frozen_thunder.play.damage.shields import FLICKER_EACH, FLICKER_MOST
from hardpoint.games.frozen_thunder.play.model.parts import SpecialEffect
from hardpoint.games.frozen_thunder.play.model.template import side_share
from hardpoint.games.frozen_thunder.play.movement import ground, move_types
from hardpoint.games.frozen_thunder.play.movement.danger_tables import MISHAP, effect_of
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES, SLOW, steps_in, turn_mode
from hardpoint.games.frozen_thunder.play.movement.ramming import RAMMING
from hardpoint.games.frozen_thunder.play.movement.terrain import (
    CITY,
    HEAVY_WOODS,
    LIGHT_WOODS,
    SWAMP,
    TERRAIN,
    Terrain,
)
from hardpoint.plugin.printer import PrintJob
from hardpoint.scene.paper.flow import Block, Heading, Paragraph, Table, reference
from hardpoint.scene.paper.hex_pages import SLOPE
from hardpoint.scene.paper.page import Page


def _cover(terrain: Terrain) -> str:
    return f"Accuracy −{TERRAIN[terrain].cover}."


DANGER = "Danger from speed 2."
LEGEND = {
    "clear": "No effect.",
    "light-woods": f"{_cover(LIGHT_WOODS)} {DANGER}",
    "heavy-woods": f"{_cover(HEAVY_WOODS)} No tracks or wheels. Grav tanks must pop up.",
    "swamp": f"{_cover(SWAMP)} {DANGER}",
    "marsh": DANGER,
    "city": f"{_cover(CITY)} {DANGER}",
    "water": "Closed to ground units but marines.",
    "snow": "Ground units keep to speed 1.",
    "ice": "Ground units keep to speed 1.",
    "sand": "Wheels keep to speed 1.",
    "crater": "Left by a nuclear burst.",
    "road": "Following it cancels the terrain.",
    "rail": "Following it cancels the terrain.",
    "double-rail": "Trains can pass each other.",
    "river": "Ground vehicles need a bridge.",
    SLOPE: f"Ticks point downhill, and L is the level. {ground.CLIFF} levels, with close ticks, is a cliff.",
}
CRITICALS = {  # in the order of criticals.TABLES
    "disabling": ["Next round, no helm", "No power", "No shields", "No helm or power, or auxiliary control"],
    "thermal": ["A component disabled", "2, burning", "2+1, burning", "2+1+1, burning"],
    "meson": ["2 on any cell", "2 on a crewed one", "One destroyed, +1", "One destroyed, +1 on four"],
    "gravitic": ["2 on a drive", "2 on an outer cell", "2 on an inner one", "2+1+1+1"],
}
RAMMERS = {
    "Grav tank": move_types.GRAV,
    "Tracked": move_types.TRACKED,
    "Wheeled": move_types.WHEELED,
    "Ship": move_types.SHIP,
    "Aircraft": move_types.AIRCRAFT,
}


def phased_movement() -> Table:
    phases = range(1, PHASES + 1)
    rows = [
        [speed, *("■" if steps_in(speed, phase) else "" for phase in phases), turn_mode(speed)]
        for speed in phases
    ]
    return Table(
        ["Speed", *map(str, phases), "Turn mode"], rows, shares=(1.9, *[1] * PHASES, 1.9), ruled=True
    )


def _mishaps() -> str:
    runs = [(effect, list(totals)) for effect, totals in groupby(range(1, 11), effect_of)]
    return ", ".join(f"{totals[0]}–{totals[-1]} {effect}" for effect, totals in runs)


def _criticals() -> Iterator[Paragraph]:
    for kind, results in CRITICALS.items():
        tops = [row.up_to for row in criticals.TABLES[SpecialEffect(kind)]]
        rows = zip([0, *tops], tops, results, strict=False)
        yield Paragraph(
            " ".join(f"[{below + 1}–{top}] {result}." for below, top, result in rows), f"{kind.capitalize()}."
        )


def _moving() -> list[Block]:
    rams = [[name, *RAMMING[move_type][1:], RAMMING[move_type].damage] for name, move_type in RAMMERS.items()]
    return [
        Heading("A round"),
        Paragraph(
            f"Reinforcements arrive, and all write orders in secret. Then come {PHASES} phases: move, "
            "declare all fire, allocate point defence, and resolve. Fight fires, and check for victory."
        ),
        Heading("Moving"),
        phased_movement(),
        Paragraph(f"Turn one face at a time. Up to speed {SLOW}, turn only on phases 4, 8 and 12."),
        Paragraph(
            "change speed by up to 3 a round, and fly their turn mode in hexes before each turn or slip. "
            "They pop up to clear heavy woods and cliffs, and lose their own cover.",
            "Grav tanks",
        ),
        Paragraph(
            "keep out of water and heavy woods, and off cliffs. At full speed tracks turn once, and "
            "wheels twice.",
            "Ground vehicles",
        ),
        Paragraph(
            f"Entering woods, swamp, marsh or city at speed 2 or more is a mishap on a d10 of 1–{MISHAP}. A "
            f"grav tank takes its speed as a drill. Others roll d10 (infantry −2, tracks −1): {_mishaps()}.",
            "Danger.",
        ),
        Paragraph("In the same hex, the highest d10 that hits a target that is:", "Ramming."),
        Table(["Rammer", "Faster", "Equal", "Slower", "Still", "Damage"], rams),
        Heading("Special effects"),
        Paragraph(
            f"The chance is {criticals.PER_POINT}% for each point of the weapon's strength. Then roll "
            "a d100. Cells are picked at random, and 2+1 is two points on one, and one on a neighbour:"
        ),
        *_criticals(),
    ]


def _firing() -> list[Block]:
    blasts = ", ".join(
        f"{n} is {side_share(n)}-{n - 2 * side_share(n)}-{side_share(n)}" for n in (2, 3, 6, 8)
    )
    return [
        Heading("Firing"),
        Paragraph(
            f"Each weapon fires once a round, and needs {COOL_DOWN} phases to cool. A d100 at or under the "
            "accuracy is on target. 01–10 is a direct hit, which cannot fall in an empty lane."
        ),
        Table(
            ["Accuracy", "%"],
            [
                ["Direct fire; indirect fire (both 40 at night)", "80; 40"],
                ["Each woods or swamp hex between, or the target's", f"−{TERRAIN[LIGHT_WOODS].cover}"],
                ["Each city hex between, or the target's", f"−{TERRAIN[CITY].cover}"],
                ["Each hex of smoke or fog (indirect: the target's)", "−10"],
                ["Target at speed 0, but not infantry", "+20"],
                ["Same hex, for weapons of range 1 to 8", "+20"],
                ["Each fire control computer, up to two", "+10"],
                ["Target painted", "+10"],
                ["Target dug in", "−20"],
                ["Ghost field; thrusters", "−30; −10"],
                ["A missile, against ECM at speed 3+; if jammed", "−20; −40"],
            ],
        ),
        Paragraph(
            "Each battery fires at one missile a phase, and stops it on a d10 of 5 or less (smart 3, "
            "lance 4, anti-ship and nuclear 6).",
            "Point defence.",
        ),
        Heading("Damage"),
        Paragraph(
            f"Flicker shields stop it all ({FLICKER_EACH}% each, to {FLICKER_MOST}%). Then deflectors on "
            "that face, and then shields, absorb points until they burn out.",
            "1. Shields.",
        ),
        Paragraph(
            "Roll 2d10 on the struck face's scale. Where hull and turret share the lane, a d10 of "
            f"1–{TURRET_ROLL} is the turret. An empty lane is a miss.",
            "2. Lane.",
        ),
        Table(
            ["3. Profile", "Its points go"],
            [
                ["Drill", "Down the lane, on to the next cell as each is destroyed"],
                ["Explode", f"Down three lanes: {blasts}"],
                ["Sweep", "One to each lane in turn, from the one rolled"],
                ["Scatter", "One at a time, each to a lane of its own roll"],
                ["Envelop", "One to each cell round the edge, both ways"],
            ],
        ),
        Paragraph(
            "One point disables a component, two damage it and three destroy it. With half its drives gone, "
            "top speed is halved. With no working control or drive, a unit is crippled.",
            "4. Effect.",
        ),
        Heading("Winning"),
        Paragraph("Score the cost of each enemy knocked out, half that of each that fled, and your mission."),
    ]


def reference_page(job: PrintJob) -> Iterator[Page]:
    return reference(job.paper, "Frozen Thunder", [*_moving(), *_firing()])
