"""The game's bots, as programs ask for them."""

from pathlib import Path

from hardpoint.games.frame_zero.play.model.state import View
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.games.frame_zero.veteran.adviser import FrameZeroAdviser
from hardpoint.games.frame_zero.veteran.choice import choose
from hardpoint.games.frame_zero.veteran.judge import FrameZeroJudge
from hardpoint.games.frame_zero.veteran.observation import FrameZeroObservation
from hardpoint.plugin.bots import Bots

BOTS = Bots[FrameZeroRules, View](
    veteran=choose,
    judge=FrameZeroJudge,
    observation=lambda rules: FrameZeroObservation(rules.terms),
    adviser=lambda rules: FrameZeroAdviser(),
    network=Path(__file__).with_name("ace.safetensors"),
)
