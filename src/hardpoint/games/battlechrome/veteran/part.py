"""The game's bots, as programs ask for them."""

from pathlib import Path

from hardpoint.games.battlechrome.content.catalogue import BattleChromeCatalogue
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.games.battlechrome.veteran.adviser import BattleChromeAdviser
from hardpoint.games.battlechrome.veteran.choice import choose
from hardpoint.games.battlechrome.veteran.judge import BattleChromeJudge
from hardpoint.games.battlechrome.veteran.observation import BattleChromeObservation
from hardpoint.plugin.bots import Bots


def _observation(rules: BattleChromeRules) -> BattleChromeObservation:
    stock = BattleChromeCatalogue.stock()
    cards, systems, frames = (
        [spec.name for spec in stock.shelves[kind].values()] for kind in ("card", "System", "Frame")
    )
    return BattleChromeObservation(rules.mission, cards, systems, frames)


BOTS = Bots[BattleChromeRules, View](
    veteran=choose,
    judge=BattleChromeJudge,
    observation=_observation,
    adviser=lambda rules: BattleChromeAdviser(),
    network=Path(__file__).with_name("ace.safetensors"),
)
