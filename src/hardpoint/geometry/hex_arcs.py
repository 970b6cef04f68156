"""Exact bearings between hex centres, from which firing arcs are judged."""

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


def direction_toward(origin: int, target: int) -> int:
    """The direction nearest to the target's bearing. At a corner it is the anticlockwise one."""
    return (bearing(origin, target) + 1) // 4 % 6
