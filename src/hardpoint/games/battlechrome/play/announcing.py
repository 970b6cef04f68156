"""What people who roll real dice are told: whose die it is, what it is for, and what it needs."""

from hardpoint.base.english import listed
from hardpoint.engine.dice import Dice
from hardpoint.games.battlechrome.play.gunnery import DIE, Shot
from hardpoint.games.battlechrome.play.hits import Hits
from hardpoint.games.battlechrome.play.model.deck import Card
from hardpoint.games.battlechrome.play.model.mission import Mission
from hardpoint.games.battlechrome.play.model.table import Table


def _needs(most: int) -> str:
    return f"{most} or less" if most > 0 else "no roll"


def roll_off(dice: Dice, mission: Mission, rivals: list[int]) -> None:
    """Two sides roll to defend. With more, the `rivals` are seats."""
    if mission.sides == 2:
        names = [listed([mission.names[seat] for seat in mission.seats_of(side)]) for side in rivals]
        why = "Each side rolls a die: the higher one defends."
    else:
        names = [mission.names[seat] for seat in rivals]
        why = "Each pilot rolls a die: the highest picks an Initiative number first."
    dice.announce(why, [(name, DIE) for name in names])


def to_hit(dice: Dice, table: Table, shot: Shot) -> None:
    attack, names = shot.attack, table.mission.names
    target = table.terrain[attack.place].name if attack.target is None else names[attack.target]
    why = f"{names[attack.attacker]} Attacks {target} with {attack.system.name}"
    dice.announce(f"{why}: {_needs(shot.to_hit.total)} hits.", [("", DIE)] * shot.shots)


def reroll(dice: Dice, table: Table, shot: Shot, count: int) -> None:
    why = f"{table.mission.names[shot.attack.attacker]} rolls again with {shot.attack.system.name}"
    dice.announce(f"{why}: {_needs(shot.to_hit.total)} hits.", [("", DIE)] * count)


def defence_save(dice: Dice, table: Table, hits: Hits, hit: int, defence: str, versus: int) -> None:
    attack = hits.shot.attack
    assert attack.target is not None
    which = f"hit {hit + 1} of {hits.count}" if hits.count > 1 else "the hit"
    why = f"{table.mission.names[attack.target]} tries {defence} against {which} from {attack.system.name}"
    dice.announce(f"{why}: {_needs(versus)} reduces it.")


def card_save(dice: Dice, pilot: str, card: Card, versus: int, *, own: bool) -> None:
    if own:
        dice.announce(f"{pilot} plays {card.name}: {_needs(versus)} makes it work.")
    else:
        dice.announce(f"{pilot} saves against {card.name}: {_needs(versus)} stops the card.")
