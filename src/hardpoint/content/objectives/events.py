"""The event of an objective. A game adds it to the union of its own."""

from hardpoint.engine.events import Event


class ObjectiveMet(Event, tag="objective-met"):
    team: int
    name: str
    points: int = 0
    wins: bool = False
    arrivals: list[str] = []
    message: str = ""
