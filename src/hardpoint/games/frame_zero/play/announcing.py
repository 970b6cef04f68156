"""What people who roll real dice are told before each roll."""

from hardpoint.base.english import count
from hardpoint.engine.dice import Dice
from hardpoint.games.frame_zero.play.damage_table import Row
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State
from hardpoint.games.frame_zero.play.model.systems import USE_OF, Colour


def turn(dice: Dice, state: State, frame: Frame, aim: Aim | None, pool: list[tuple[Colour, int]]) -> None:
    target = "with no target" if aim is None else f"against {state.target_name(aim)}"
    labelled = [(f"{colour.value.capitalize()} ({_use(colour)})", sides) for colour, sides in pool]
    if labelled:
        dice.announce(f"{frame.name} rolls for its turn, {target}: higher is better.", labelled)


def _use(colour: Colour) -> str:
    return USE_OF[colour].value if colour in USE_OF else "any"


def damage(dice: Dice, attacker: str, target: str, row: Row, many: int) -> None:
    needs = "4 or more hits"
    if row is Row.IN_THE_OPEN:
        needs = "5 or more hits"
    elif row is Row.BEHIND_TERRAIN:
        needs = "6 hits it, and 4 or 5 its cover"
    elif row is Row.BEHIND_A_FRAME:
        needs = "6 hits it, and 5 the frame that covers it"
    _sixes(dice, f"{attacker} rolls damage against {target}: {needs}.", many)


def fall(dice: Dice, name: str, bricks: int, many: int) -> None:
    _sixes(dice, f"{name} falls {count(bricks, 'brick')}: 4 or more damages it.", many)


def _sixes(dice: Dice, why: str, many: int) -> None:
    if many:
        dice.announce(why, [("", 6)] * many)


def roll_off(dice: Dice, names: list[str]) -> None:
    dice.announce("The tied companies roll off: the highest die wins.", [(name, 6) for name in names])


def initiative(dice: Dice, name: str, many: int) -> None:
    dice.announce(f"{name} rolls for initiative: the lowest number goes first.", [("", 20)] * many)


def initiative_tie(dice: Dice, names: list[str]) -> None:
    why = "Frames on the same initiative roll off: the lowest goes first."
    dice.announce(why, [(name, 20) for name in names])
