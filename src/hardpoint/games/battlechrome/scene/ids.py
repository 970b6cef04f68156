"""The ids by which choices and effects name things in the scene."""

EXIT = "exit"


def place(number: int) -> str:
    return f"place:{number}"


def frame(seat: int) -> str:
    return f"frame:{seat}"


def pilot(seat: int) -> str:
    return f"pilot:{seat}"


def pile(seat: int, name: str) -> str:
    return f"pile:{seat}:{name}"


def hit(number: int) -> str:
    return f"hit:{number}"
