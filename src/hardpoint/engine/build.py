"""Which of the two builds is running."""

from hardpoint.engine import dice


def build_name() -> str:
    return "pure" if dice.__file__.endswith(".py") else "compiled"
