"""All that is fixed before a battle starts: the map, the weather, the forces and the victory conditions."""

from array import array
from enum import IntEnum, StrEnum
from typing import Final

from hardpoint.base.json_types import Json
from hardpoint.content.objectives.hex_stakes import NO_STAKES, HexStakes
from hardpoint.engine.fields import Fixed, InSight, Public, Stateful, Transient
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, NOTHING, NOWHERE
from hardpoint.games.frozen_thunder.play.model.parts import Munition
from hardpoint.games.frozen_thunder.play.movement.ground import Ground
from hardpoint.games.frozen_thunder.play.turn.zones import Zone, point

MOST_SEATS: Final = 6
ON_CALL: Final = 999  # the round of arrival of a unit that waits for an objective


class Mission(IntEnum):
    """By the d10 that rolls it (7.2)."""

    SEARCH_AND_DESTROY = 1
    ESCORT = 2
    RETREAT = 3
    FLAGSHIP = 4
    DEEP_RAID = 5
    RECOVER_ARTIFACT = 6
    RECOVER_DATA = 7
    DEFEND_BASE = 8
    DESTROY_BASE = 9
    HEAD_HUNTER = 10


class Prop(StrEnum):
    """What a mission brings to the map."""

    FREIGHTER = "freighter"
    ARTIFACT = "artifact"
    FACILITY = "facility"
    BUNKER = "bunker"


class Trigger(StrEnum):
    """What sets off a minefield (4.8)."""

    DUMB = "dumb"
    SMART = "smart"
    COMMAND = "command"


class Weather:
    def __init__(self) -> None:
        self.night = False
        self.fog = False
        self.storm = False
        self.wind: int | None = None  # the direction in which it blows
        self.cold = False
        self.vacuum = False
        self.toxic = False
        self.low_gravity = False
        self.radiation = 0
        self.jamming = False


class Entry:
    """A unit as the scenario brings it."""

    def __init__(self, design: Design, name: str, seat: int) -> None:
        self.design = design
        self.name = name
        self.seat = seat
        self.key = ""  # of its design in the set-up
        self.value = design.cost
        self.zone: Zone | None = None  # if not its side's
        self.at = NOWHERE
        self.facing: int | None = None  # this and the speed may be left open
        self.speed: int | None = None
        self.hidden = False
        self.need_not_hide = False  # its owner may deploy it with the rest instead
        self.dug_in = False
        self.arrives = 0
        self.landings: list[tuple[int, Zone]] = []  # each objective that would bring it on, and where
        self.carrier: int | None = None
        self.berth = 0
        self.hits = NOTHING  # from an earlier battle
        self.wounds = 0
        self.ammo = design.full_stores
        self.drones = design.drones
        self.commander = ""
        self.edges = 0  # a bit for each of its commander's
        self.listed: Json = {}  # what its force says of it that no battle changes, such as a name of its own
        self.fixture = False  # the scenario brings it whatever the force
        self.prop: Prop | None = None


class Minefield(Stateful):
    """Replaced and never changed, so copies share it. Its `hex` is NOWHERE until it is placed or known."""

    def __init__(self, seat: int, team: int, trigger: Trigger, sea: bool, hex: int = NOWHERE) -> None:
        self.seat: Fixed[int] = seat
        self.team: Fixed[int] = team
        self.hex: InSight[int] = hex
        self.trigger: Fixed[Trigger] = trigger
        self.sea: Fixed[bool] = sea
        self.hidden: Public[bool] = False
        self.live_from: Public[int] = 0  # a round
        self.layer: Public[int] = NOBODY  # the unit that must leave its hex before it arms
        self.armed: bool = True  # command mines can be told to hold
        self.cleared: Public[bool] = False
        self.nuclear: Public[int] = 0
        self.zone: Public[Transient[Zone | None]] = None  # where its owner may put it
        self.placed: Public[bool] = True  # false until deployment is over


class Support:
    """The strikes that a seat may call."""

    def __init__(self, count: int, direction: int, munitions: list[Munition], guidance: list[str]) -> None:
        self.count = count
        self.direction = direction  # that they come from
        self.munitions = munitions
        self.guidance = guidance
        self.nuclear = 1


class Scenario:
    def __init__(self, title: str, names: list[str], teams: list[int], ground: Ground) -> None:
        self.title = title
        self.names = names  # the rules' own list, which may come to hold people's names
        self.force_names = names.copy()
        self.teams = teams
        self.ground = ground
        self.centre = point(ground.map, 1, 1)
        self.weather = Weather()
        self.entries: list[Entry] = []
        self.zones: list[list[Zone]] = []  # by seat, as are the next two
        self.support: list[Support] = []
        self.missions: list[list[Mission]] = [[] for _ in teams]  # those that it may be dealt
        self.props: dict[Prop, Design] = {}
        self.mines: list[Minefield] = []
        self.fires: list[int] = []
        self.enemy_edge_destroys = False
        self.hold_the_field = False  # the last side on the map wins, whatever the points
        self.coached = False  # the table teaches it step by step
        self.cloak_from = 1  # a round
        self.round_limit = 30
        self.quiet_limit = 10
        self.stakes: HexStakes = NO_STAKES
        self.rolled: Json | None = None  # what the generator made, for checkpoints
        # By seat, mission and starting zone, worked out when first asked.
        self.exits: dict[tuple[int, Mission, int | None], list[Zone]] = {}
        self.ways_home: dict[int, list[Zone]] = {}  # likewise by seat, for the veteran
        self.boards: dict[int, tuple[Ground, array[float]]] = {}  # and for the observation

    def team_names(self) -> list[str]:
        """Each team goes by the name of its first seat."""
        return [self.names[self.teams.index(team)] for team in sorted(set(self.teams))]

    def enemy_zones(self, seat: int) -> list[Zone]:
        others = [other for other in range(len(self.teams)) if self.teams[other] != self.teams[seat]]
        return [zone for other in others for zone in self.zones[other]]
