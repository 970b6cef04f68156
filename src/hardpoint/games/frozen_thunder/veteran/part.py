"""The game's bots, as programs ask for them."""

from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.games.frozen_thunder.veteran.adviser import FrozenThunderAdviser
from hardpoint.games.frozen_thunder.veteran.choice import choose
from hardpoint.games.frozen_thunder.veteran.judge import FrozenThunderJudge
from hardpoint.games.frozen_thunder.veteran.observation import FrozenThunderObservation
from hardpoint.plugin.bots import Bots

BOTS = Bots[FrozenThunderRules, View](
    veteran=choose,
    blunders=38,
    judge=FrozenThunderJudge,
    observation=lambda rules: FrozenThunderObservation(),
    adviser=lambda rules: FrozenThunderAdviser(),
)
