"""Gymnasium's descriptions of what the environments give."""

from typing import Any

import numpy as np
from gymnasium import spaces

from hardpoint.ai.rows import BOUND
from hardpoint.rl.encoding import Layout


def observation_space(layout: Layout) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(-BOUND, BOUND, (layout.size,), np.float32),
        options=spaces.Box(-BOUND, BOUND, layout.shapes["options"], np.float32),
        action_mask=spaces.Box(0, 1, (layout.actions,), np.int8),
    )
