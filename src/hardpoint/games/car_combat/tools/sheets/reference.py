"""The rules on one page. Its numbers come from the rule code."""

from collections.abc import Iterator

from hardpoint.games.car_combat.content.catalogue import stock_catalogue
from hardpoint.games.car_combat.play import collisions, control, road, shooting, speed, steering
from hardpoint.games.car_combat.play.actions import BOOTLEG, SLIDE, SWERVE
from hardpoint.games.car_combat.play.crew import JUMP_SPEED
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.model.state import MarkerKind
from hardpoint.games.car_combat.play.sight import POINT_BLANK
from hardpoint.games.car_combat.play.travel import DENTS_AT
from hardpoint.games.car_combat.play.walking import WALK_CM
from hardpoint.plugin.printer import PrintJob
from hardpoint.scene.paper.flow import Block, Heading, Paragraph, Table, reference
from hardpoint.scene.paper.page import Page

MARKERS = {
    MarkerKind.MINE: "Its damage, on the side that touches it",
    MarkerKind.SPIKES: "Flip: on heads, tires destroyed and control lost",
    MarkerKind.OIL: "Control is lost on a D6 of half the speed or less",
    MarkerKind.SMOKE: f"Blocks shots of over {POINT_BLANK:g} cm. Lasts {road.SMOKE_TURNS} turns",
}
SKID = f"{control.SKID_DEGREES:g}°, by a flip"

DRIVING: list[Block] = [
    Heading("A turn"),
    Paragraph("Each driver sets a speed, openly.", "1. Speed."),
    Paragraph(f"Pedestrians ({WALK_CM:g} cm), then vehicles from the slowest.", "2. Move."),
    Paragraph("Vehicles from the fastest, then pedestrians.", "3. Act."),
    Paragraph(
        "Run each leak, stuck gun and smoke. A burning deck draws a card, which counts only if it is Fire.",
        "4. Book-keeping.",
    ),
    Heading("Driving (house rules)"),
    Paragraph(
        f"Speed rises by up to the acceleration (nitro adds {speed.NITRO}), or falls by up to "
        f"{speed.BRAKING}, to {speed.REVERSE} in reverse. Without power or a driver it falls by "
        f"{speed.COASTING}, or by {speed.GRINDING} with a seized engine or no linkage."
    ),
    Paragraph(
        f"Move {steering.CM_PER_SPEED:g} cm for each point of speed. Turn up to the maneuverability, and at "
        f"most {steering.DEGREES_PER_SPEED}° a point. All but the arc need speed {steering.SPECIALS_FROM}:"
    ),
    Table(
        ["Move", "Goes", "Strain"],
        [
            ["Arc", "The full distance", f"1 / {control.DEGREES_PER_STRESS}°"],
            ["Swerve", f"Straight on, and {steering.SWERVE_CM:g} cm aside", control.STRAIN[SWERVE]],
            ["Slide", "Half way, to 90° at half speed", control.STRAIN[SLIDE]],
            ["Bootleg", "Half way, to 180° at a stop", control.STRAIN[BOOTLEG]],
        ],
    ),
    Paragraph(
        "Unless you went straight: if speed + strain is over the grip, a D6 must beat the excess, or control "
        "is lost. A 6 always holds."
    ),
    Paragraph("Slide on 1 cm for each point of speed, and roll D6 + speed:", "Losing control."),
    Table(
        ["Total", "It", "Turns", "Speed"],
        [
            [f"To {control.WORST_SKID}", "Skids", SKID, f"−{control.SKID_SLOWS}"],
            [f"{control.WORST_SKID + 1}–{control.WORST_SPIN}", "Spins", "D6 × 60°", "Half"],
            [f"{control.WORST_SPIN + 1}+", "Rolls: 1 damage left, right and center", "D6 × 60°", "0"],
        ],
    ),
    Paragraph(
        f"Each facing that touches takes 1 damage for every full {collisions.SPEED_PER_DAMAGE} of closing "
        "speed, and the heavier vehicle 1 less. Whoever drove into the other loses that speed. From "
        f"{collisions.SHOVED_AT}, the one struck loses control. A pedestrian takes 1 for every "
        f"{collisions.SPEED_PER_DAMAGE} of speed, and from {DENTS_AT} the vehicle takes 1.",
        "Collisions.",
    ),
    Table(
        ["Marker", "Radius", "Effect"],
        [[kind.capitalize(), f"{road.RADIUS[kind]:g} cm", effect] for kind, effect in MARKERS.items()],
    ),
    Heading("Acting (house rules)"),
    Paragraph(
        "Each person has one action: fire, drop a load, make a quick repair, refuel from the one spare can, "
        f"take a dead driver's wheel, or get out (to speed {JUMP_SPEED}). Each weapon works once a turn, and "
        "only a driver or gunner fires a gun."
    ),
    Paragraph(
        "A shot hits if it is in range, centre to centre, in its side's 90° arc, and clear. A vehicle at "
        f"speed {shooting.BLUR} or more takes 1 less (at least 1), and at {shooting.SITTING_DUCK} or less, 1 "
        "more. A flame hit also adds a Fire card. A targeting computer lets one shot draw an extra card and "
        "put one back."
    ),
]
DAMAGE: list[Block] = [
    Heading("The damage decks"),
    Paragraph(
        "Draw a card for each point of damage from the side that is hit, or from the center once that side "
        "is empty. Draw them all, and then resolve them. Reactive armor cancels the whole hit."
    ),
    Paragraph(
        "A card stays out unless it says to put it back. Cards go back, and spares join a deck, after the "
        "whole hit: then shuffle."
    ),
    Paragraph("is a coin toss. Heads means that the thing happens.", "A flip"),
    Paragraph("means that you draw again for each armor card, and put it back.", "Past all armor"),
    Paragraph("means that a Fire card joins that deck, which holds 12 at most.", "A fire starts"),
    Paragraph(
        "when nobody aboard is alive, when it has stopped and can neither drive nor fire a mounted gun, or "
        "when a draw finds its center deck empty. Its wreck rolls on, and still leaks and smokes.",
        "A vehicle is out",
    ),
]


def _weapons() -> Table:
    guns = [part for part in stock_catalogue().parts.values() if part.card in cards.GUNS]
    rows = [[gun.name, gun.damage, f"{gun.range} cm", gun.ammo] for gun in guns]
    sidearm = ["Sidearm, any way", shooting.SIDEARM.damage, f"{shooting.SIDEARM.reach} cm", "–"]
    return Table(["Gun", "Damage", "Range", "Rounds"], [*rows, sidearm])


def reference_page(job: PrintJob) -> Iterator[Page]:
    return reference(job.paper, "Car combat", [*DRIVING, _weapons(), *DAMAGE])
