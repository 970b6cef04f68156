"""What those who roll real dice for the cards are told. In each, {who} is the vehicle and {what} the part."""

from typing import Final

from hardpoint.engine.dice import Dice
from hardpoint.games.car_combat.play.decks import cards
from hardpoint.games.car_combat.play.decks.cards import CardKind

# The rolls to hope for or to fear, for each card with a table.
STAKES: Final[dict[CardKind, str]] = {
    cards.BLOW_THROUGH: "1 to 5 draws a center card, and 6 draws one here as well",
    cards.ENGINE: "1 to 5 is a fault, and 6 seizes it",
    cards.RADIO: "any roll wrecks it, and 5 or 6 adds static",
    cards.MACHINEGUN: "3 wrecks it, 6 sets off its ammunition, and the rest are faults",
    cards.AUTOCANNON: "3 or 6 wrecks it, and the rest are faults",
    cards.CANNON: "3 or 6 wrecks it, and the rest are faults",
    cards.FLAME_THROWER: "1 or 5 is a fault, 2 bursts it, and the rest wreck it",
    cards.MINE: "1 jams it, 2 to 4 wrecks it, and 5 or 6 sets a mine off",
    cards.SPIKES: "1 jams it, 2 scatters the spikes, and 3 or more wrecks it",
    cards.OIL_DISPENSER: "1 jams it, 4 is a leak, and the rest wreck it",
    cards.SMOKE_GENERATOR: "1 to 4 is a fault, and 5 or 6 wrecks it",
    cards.STEERING: "1 loses control, 2 to 4 is a fault, and 5 or 6 snaps it",
    cards.FUEL_TANK: "3 bursts it, 4 blows it up, 5 starts a fire, and the rest are leaks",
    cards.OIL_LEAK: "1 to 3 leaves oil or smoke, and 4 or more kills the engine",
    cards.TURRET: "1 to 4 is a fault, and 5 or 6 wrecks it",
}
# By each roll's stored purpose.
CALLS: Final = {
    **{f"the {kind} card": f"{{who}}'s {{what}} card is drawn: {stakes}." for kind, stakes in STAKES.items()},
    "the fuel leak": "{who}'s fuel tank leaks: on a 1 the fuel is gone.",
    "the fuel trail": "{who} trails fuel: on a 1 the trail stops.",
    "the stuck gun": "{who}'s {what} fires by itself: on a 1 it runs empty.",
    "the leaking flame thrower": "{who}'s {what} leaks fuel: on a 1 it stops.",
    "the burning oil": "{who}'s {what} smoulders: on a 1 it burns out.",
    "the smoke fluid lost": "{who}'s {what} leaks: it loses as many rounds as the die shows.",
    "the damaged breech": "{who} fires {what} with a cracked breech: on a 1 it blows up.",
    "the damaged steering": "{who}'s steering wanders: 1 or 2 is left, 3 or 4 straight, 5 or 6 right.",
}


def roll_for(dice: Dice, sides: int, purpose: str, who: str, what: str = "") -> int:
    if dice.real:
        dice.announce(CALLS[purpose].format(who=who, what=what))
    return dice.roll(sides, purpose)
