"""What can happen. Hexes are labels, and facings, faces and directions count from 1."""

from msgspec import field

from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.engine.events import Detail, Event, Secret, Terms
from hardpoint.games.frozen_thunder.play.combat.rolls import ToHit
from hardpoint.games.frozen_thunder.play.model.parts import Munition, Profile
from hardpoint.games.frozen_thunder.play.model.scenario import Mission
from hardpoint.games.frozen_thunder.play.model.unit import Status
from hardpoint.games.frozen_thunder.play.movement.danger_tables import Mishap

Throws = list[tuple[str, int, int]]  # each die's purpose, its sides and what it showed


class OfUnit(Event):
    unit: int
    name: str
    hex: str | None


class OfTwoUnits(OfUnit):
    target: int
    target_name: str
    target_hex: str | None


class WithDamage(OfUnit):
    """`cells` pairs each cell struck with its points. `parts` names each, and tells how it was left."""

    flickered: bool
    shields: int
    burnt_out: list[int]
    lanes: list[int]
    cells: list[tuple[int, int]]
    parts: list[tuple[str, str]]
    hits: list[int]
    turret: int
    wounds: int
    points: int
    critical: str


class Move(Detail):
    unit: int
    name: str
    start: str = field(name="from")
    path: list[str]
    facing: int
    turret: int
    height: int


class TurretTurn(Detail):
    unit: int
    name: str
    hex: str
    facing: int
    turret: int


class ScenarioRolled(Event, tag="scenario"):
    budget: int | None
    factions: list[str | None]
    deployment: str
    environment: str
    wind: int | None


class MissionDealt(Event, tag="mission"):
    seat: Secret[int]
    mission: Secret[Mission]
    spy: Secret[str]


class Deployed(OfUnit, tag="deployed"):
    aimed: str
    facing: int
    speed: int
    dice: Throws


class DeployedInHiding(Event, tag="deployed"):
    """It is only ever written. Its owner reads it back as `Deployed`."""

    seat: Secret[int]
    unit: Secret[int]
    name: Secret[str]
    hex: Secret[str]
    aimed: Secret[str]
    facing: Secret[int]
    speed: Secret[int]
    dice: Secret[Throws]


class Shifted(OfUnit, tag="shifted"): ...


class RoundBegan(Event, tag="round"):
    round: int


class OrdersOpened(Event, tag="execute"):
    round: int
    speeds: list[tuple[int, int]]  # each with its unit


class Moved(Event, tag="moves"):
    phase: int
    moves: list[Move]


class TurretsTurned(Event, tag="turrets"):
    phase: int
    turrets: list[TurretTurn]


class Halted(OfUnit, tag="halted"):
    obstacle: str
    crashed: bool


class Overflew(OfUnit, tag="overflew"): ...


class Met(OfTwoUnits, tag="met"):
    direction: int


class DangerRolled(OfUnit, tag="danger"):
    mishap_on: int
    roll: int
    effect: Mishap
    second: int | None = None  # the roll for the effect
    modifier: int | None = None


class Rammed(OfTwoUnits, tag="ram"):
    needed: int
    roll: int
    hit: bool


class Revealed(OfUnit, tag="revealed"):
    facing: int


class DataCopied(Event, tag="data"):
    seat: Secret[int]
    unit: Secret[int]
    name: Secret[str]
    hex: Secret[str]


class FireDeclared(Event, tag="fire"):
    phase: int
    shots: int


class PointDefenceFired(OfUnit, tag="intercept"):
    threat: str
    needed: int
    roll: int
    stopped: bool
    source: int


class ShotFired(WithDamage, tag="shot"):
    """The damage is the target's."""

    target: int
    target_name: str
    target_hex: str | None
    by: int
    weapon: str
    family: str
    strength: int
    profile: Profile
    face: int
    accuracy: Terms
    roll: int
    outcome: ToHit
    dice: Throws


class Damaged(WithDamage, tag="damage"):
    cause: str
    strength: int
    profile: Profile
    face: int
    by: int  # a seat, or NOBODY
    dice: Throws


class Slowed(OfUnit, tag="slowed"):
    speed: int


class Breached(OfUnit, tag="breached"): ...


class Lost(OfUnit, tag="lost"):
    status: Status
    value: int


class FireFought(OfUnit, tag="doused"):
    cell: int
    part: str
    roll: int
    out: bool


class Burned(WithDamage, tag="burned"):
    spread: int


class MinesLaid(Event, tag="mines_laid"):
    seat: int
    hex: str
    sea: bool
    dud: bool


class MinesFound(Event, tag="mines_found"):
    field: int
    hex: str


class MinesCleared(Event, tag="mines_cleared"):
    field: int
    hex: str


class MinesRecovered(OfUnit, tag="mines_recovered"):
    field: int


class MinesAttacked(OfUnit, tag="mine"):
    accuracy: int
    roll: int
    hit: bool


class StrikeLanded(Event, tag="strike"):
    seat: int
    munition: Munition
    aimed: str
    hex: str | None
    accuracy: Terms
    roll: int
    hit: bool
    target: int | None = None
    target_name: str | None = None
    target_hex: str | None = None


class BarrageLanded(OfUnit, tag="barrage"):
    weapon: str
    aimed: str
    landed: str | None
    accuracy: int
    roll: int


class NuclearBurst(Event, tag="nuke"):
    hex: str
    level: int


class Irradiated(OfUnit, tag="irradiated"):
    level: int


class WoodsIgnited(Event, tag="wildfire"):
    hex: str


class Boarded(OfTwoUnits, tag="boarded"): ...


class SetDown(OfTwoUnits, tag="set_down"): ...


class Grappling(OfTwoUnits, tag="grappling"):
    done: int
    of: int


class Resupplied(OfTwoUnits, tag="resupplied"):
    count: int


class TaskFailed(OfTwoUnits, tag="task_failed"): ...


class BattleEnded(Event, tag="end"):
    reason: str
    winners: list[int]
    scores: list[int]
    missions: list[tuple[int, int]]  # by seat, the mission's number or 0, and its points
    standing: list[int] | None = None  # the seats that are left on the map
    objective: str = ""  # that won it


AnyEvent = (
    ScenarioRolled | MissionDealt | Deployed | RoundBegan | OrdersOpened | Moved | TurretsTurned | Halted
    | Overflew | Met | DangerRolled | Rammed | Revealed | DataCopied | FireDeclared | PointDefenceFired
    | ShotFired | Damaged | Slowed | Breached | Lost | FireFought | Burned | MinesLaid | MinesFound
    | MinesCleared | MinesAttacked | StrikeLanded | NuclearBurst | Irradiated | WoodsIgnited | Boarded
    | SetDown | Grappling | Resupplied | TaskFailed | BattleEnded | Shifted | MinesRecovered
    | BarrageLanded | ObjectiveMet
)  # fmt: skip
