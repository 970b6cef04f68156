"""The rules on one page, and the map's legend. Their tables come from the rule code."""

from collections.abc import Iterator

from hardpoint.games.fire_and_steel.art.counter import ARMOR_SIGN, SILHOUETTE_SIGN, WEAPON_SIGNS
from hardpoint.games.fire_and_steel.play.gunnery import MISSILE_BAND, RED_BONUS, WEB_RANGE
from hardpoint.games.fire_and_steel.play.model import terrain
from hardpoint.games.fire_and_steel.play.model.counters import (
    BATTLEFRAME,
    FOOT,
    TRACKED,
    WEAPON_NAMES,
    WHEELED,
)
from hardpoint.games.fire_and_steel.play.move_costs import BARRED, climb_cost, entry_cost, stream_cost
from hardpoint.games.fire_and_steel.tools.sheets.counters import sign
from hardpoint.plugin.printer import PrintJob
from hardpoint.scene.paper.flow import Strip, Table, prose, reference
from hardpoint.scene.paper.hex_pages import SLOPE
from hardpoint.scene.paper.page import Box, Page

GROUND = (BATTLEFRAME, FOOT, WHEELED, TRACKED)


def _entry(name: str) -> list[str]:
    return ["no" if (cost := entry_cost(kind, name)) == BARRED else str(cost) for kind in GROUND]


def _cover(row: terrain.Terrain) -> tuple[int, int, int | None]:
    """For a target in this terrain, for Infantry in it, and for one hex of it on the way."""
    return row.cover, terrain.INFANTRY_COVER if row.cover else 0, None if row.blocks else row.cover


def _plus(amount: int | None) -> str:
    return "blocks" if amount is None else f"+{amount}" if amount else "–"


def legend() -> dict[str, str]:
    entries = {}
    for name, row in terrain.TERRAIN.items():
        costs = ", ".join(f"{kind} {cost}" for kind, cost in zip(GROUND, _entry(name), strict=True))
        effects = f" Cover +{row.cover}." * bool(row.cover) + " Blocks sight." * row.blocks
        entries[name] = f"Speed: {costs}.{effects}"
    return {
        **entries,
        **dict.fromkeys(terrain.ROADS, "1 Speed for each hex along it."),
        terrain.STREAM: f"To cross: W +{stream_cost(WHEELED)}, T +{stream_cost(TRACKED)}.",
        terrain.CRESTLINE: "Blocks sight, but not to or from a hex beside it.",
        SLOPE: f"Ticks point downhill, and L is the level. Each climbed: +{climb_cost(BATTLEFRAME, 1)}, "
        f"W +{climb_cost(WHEELED, 1)}.",
    }


class Signs:
    """What the signs on a counter stand for."""

    def strips(self, width: float, size: float) -> Iterator[Strip]:
        named = [(WEAPON_SIGNS[weapon], name) for weapon, name in WEAPON_NAMES.items()]
        named += [(SILHOUETTE_SIGN, "Silhouette"), (ARMOR_SIGN, "Armor")]

        def draw(page: Page, box: Box) -> None:
            cells = [cell for row in box.rows(2) for cell in row.columns(3)]
            for (strokes, name), cell in zip(named, cells, strict=True):
                sign(page, strokes, cell.part(0, 4))
                page.fit(name, cell.after(5), size)

        yield Strip(11, draw, 1)


def _moving() -> Table:
    rows = [[row.name, *_entry(name), "1"] for name, row in terrain.TERRAIN.items()]
    rows.append(["Each level climbed", *(_plus(climb_cost(kind, 1)) for kind in GROUND), "–"])
    rows.append(["Crossing a Stream", *(_plus(stream_cost(kind)) for kind in GROUND), "–"])
    rows.append(["Along any road", *["1"] * 5])
    return Table(["Speed to enter", *GROUND, "H, A"], rows)


def reference_page(job: PrintJob) -> Iterator[Page]:
    covers = [[row.name, *map(_plus, _cover(row))] for row in terrain.TERRAIN.values()]
    blocks = prose(
        """
        # A turn
        **1. Initiative.** The higher d6 chooses who moves first. An Attacker adds 1.
        **2. Movement.** One side moves any of its units, then the other.
        **3. Combat.** Resolve Hits from movement. Then fire Melee, Death Webs, Lasers and Missiles, in that
            order. Within a step, both sides fire at once.
        **4. Bookkeeping.** Units may transform, and Airfoils move again.

        # Moving
        """,
        _moving(),
        """
        B BattleFrame, I Infantry, W Wheeled, T Tracked, H Hover, A Airfoil.
        Wheeled has +1 Speed for a move wholly on roads. Infantry can always move one hex, and can ride in a
            Truck. An Airfoil must end each move at least half its Speed away.

        # Firing during movement
        **A BattleFrame** may fire each ranged weapon once during its own move, and again in Combat.
        **Kata** gives it a fresh Melee attack in its hex for each point of Speed.
        **Any other unit** that has not moved may fire any of its weapons as an enemy enters a hex. It rolls
            two dice To Hit and keeps the higher, and does no more that turn.
        **Powerjump.** For 1 Speed, a BattleFrame or Hover unit fires Death Webs and Missiles over the next
            hex.

        # A counter
        To Hit numbers are at the top. Speed and Move Types, Silhouette and Armor are at the bottom:
        """,
        Signs(),
        f"""
        # Firing
        **1. To Hit.** A d6 under the number is a Hit. Take the roll off the number, and roll on until a miss.
        **2. Silhouette.** A Hit strikes on a d6 over Silhouette plus cover. That falls by 1 after each Hit of
            the step: to half the printed value for a BattleFrame, and to 0 for others.
        **3. Armor.** A strike does 1 Damage on a d6 over the Armor. Each Damage costs a step.
        | Weapon | Range | Effect
        | Melee | 0 | Halves the Silhouette. Only Flight reaches Flight
        | Death Web | {WEB_RANGE} | Ignores Armor. A BattleFrame has the steps back after this step of the
            next turn
        | Laser | any | –
        | Missile | any | +1 on each To Hit roll for every full {MISSILE_BAND} hexes
        **A red number.** For each strike, take {RED_BONUS} off the Armor, or make it {RED_BONUS} Damage.

        # Sight and cover
        """,
        Table(["Terrain", "Target in it", "Infantry in it", "Between"], covers),
        "Crestlines, and ground higher than both units, also block. To or from an Airfoil there is no "
        "cover, and only City and Crestline block.",
        """
        # How to win
        The book leaves this to the scenario, so these are house rules.
        **Destroy every enemy,** or meet the scenario's terms at the end of a turn: a score, every flag, a
            convoy through, or an objective of its own.
        **Points.** An enemy destroyed scores its cost, and so does a convoy unit that ends a turn on its
            exit. Each flag held scores what the scenario says, every turn.
        **A flag** is yours once you end a turn alone on it, with a unit that can act and is no Airfoil.
        **After the last turn,** a side that had only to hold out wins. Otherwise points decide.
        """,
    )
    return reference(job.paper, "Fire and Steel", blocks)
