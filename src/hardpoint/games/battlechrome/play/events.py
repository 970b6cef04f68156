"""What can happen in a Mission."""

from msgspec import field

from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.engine.events import Event, Secret, Terms

RollOff = list[list[tuple[int, int]]]  # each round's rolls, and who made them


class SidesPicked(Event, tag="sides"):
    defender: int
    rolls: RollOff


class RolledOff(Event, tag="roll-off"):
    seat: int
    rolls: RollOff


class Numbered(Event, tag="numbers"):
    numbers: list[int]


class TerrainLaid(Event, tag="board"):
    terrain: list[str]


class Deployed(Event, tag="deploy"):
    seat: int
    to: int
    terrain: str


class JunkDealt(Event, tag="junk"):
    seat: int
    parts: list[str]


class Offered(Event, tag="trade"):
    seat: int
    partner: int
    give: str | list[str]
    take: str | list[str]
    accepted: bool


class Built(Event, tag="built"):
    seat: int
    frame: str
    systems: list[str]
    cost: float


class TurnBegan(Event, tag="turn"):
    turn: int
    card: str
    numbers: list[int]
    sequence: list[int]


class Moved(Event, tag="move"):
    seat: int
    origin: int = field(name="from")
    to: int
    terrain: str
    distance: int
    speed: Terms
    boosted: bool
    control: int


class WentOnline(Event, tag="online"):
    seat: int
    count: int
    systems: Secret[list[str]] = None


class AboutSystem(Event):
    seat: int
    system: str


class AboutCard(Event):
    seat: int
    card: str


class AboutAttack(Event):
    seat: int
    weapon: str
    weapon_kind: str
    target: int | None
    place: int
    terrain: str
    range: int


# fmt: off
class Held(AboutSystem, tag="hold"): ...
class MadePassive(AboutSystem, tag="passive"): ...
class Freed(AboutSystem, tag="unweb"): ...
class Repaired(AboutSystem, tag="repair"): ...
class Reloaded(AboutSystem, tag="reload"): ...
class Defended(AboutSystem, tag="defend"): ...
class Countered(AboutCard, tag="countered"): ...
class Discarded(AboutCard, tag="discarded"): ...
class Declared(AboutAttack, tag="attack"): ...
# fmt: on


class Failed(AboutAttack, tag="failed"):
    cancelled: bool


class Rolled(AboutAttack, tag="roll"):
    to_hit: Terms
    needs: int
    rolls: list[int]
    hits: list[Terms]
    through: list[int]


class Saved(Event, tag="save"):
    seat: int
    cause: str
    versus: int
    roll: int


class Struck(Event, tag="strike"):
    by: int
    seat: int
    pile: str
    points: int
    size: int
    web: bool


class Lost(AboutSystem, tag="lost"):
    pile: str
    web: bool


class KnockedOut(Event, tag="knocked-out"):
    """In a campaign, the hit that destroys a Frame. With `enough` points, the wreck is past mending."""

    by: int
    seat: int
    points: int
    enough: int


class Destroyed(Event, tag="destroyed"):
    seat: int


class Escaped(Event, tag="escaped"):
    seat: int


class Burned(Event, tag="burn"):
    place: int
    terrain: str
    points: int
    burn: int
    burned: int


class Played(AboutCard, tag="card"):
    on: int | None
    x: int | None


class Chose(AboutCard, tag="chose"):
    step: int  # counted through the whole card


class Shifted(AboutCard, tag="shift"):
    to: int
    terrain: str
    distance: int


class Scored(AboutCard, tag="scored"):
    points: int


class Lasted(AboutCard, tag="lasting"):
    effect: str
    amount: int
    until: int


class Rerolled(Event, tag="reroll"):
    seat: int
    needs: int
    before: list[int]
    after: list[int]


class Proposed(AboutCard, tag="proposed"):
    adjustments: list[tuple[str, int, int, int]]  # effect, seat, amount, turns


class Judged(AboutCard, tag="judged"):
    player: int
    accepted: bool


class LeftOut(Event, tag="left-out"):
    cards: list[str]


class Arrived(Event, tag="arrived"):
    seat: int
    to: int
    terrain: str


class Drew(Event, tag="draw"):
    seat: int
    count: int
    cards: Secret[list[str]] = None


class Ended(Event, tag="end"):
    winners: list[int]
    scores: list[int]
    reason: str
    points: list[Terms]


class EndedByObjective(Event, tag="end-objective"):
    winners: list[int]
    scores: list[int]
    objectives: list[str]
    points: list[Terms]


BattleChromeEvent = (
    SidesPicked | RolledOff | Numbered | TerrainLaid | Deployed | JunkDealt | Offered | Built | TurnBegan
    | Moved | WentOnline | Held | MadePassive | Freed | Repaired | Reloaded | Defended | Countered | Discarded
    | Declared | Failed | Rolled | Saved | Struck | Lost | Destroyed | Escaped | Burned | Played
    | Drew | Ended | Chose | Shifted | Scored | Lasted | Rerolled | Proposed | Judged | LeftOut | Arrived
    | ObjectiveMet | EndedByObjective | KnockedOut
)  # fmt: skip
