"""OpenSpiel's game, state and observer, around a `Position`."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyspiel

from hardpoint.base.errors import InputError
from hardpoint.openspiel.position import NOBODY, SEED_BASE, Parameters, Position, set_up
from hardpoint.plugin.game import AnyGame
from hardpoint.rl.observing import observe
from hardpoint.rl.set_up import between_one_and

DEFAULTS: dict[str, Any] = {"scenario": "", "forces": "", "max_steps": 20_000}


def _game_type(game: AnyGame, zero_sum: bool) -> Any:
    """Even a game with no secrets hides something here: the seed of its dice."""
    kinds = pyspiel.GameType
    return kinds(
        short_name=f"hardpoint_{game.id.replace('-', '_')}",
        long_name=game.name,
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.EXPLICIT_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.ZERO_SUM if zero_sum else kinds.Utility.GENERAL_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.most_seats,
        min_num_players=2,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=DEFAULTS,
    )


def register(game: AnyGame) -> None:
    # OpenSpiel keeps what it is given until after Python has shut down, which only a class survives.
    pyspiel.register_game(_game_type(game, zero_sum=True), type("Game", (Game,), {"played": game}))


class Game(pyspiel.Game):  # type: ignore[misc]
    played: AnyGame

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        self.given = Parameters(self.played.id, **{**DEFAULTS, **(parameters or {})})
        made = set_up(self.given)
        seats = len(made.rules.names)
        zero_sum = seats == len(set(made.rules.teams)) == 2
        about = pyspiel.GameInfo(
            num_distinct_actions=made.layout.actions,
            max_chance_outcomes=SEED_BASE,
            num_players=seats,
            min_utility=-1.0,
            max_utility=1.0,
            utility_sum=0.0 if zero_sum else None,
            max_game_length=between_one_and(10**9, self.given.max_steps, "max_steps"),
        )
        super().__init__(_game_type(self.played, zero_sum), about, parameters or {})

    def new_initial_state(self) -> "State":
        return State(self)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "Observer":
        if kind and not (kind.public_info and kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER):
            raise InputError("a Hardpoint game is observed only as one player sees it")
        return Observer(self.given, recalls=bool(kind and kind.perfect_recall))


class State(pyspiel.State):  # type: ignore[misc]
    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.position = Position(game.given)

    def current_player(self) -> Any:
        if self.position.seat != NOBODY:
            return self.position.seat
        return pyspiel.PlayerId.TERMINAL if self.position.over else pyspiel.PlayerId.CHANCE

    def is_terminal(self) -> bool:
        return self.position.over

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(digit, 1 / SEED_BASE) for digit in range(SEED_BASE)]

    def _legal_actions(self, player: int) -> list[int]:
        return list(range(len(self.position.options())))

    def _apply_action(self, action: int) -> None:
        self.position.play(action)

    def _action_to_string(self, player: int, action: int) -> str:
        options = self.position.options()
        if action >= len(options):
            return f"{'Seed digit' if player == pyspiel.PlayerId.CHANCE else 'Action'} {action}"
        return f"{action}: {options[action] or 'Next page'}"

    def returns(self) -> list[float]:
        battle = self.position.battle
        winners = [] if battle is None or battle.result is None else battle.result.winners
        return [1.0 if seat in winners else -1.0 if winners else 0.0 for seat in range(self.num_players())]

    def resample_from_infostate(self, player: int, sampler: Callable[[], float]) -> Any:
        twin = self.clone()
        twin.position.imagine(player, int(sampler() * 2**48))
        return twin

    def __str__(self) -> str:
        return f"{self.position.battle or 'Setting up'} after {[it for _, it in self.position.choices]}"


class Observer:
    def __init__(self, given: Parameters, recalls: bool) -> None:
        self._recalls = recalls
        self.tensor = np.zeros(0 if recalls else set_up(given).layout.size, np.float32)
        self.dict = {} if recalls else {"observation": self.tensor}

    def set_from(self, state: State, player: int) -> None:
        position = state.position
        if position.battle is None or self._recalls:
            self.tensor.fill(0)
        else:
            page = position.page if player == position.seat else 0
            self.tensor[:] = observe(position.battle, player, page=page)["observation"]

    def string_from(self, state: State, player: int) -> str:
        own = [index for seat, index in state.position.choices if seat == player] if self._recalls else []
        return f"Seat {player} {own} {state.position.seen_by(player)}"
