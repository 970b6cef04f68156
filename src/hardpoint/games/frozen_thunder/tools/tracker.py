"""The tracker: each unit's template, shields, ammunition and fires, with no map."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Self

from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.log import Narration
from hardpoint.games.frozen_thunder.art.dat import WIDTH, Marks, template
from hardpoint.games.frozen_thunder.content.catalogue import GAME_ID
from hardpoint.games.frozen_thunder.play import announcements as announce
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.combat import resolution as combat
from hardpoint.games.frozen_thunder.play.combat.rolls import DIRECT_HIT, MISS, ON_TARGET, Rolls
from hardpoint.games.frozen_thunder.play.damage import casualties, damage_control, shields
from hardpoint.games.frozen_thunder.play.damage.component_damage import Attack
from hardpoint.games.frozen_thunder.play.model import parts
from hardpoint.games.frozen_thunder.play.model.design import Feed
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.parts import Profile
from hardpoint.games.frozen_thunder.play.model.state import ATTACK, Shot, State
from hardpoint.games.frozen_thunder.play.model.template import FACES
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE, FAULTS, Unit
from hardpoint.games.frozen_thunder.play.movement import move_types
from hardpoint.games.frozen_thunder.rules import FrozenThunderRules
from hardpoint.games.frozen_thunder.scene import notes
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.tracker import Act, Entry, Outcome, Page, Players, Section, Tracker, TrackerState, pick
from hardpoint.plugin.widgets.parts import Note, Picture, Select
from hardpoint.scene.draw import document
from hardpoint.scene.model import Stat

# The rules want every unit to stand somewhere, so this has room for each kind. It is never shown.
NOWHERE_IN_PARTICULAR = {
    "name": "The table",
    "terrain": "\n".join(["." * 12] * 6 + ["~" * 12] * 6),
    "routes": {"rail": ["0101 1201"]},
}
MOST_POINTS = 60
PROFILES = [parts.DRILL, parts.EXPLODE, parts.SWEEP, parts.SCATTER, parts.ENVELOP]
FACE_LABELS = [f"{number} {face}" for number, face in enumerate(FACES, 1)]
SIDE = pick("Side struck", FACE_LABELS)
SETTLED = {"On target": ON_TARGET, "Direct hit": DIRECT_HIT, "Miss": MISS}
TO_HIT = pick("To hit", [*SETTLED, *(f"Roll against {accuracy}" for accuracy in range(1, 101))])


class TemplateTracker(Tracker):
    summary = (
        "Give the weapon, the side and the rolls, and see the template, the shields and what still works."
    )
    fewest = 2
    most = 6
    first_forces = ("salem", "scorpio")

    def set_up(self, forces: Sequence[Source], settings: Mapping[str, Any]) -> Json:
        sides = [{"name": f"Side {seat + 1}", "zone": "0101-1212"} for seat in range(len(forces))]
        scenario = {"name": "Tracker", "map": NOWHERE_IN_PARTICULAR, "sides": sides, "carry_infantry": False}
        return find_game(GAME_ID).prepare(Request(scenario, tuple(forces), allow_paths=False)).setup_json()

    def open(self, setup: Json, dumped: Json | None) -> TrackerState:
        rules = find_game(GAME_ID).reopen(setup)
        assert isinstance(rules, FrozenThunderRules)
        if dumped is None:
            return Templates.begin(rules)
        state = rules.restore(dumped["state"])
        for unit, faults in zip(state.units, dumped["next_faults"], strict=True):
            unit.next_faults, unit.saving = faults, unit.id in dumped.get("saving", [])
        return Templates(rules, state)


def _stood_up(state: State) -> State:
    state.mustered, state.round, state.phase = True, 1, 1
    hexes = state.ground.map.hexes
    for unit in state.units:
        if unit.design.move_type is not move_types.DRONE:
            unit.status, unit.carrier, unit.hex = ACTIVE, None, hexes[unit.id % len(hexes)]
    return state


@dataclass(frozen=True)
class Loaded:
    """One way in which a weapon can fire now."""

    unit: Unit
    weapon: int
    feed: Feed
    profile: Profile
    rounds: int

    def label(self) -> str:
        shot = f"{self.rounds * self.feed.ammo.damage} {self.profile}"
        ammo = f"{self.feed.ammo.name}, " if self.feed.stores else ""
        return f"{self.unit.name}: {self.unit.design.weapons[self.weapon].name} ({ammo}{shot})"


class Templates(TrackerState):
    """Range, arcs, cool-down and the choice of systems stay with the players."""

    def __init__(self, rules: FrozenThunderRules, state: State) -> None:
        self._rules = rules
        self.state = state
        self._units = [unit for unit in state.units if unit.design.move_type is not move_types.DRONE]

    @classmethod
    def begin(cls, rules: FrozenThunderRules) -> Self:
        return cls(rules, _stood_up(rules.initial_state()))

    def dump(self) -> Json:
        return {
            "state": self._rules.dump(self.state),
            "next_faults": [u.next_faults for u in self.state.units],
            "saving": [u.id for u in self.state.units if u.saving],
        }

    def page(self) -> Page:
        loaded = [shot for unit in self._units if unit.in_action() for shot in self._loaded(unit)]
        sections = [Section(unit.name, self._entries(unit, loaded), unit.team) for unit in self._units]
        burning = [f"{unit.name} is on fire." for unit in self._units if unit.burning]
        table = Entry(parts=list(map(Note, burning)), acts=[Act("End the round", self._end_round)])
        return Page(sections, table, [Stat("Round", f"{self.state.round}")])

    def _loaded(self, unit: Unit) -> list[Loaded]:
        return [
            Loaded(unit, index, feed, profile, rounds)
            for index, weapon in enumerate(unit.design.weapons)
            if weapon.attacks and gunnery.is_ready(self.state, unit, index)
            for feed in weapon.feeds
            if (rounds := min(unit.working(weapon.cells), gunnery.rounds_of(self.state, unit, feed)))
            for profile in feed.profiles
            if profile is not parts.AIR_BURST
        ]

    def _entries(self, unit: Unit, loaded: list[Loaded]) -> list[Entry]:
        lines = [] if unit.status is ACTIVE else [f"{unit.status.value.capitalize()}."]
        if not unit.on_map():
            return [_entry(unit, lines)]
        lines += [*notes.describe(self.state, unit)[1:], *notes.armament(self.state, unit)]
        if unit.design.generators:
            lines.append(
                f"Shields on sides 1 to 6: {', '.join(str(shields.strength(unit, f)) for f in range(6))}"
            )
        lines += [
            f"Next round: {name} fail." for bit, name in enumerate(FAULTS) if unit.next_faults >> bit & 1
        ]
        entries = [_entry(unit, lines)]
        if shots := [shot for shot in loaded if shot.unit.team != unit.team]:
            fields = [pick("Weapon", [shot.label() for shot in shots]), SIDE, TO_HIT]
            entries.append(
                Entry(
                    "Fire at it",
                    acts=[Act("Resolve the shot", partial(self._shoot, unit, shots), fields, main=True)],
                )
            )
        points = pick("Points", [f"{points}" for points in range(1, MOST_POINTS + 1)])
        other = Act(
            "Resolve the damage",
            partial(self._other_damage, unit),
            [points, pick("Profile", PROFILES), SIDE],
        )
        stance = Act("Note it", partial(self._stand, unit), _stance(unit))
        return [*entries, Entry("How it stands", acts=[stance]), Entry("Any other damage", acts=[other])]

    def _shoot(
        self, target: Unit, shots: list[Loaded], players: Players, weapon: int, face: int, to_hit: int
    ) -> Outcome:
        loaded, flow = shots[weapon], players.flow
        unit = loaded.unit
        shot = Shot(ATTACK, unit.id, loaded.weapon, target.id, loaded.feed)
        shot.points, shot.profile, shot.face = loaded.rounds * loaded.feed.ammo.damage, loaded.profile, face
        gunnery.spend(self.state, unit, loaded.weapon, loaded.feed, loaded.rounds)
        unit.ready = unit.design.all_ready
        label = TO_HIT.options[to_hit][1]
        if (outcome := SETTLED.get(label)) is None:
            accuracy = to_hit - len(SETTLED) + 1
            announce.shot(flow.dice, unit, loaded.weapon, target, accuracy)
            outcome = Rolls(flow.dice).to_hit(accuracy)
        if outcome is MISS:
            return Outcome([Narration(f"{loaded.label()} misses {target.name}.")])
        cause = f"{unit.name}'s {unit.design.weapons[loaded.weapon].name}"
        cause += " (a direct hit)" * (outcome is DIRECT_HIT)
        return self._suffer(target, combat.attack_of(unit, shot, outcome), cause, players)

    def _other_damage(self, unit: Unit, players: Players, points: int, profile: int, face: int) -> Outcome:
        return self._suffer(unit, Attack(points + 1, PROFILES[profile], face), "an attack", players)

    def _suffer(self, unit: Unit, attack: Attack, cause: str, players: Players) -> Outcome:
        before = unit.hits
        lanes = casualties.suffer(self.state, players.flow, unit, attack, NOBODY, cause, cite.HITS).lanes
        casualties.settle(self.state, players.flow, unit)
        struck = {cell: hits - before[cell] for cell, hits in enumerate(unit.hits) if hits > before[cell]}
        picture = _picture(unit, Marks(unit.hits, unit.turret, unit.burning, attack.face, lanes, struck))
        return Outcome(players.settle(self._rules, self.state), pictures=[picture] if picture else [])

    def _stand(self, unit: Unit, players: Players, speed: int, *faces: int) -> Outcome:
        unit.speed = speed
        if unit.design.turret_layer:
            unit.turret, faces = faces[0], faces[1:]
        if _shares_power(unit):
            unit.saving, faces = faces[-1] == 1, faces[:-1]
        unit.deflectors = list(faces)
        return Outcome([Narration(f"{unit.name} is at speed {speed}, and its stance is noted.")])

    def _end_round(self, players: Players) -> Outcome:
        state = self.state
        for unit in reversed(self._units):
            players.flow.push(damage_control.FightFires(unit.id, damage_control.attempts(state, unit)))
        lines = players.settle(self._rules, state)
        for unit in self._units:
            unit.faults, unit.next_faults, unit.saving = unit.next_faults, 0, False
        state.round += 1
        return Outcome([Narration(f"Round {state.round - 1} is over."), *lines])


def _stance(unit: Unit) -> list[Select]:
    """What the damage rules need to know of the table: speed for a fall, and which way things face."""
    fastest = max(unit.speed, min(unit.top_speed(), move_types.PHASES))
    fields = [pick("Speed", [f"{speed}" for speed in range(fastest + 1)], unit.speed)]
    if unit.design.turret_layer:
        fields.append(pick("Turret faces", FACE_LABELS, unit.turret))
    for number in range(unit.design.deflectors):
        face = unit.deflectors[number] if unit.deflectors else 0
        fields.append(pick(f"Deflector {number + 1} covers", FACE_LABELS, face))
    if _shares_power(unit):
        fields.append(pick("Half power goes to", ["The shields", "A weapon"], int(unit.saving)))
    return fields


def _shares_power(unit: Unit) -> bool:
    return unit.at_half_power() and shields.could_be_raised(unit)


def _entry(unit: Unit, lines: list[str]) -> Entry:
    picture, said = _picture(unit), [Note(line) for line in lines]
    return Entry("", [picture, *said]) if picture else Entry(unit.name, said)


def _picture(unit: Unit, marks: Marks | None = None) -> Picture | None:
    if not unit.design.cells:
        return None
    art, height = template(unit.design, marks or Marks(unit.hits, unit.turret, unit.burning))
    return Picture(document(WIDTH, height, art), f"{unit.name}'s template")
