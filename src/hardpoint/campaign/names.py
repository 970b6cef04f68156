"""Names for what a campaign's file leaves unnamed."""

from collections.abc import Iterable, Sequence
from itertools import count

from hardpoint.base.models import folded
from hardpoint.engine.dice import Dice


def _listed(names: str) -> list[str]:
    return [name.strip() for name in names.split(",")]


CALL_SIGNS = _listed(
    """Wren, Halyard, Tinder, Moth, Juniper, Sprocket, Vesper, Cobble, Marrow, Pike, Thimble, Gannet, Ember,
    Latch, Nettle, Quill, Rook, Sable, Tarn, Umber, Whistler, Yarrow, Bramble, Dusk, Fathom, Gimlet, Hob,
    Jinx, Kettle, Lark, Mistral, Notch, Osier, Parry, Rivet, Shale, Tally, Vane, Wicket, Zinc"""
)
UNIT_NAMES = _listed(
    """Bad Penny, Second Wind, Short Fuse, Long Odds, Last Orders, Plain Dealer, Cold Comfort, Fair Warning,
    Small Mercy, Old Grudge, Loose Change, Hard Bargain, Night Shift, Spare Key, Tall Story, Dead Reckoning,
    Rough Justice, Early Frost, Late Harvest, Tin Promise, Blunt Answer, Slow Burn, Open Question, Sore Point,
    Borrowed Time, Stiff Breeze, Narrow Margin, Close Shave, Quiet Word, Rainy Day, Home Truth, False Dawn,
    Heavy Weather, Idle Threat, Safe Bet, Sharp Lesson, Stray Spark, Thin Ice, White Lie, Wild Guess"""
)
PLACES = _listed(
    "Alder, Barrow, Cinder, Dunlin, Flint, Gorse, Heron, Kiln, Lantern, Merlin, Osprey, Salt, Tern"
)
FEATURES = _listed("Approach, Basin, Crossing, Cut, Edge, Gap, Hollow, Junction, Line, Reach, Rise, Spur")
COLOURS = _listed("Amber, Ashen, Azure, Copper, Crimson, Iron, Ivory, Jade, Scarlet, Silver")
BANDS = _listed("Brigade, Column, Company, Compact, Guard, Legion, Levy, Vanguard, Watch")


def distinct(name: str, taken: Iterable[str]) -> str:
    """With a number after it, if it must have one."""
    used = set(map(folded, taken))
    numbered = (f"{name[:55]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in numbered if folded(each) not in used)


def drawn(names: Sequence[str], taken: Iterable[str], dice: Dice) -> str:
    used = set(map(folded, taken))
    return distinct(
        dice.pick([name for name in names if folded(name) not in used] or [*names], "a name"), used
    )
