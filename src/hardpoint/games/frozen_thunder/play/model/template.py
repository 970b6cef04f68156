"""The damage allocation template: a hexagon of cells with the nose toward -r, crossed by lanes 2 to 20."""

from typing import Final

from hardpoint.geometry.hexes import STEPS, axial, q_of, r_of, rotated

RADIUS: Final = 9
FIRST_LANE: Final = 2
MIDDLE_LANE: Final = 11
LAST_LANE: Final = 20
LANES: Final = 19
CENTRE: Final = axial(0, 0)

FRONT: Final = 0
FACES: Final = ["front", "front right", "rear right", "rear", "rear left", "front left"]

Lanes = list[list[int]]  # by lane, the cells in the order that a shot meets them


def lane_of(q: int, r: int, face: int) -> int:
    """Opposite faces share a scale."""
    scale = face % 3
    return MIDDLE_LANE + (q if scale == 0 else q + r if scale == 1 else r)


def depth_of(q: int, r: int, face: int) -> int:
    """Grows along a lane, in the direction that a shot at this face travels."""
    return [r, -q, -q, -r, q, q][face]


def lay_lanes(spots: dict[int, int], face: int, turns: int) -> Lanes:
    """The lanes through a layer, which maps hexes to cells and is turned clockwise on the hull."""
    found: list[list[tuple[int, int]]] = [[] for _ in range(LAST_LANE + 1)]
    for spot, cell in spots.items():
        turned = rotated(spot, CENTRE, turns)
        q, r = q_of(turned), r_of(turned)
        lane = lane_of(q, r, face)
        if FIRST_LANE <= lane <= LAST_LANE:
            found[lane].append((depth_of(q, r, face), cell))
    return [[cell for _, cell in sorted(lane)] for lane in found]


def chance_of(lane: int) -> int:
    """In a hundred throws of 2d10."""
    return 10 - abs(lane - MIDDLE_LANE)


def side_share(points: int) -> int:
    """What an explosion puts into each lane beside the one that it strikes."""
    return (points + 1) // 4


def outline(spots: dict[int, int], start: int, outside: int) -> list[int]:
    """The cells on the edge of the piece that holds `start`, clockwise from it.

    The neighbour of `start` in the direction `outside` is open space.
    """
    cells = [spots[start]]
    spot, side = start, outside
    while True:
        side = (side + 1) % 6
        if spot + STEPS[side] in spots:
            spot += STEPS[side]
            side = (side + 4) % 6
            if spots[spot] not in cells:
                cells.append(spots[spot])
        if spot == start and side == outside:
            return cells


def pieces(spots: list[int]) -> list[list[int]]:
    """The hexes in groups that touch, the largest first."""
    left = spots.copy()
    groups: list[list[int]] = []
    while left:
        group = [left.pop(0)]
        at = 0
        while at < len(group):
            for step in STEPS:
                if group[at] + step in left:
                    left.remove(group[at] + step)
                    group.append(group[at] + step)
            at += 1
        groups.append(group)
    return sorted(groups, key=len, reverse=True)


def exposed(spots: dict[int, int]) -> list[int]:
    """The cells that touch the open space around a layer. A sealed hollow is not open space."""
    if not spots:
        return []
    reach = max([max(abs(q_of(spot)), abs(r_of(spot))) for spot in spots]) + 1
    frontier = [axial(reach, reach)]
    seen = {frontier[0]}
    touched: set[int] = set()
    while frontier:
        spot = frontier.pop()
        for step in STEPS:
            near = spot + step
            if near in spots:
                touched.add(spots[near])
            elif near not in seen and abs(q_of(near)) <= reach and abs(r_of(near)) <= reach:
                seen.add(near)
                frontier.append(near)
    return sorted(touched)
