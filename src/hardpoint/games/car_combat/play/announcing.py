"""What those who roll real dice for the driving rules are told. Call each only `if dice.real`."""

from hardpoint.base.english import listed
from hardpoint.engine.dice import Dice


def first_speed(dice: Dice, names: list[str]) -> None:
    if len(names) == 2:
        faces = f"Heads: {names[0]}. Tails: {names[1]}"
    else:
        faces = listed([f"{face + 1} is {name}" for face, name in enumerate(names)])
    dice.announce(f"Who sets their speed first? {faces}.")


def keeping_control(dice: Dice, who: str, speed: int, needed: int) -> None:
    dice.announce(f"{who} turns hard at speed {abs(speed)}: {needed} or more keeps control.")


def losing_control(dice: Dice, who: str, worst_skid: int, worst_spin: int) -> None:
    """Each `worst` is the highest face that gives it, and may be off the die."""
    spans = [(1, worst_skid, "a skid"), (worst_skid + 1, worst_spin, "a spin"), (worst_spin + 1, 6, "a roll")]
    fates: list[str] = []
    for low, high, fate in spans:
        low, high = max(1, low), min(6, high)
        if low <= high:
            fates.append(f"{low} is {fate}" if low == high else f"{low} to {high} is {fate}")
    dice.announce(f"{who} loses control: {listed(fates)}.")


def spinning(dice: Dice, who: str) -> None:
    dice.announce(f"{who} spins round: 60° for each point on the die.")


def crossing_oil(dice: Dice, who: str, needed: int) -> None:
    odds = f"{needed} or more keeps control" if needed <= 6 else "at this speed no roll keeps control"
    dice.announce(f"{who} crosses an oil slick: {odds}.")


def flying_spike(dice: Dice, who: str) -> None:
    pool = [("How far, in cm", 10), ("Which way, by the clock", 12)]
    dice.announce(f"A spike flies from {who}'s dispenser: roll how far, and which way (12 is ahead).", pool)
