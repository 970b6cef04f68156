"""Where the Terrain cards lie. Branches run outwards from the middle, to the left and right by turns."""

from hardpoint.games.battlechrome.play.model.mission import BRANCH_LENGTH, BRANCHES, LINE_LENGTH, Mission
from hardpoint.games.battlechrome.scene.faces import TERRAIN

GAP = 6
MARGIN = 34  # for the way out
HUB = 44


class Layout:
    def __init__(self, mission: Mission) -> None:
        self.branches = mission.board is BRANCHES
        self.rows = (len(mission.names) + 1) // 2 if self.branches else 1
        self.cropped = self.rows > 1
        self.card_width, self.card_height = TERRAIN[0], 180 if self.cropped else TERRAIN[1]
        self.feet = 142 if self.cropped else 222
        self._hub = HUB if self.cropped else 0
        self.width = LINE_LENGTH * (self.card_width + GAP) - GAP + 2 * MARGIN + self._hub
        self.height = self.rows * (self.card_height + 3 * GAP) - 3 * GAP

    def column(self, place: int) -> int:
        if not self.branches:
            return place
        branch, depth = divmod(place, BRANCH_LENGTH)
        return BRANCH_LENGTH + depth if branch % 2 else BRANCH_LENGTH - 1 - depth

    def corner(self, place: int) -> tuple[float, float]:
        column, row = self.column(place), place // (2 * BRANCH_LENGTH)
        x = MARGIN + column * (self.card_width + GAP) + (self._hub if column >= BRANCH_LENGTH else 0)
        return x, row * (self.card_height + 3 * GAP)
