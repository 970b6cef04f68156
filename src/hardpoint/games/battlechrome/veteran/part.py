"""The game's bots, as programs ask for them."""

from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.rules import BattleChromeRules
from hardpoint.games.battlechrome.veteran.choice import choose
from hardpoint.games.battlechrome.veteran.judge import BattleChromeJudge
from hardpoint.games.battlechrome.veteran.observation import BattleChromeObservation
from hardpoint.plugin.bots import Bots

BOTS = Bots[BattleChromeRules, View](
    veteran=choose, judge=BattleChromeJudge, observation=lambda rules: BattleChromeObservation(rules.mission)
)
