"""The bots that can be asked for by name."""

from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of, whole_number
from hardpoint.engine.dice import seeded
from hardpoint.engine.errors import IllegalAction, unknown
from hardpoint.plugin.opening import choose_seed
from hardpoint.plugin.registry import find_game

BOT_NAMES = ["veteran", "random"]


class Bot:
    def __init__(self, seed: int) -> None:
        self._dice = seeded(seed, "bot")

    def choose(self, battle: Battle, seat: object) -> Action:
        """An action for `seat` to play, chosen from what that seat may know. The battle is unchanged."""
        options = battle.options(seat)
        if not options:
            raise IllegalAction(f"Seat {seat} has nothing to decide now.")
        if len(options) == 1:
            return options[0]
        return self._choose(battle, whole_number(seat, "a seat"), options)

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        raise NotImplementedError


class RandomBot(Bot):
    """Takes any option, but never quits while it has another."""

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        return self._dice.pick([option for option in options if not option.quits] or options, "choice")


class VeteranBot(Bot):
    """Plays by the game's own heuristics, which are handed the seat's view and nothing more."""

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        referee = referee_of(battle)
        return find_game(referee.rules.game).veteran(referee.view(seat), options, self._dice)


def bot(name: str, seed: int | None = None) -> Bot:
    """A bot for any game: "veteran" or "random"."""
    key = str(name).strip().casefold()
    if key not in BOT_NAMES:
        raise unknown("bot", name, BOT_NAMES)
    return VeteranBot(choose_seed(seed)) if key == "veteran" else RandomBot(choose_seed(seed))
