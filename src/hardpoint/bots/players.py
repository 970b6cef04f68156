"""The bots that can be asked for by name."""

import re
from pathlib import Path, PurePath
from typing import Any, Final

from hardpoint.ai.advice import takeable
from hardpoint.ai.judge import Judge
from hardpoint.base.errors import IllegalAction, InputError, unknown
from hardpoint.bots import loading
from hardpoint.bots.judges import judge_for
from hardpoint.bots.novice import Slips
from hardpoint.bots.rollout import Policy
from hardpoint.bots.search import Budget, Search
from hardpoint.engine.actions import Action
from hardpoint.engine.battle import Battle, referee_of, whole_number
from hardpoint.engine.dice import MASK, seeded
from hardpoint.plugin.opening import choose_seed
from hardpoint.plugin.registry import find_game

BOT_NAMES = ["random", "novice", "veteran", "expert", "ace"]  # from the weakest
MOST_ITERATIONS: Final = 10**9
MOST_SECONDS: Final = 86_400
SLIPS: Final = 17  # in a hundred of the novice's choices, beside its blunders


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
        choice = self._dice.pick([option for option in options if not option.quits] or options, "choice")
        if choice.for_people:
            return self._choose(battle, seat, [option for option in options if not option.for_people])
        return choice


class VeteranBot(Bot):
    """Plays by the game's own heuristics, which are handed the seat's view and nothing more."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._game = ""
        self._veteran: Policy | None = None

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        referee = referee_of(battle)
        rules = referee.rules
        if self._veteran is None or self._game != rules.game:
            self._game, self._veteran = rules.game, find_game(rules.game).bots.veteran
        veteran = self._veteran
        return veteran(rules.glance(referee.state, seat, referee.decision), options, self._dice)


class NoviceBot(VeteranBot):
    """The veteran, but now and then it takes another choice that looks plausible, or any at all."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._slips: Slips | None = None

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        usual, mood = super()._choose(battle, seat, options), self._dice.roll(100, "a slip")
        referee = referee_of(battle)
        if mood > 100 - find_game(referee.rules.game).bots.blunders:
            return self._dice.pick(takeable(options, usual), "choice")
        if mood > SLIPS:
            return usual
        if self._slips is None or self._slips.rules is not referee.rules:
            self._slips = Slips(referee.rules)
        view = referee.rules.glance(referee.state, seat, referee.decision)
        return self._dice.pick(self._slips.beside(view, seat, referee.decision, options, usual), "choice")


class ExpertBot(VeteranBot):
    """Thinks half of its choices over as the ace would, and leaves the others to habit."""

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._ace = AceBot(seed + 1, Budget())

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        if self._dice.roll(2, "a second thought") == 1:
            return self._ace.choose(battle, seat)
        return super()._choose(battle, seat, options)


class AceBot(Bot):
    """Searches an imagined copy, so it learns nothing that its seat may not know."""

    def __init__(self, seed: int, budget: Budget, file: Path | None = None) -> None:
        super().__init__(seed)
        self.file: Final = file  # of a network to use in place of the game's
        self._budget = budget
        self._rules: object = None
        self._judge: Judge[Any] | None = None

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        imagined = referee_of(battle).imagine(seat, self._dice.roll(MASK, "a world"))
        rules = imagined.rules
        if self._judge is None or self._rules is not rules:
            self._rules, self._judge = rules, judge_for(rules, self.file)
        search = Search(self._judge, find_game(rules.game).bots.veteran, self._budget, self._dice)
        best = search.best(imagined, seat)
        return _among(options, imagined.options(seat), best)


class OwnBot(Bot):
    """A user's class. It too is shown an imagined copy, which it may play on as it likes."""

    def __init__(self, seed: int, name: str, player: Any) -> None:
        super().__init__(seed)
        self._name = name
        self._player = player

    def _choose(self, battle: Battle, seat: int, options: list[Action]) -> Action:
        imagined = battle.imagine(seat, self._dice.roll(MASK, "a world"))
        offered = imagined.options(seat)
        try:
            wanted: object = self._player.choose(imagined, seat)
        except (Exception, SystemExit) as error:
            raise loading.BotFault(f"bot {self._name} crashed: {loading.described(error)}") from error
        try:
            if isinstance(wanted, Action):
                wanted = _among(options, offered, wanted)
            return referee_of(battle).check(seat, wanted)
        except IllegalAction as refusal:
            raise loading.BotFault(f"bot {self._name} chose {repr(wanted)[:200]}: {refusal}") from None


def _among(options: list[Action], imagined: list[Action], action: Action) -> Action:
    """The real battle's own object for an imagined option. The two lists are in the same order."""
    for at in range(len(imagined)):
        if imagined[at] is action:
            return options[at]
    return action


def _budget(text: str) -> Budget:
    if re.fullmatch(r"[0-9]{1,10}", text) and 1 <= int(text) <= MOST_ITERATIONS:
        return Budget(iterations=int(text))
    if re.fullmatch(r"[0-9]*\.?[0-9]+s", text) and 0.0 < float(text[:-1]) <= MOST_SECONDS:
        return Budget(seconds=float(text[:-1]))
    raise InputError(
        f"ace cannot have a budget of {text[:40]!r}: give iterations, as in ace:200, "
        "or seconds up to a day, as in ace:1.5s"
    )


def bot(name: str | PurePath, seed: int | None = None) -> Bot:
    """A bot for any game: one of `BOT_NAMES`, a trained bot's file, or your class as "module:Class".

    A budget for a decision may follow "ace" or the file: "ace:200" in iterations, "ace:1.5s" in seconds.
    Without one, a file's network plays with no search.
    """
    given = str(name).strip()
    key, colon, rest = given.casefold().partition(":")
    if key == "ace" and not rest.isidentifier():
        return AceBot(choose_seed(seed), _budget(rest.strip()) if colon else Budget())
    if key in BOT_NAMES and colon and not rest.isidentifier():
        raise InputError(f"{key} takes no budget: only ace does")
    if key not in BOT_NAMES and (trained := loading.trained_file(given)) is not None:
        budget = Budget(iterations=1) if trained[1] is None else _budget(trained[1])
        return AceBot(choose_seed(seed), budget, trained[0])
    if colon:
        seed = choose_seed(seed)
        return OwnBot(seed, given, loading.make(given, seed))
    if key not in BOT_NAMES:
        raise unknown("bot", name, BOT_NAMES)
    if key == "veteran":
        return VeteranBot(choose_seed(seed))
    if key == "random":
        return RandomBot(choose_seed(seed))
    return NoviceBot(choose_seed(seed)) if key == "novice" else ExpertBot(choose_seed(seed))


def check_bot(name: str, game: str) -> None:
    """Refuses an unknown name, or another game's file, before any battle is played."""
    made = bot(name, 0)
    if isinstance(made, AceBot) and made.file is not None:
        from hardpoint.bots.trained.policy import load

        load(made.file).check_game(game)


def seated(player: object, seed: int) -> Bot:
    """A bot's name, or any object with `choose(battle, seat)`, which is then shown only imagined copies."""
    if isinstance(player, Bot):
        return player
    if isinstance(player, str | PurePath):
        return bot(str(player), seed)
    if isinstance(player, type) or not callable(getattr(player, "choose", None)):
        raise InputError(f"a bot is a name, or an object with choose(battle, seat), not {repr(player)[:80]}")
    return OwnBot(seed, type(player).__name__, player)
