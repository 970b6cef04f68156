"""Bearings between hex centres, firing arcs, and the side that a shot comes in by. All exact."""

from hardpoint.geometry.hexes import q_of, r_of


def bearing(origin: int, target: int) -> int:
    """In 24ths of a turn, clockwise from north. The hexes must differ.

    It is `4 * direction` exactly along a hex row, and `4 * direction + 2` exactly through the next corner.
    An odd bearing stands for everything strictly between its neighbours.
    """
    q = q_of(target) - q_of(origin)
    r = r_of(target) - r_of(origin)
    for direction in range(6):
        ahead = -q - r  # steps in this direction; q is the steps in the next one
        if ahead > 0 and q >= 0:
            if q == 0:
                return 4 * direction
            if q == ahead:
                return 4 * direction + 2
            return 4 * direction + (1 if q < ahead else 3)
        q, r = q + r, -q
    raise ValueError("a hex has no bearing from itself")


def off_axis(origin: int, facing: int, target: int) -> int:
    """How far the target's bearing is from the facing, either way: 0 to 12."""
    turn = (bearing(origin, target) - 4 * facing) % 24
    return turn if turn <= 12 else 24 - turn


def in_arc(origin: int, facing: int, target: int, degrees: int) -> bool:
    """Whether an arc, edges included, holds the target's centre. Its width is a multiple of 60 degrees.

    An arc of 0 degrees is one hex row. Every arc holds its own hex.
    """
    return origin == target or off_axis(origin, facing, target) * 30 <= degrees


def sides_toward(origin: int, target: int) -> tuple[int, int]:
    """The side by which a line to the target leaves, twice; or, at a corner, the two sides clockwise."""
    turn = bearing(origin, target)
    return (turn + 1) // 4 % 6, (turn + 2) // 4 % 6


def direction_toward(origin: int, target: int) -> int:
    """The direction nearest to the target's bearing. At a corner it is the anticlockwise one."""
    return (bearing(origin, target) + 1) // 4 % 6
