"""A frame's systems and dice in words."""

from collections import Counter

from hardpoint.base.english import count, listed
from hardpoint.games.frame_zero.play.model.systems import (
    BANDS,
    EDGE_FOR,
    USE_OF,
    WHITE_DICE,
    Colour,
    Design,
    Loadout,
    pool,
    red_dice,
)


def systems_note(loadout: Loadout) -> str:
    systems = [f"{many} {name}" if many > 1 else name for name, many in Counter(loadout.names()).items()]
    return listed(systems).capitalize() or "No systems"


def loadout_note(loadout: Loadout, whites: int) -> str:
    return f"{systems_note(loadout)}. {dice_note(loadout, whites)}"


def counted(dice: list[tuple[Colour, int]]) -> str:
    """As in "2 red, 1 red d8"."""
    return ", ".join(f"{n} {colour}{' d8' * (sides == 8)}" for (colour, sides), n in Counter(dice).items())


def dice_note(loadout: Loadout, whites: int) -> str:
    reds = [f"{counted(dice)} at {band} range" for band in BANDS if (dice := red_dice(loadout, band))]
    return f"Dice: {'; '.join([counted(pool(loadout, whites)), *reds])}."


def edge_note(colour: Colour) -> str:
    return f"+1 to each {colour} die, up to its highest face."


def crew_notes(design: Design) -> list[str]:
    """Nothing, outside a campaign."""
    if (crew := design.crew) is None:
        return []
    lost = Counter(design.loadout.names()) - Counter(crew.loadout.names())
    short = [count(many, f"{name} system") for name, many in lost.items()]
    short += ["1 white die"] * (crew.whites < WHITE_DICE)
    short += [count(design.rockets - crew.rockets, "rocket")] * (crew.rockets < design.rockets)
    notes = [f"{crew.model}, piloted by {crew.pilot}." if crew.pilot else f"{crew.model}."]
    notes += [f"It came into the battle short of {listed(short)}."] * bool(short)
    return notes + [f"{EDGE_FOR[colour]}: {edge_note(colour)}" for colour in crew.edges]


def colour_note(colour: Colour) -> str:
    if colour in USE_OF:
        return f"A {colour} die can go only on {USE_OF[colour]}."
    return "A white die can go on any one action."
