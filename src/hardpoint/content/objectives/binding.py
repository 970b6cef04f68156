"""From a file's objectives to a battle's. Whatever they name must exist."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from hardpoint.base.errors import InputError, unknown
from hardpoint.content.objectives.model import NO_OBJECTIVES, Condition, Member, Objective, Objectives
from hardpoint.content.objectives.spec import ObjectiveSpec, WhenSpec
from hardpoint.content.objectives.stakes import tests_in
from hardpoint.content.sources import id_of

ANY, OWN, ENEMY = "any", "own", "enemy"


def bind(
    specs: Sequence[ObjectiveSpec],
    sides: Sequence[str],
    members: Sequence[Member],
    areas: Collection[str],
    where: str,
    round_word: str = "round",
) -> Objectives:
    """`sides` are the teams' names in the scenario, empty where they have none. Raises `InputError`."""
    if not specs:
        return NO_OBJECTIVES
    binder, listed = _Binder(sides, members, areas), list[Objective]()
    for entry, spec in enumerate(specs):
        try:
            teams = range(len(sides)) if spec.side is None else [binder.team(spec.side)]
            listed += [binder.objective(entry, spec, team) for team in teams]
        except InputError as error:
            raise InputError(f"{where}: objectives, item {entry + 1}: {error}") from None
    tests = [test for objective in listed for test in tests_in(objective.when)]
    streaks = {(test.area, team) for test in tests if test.test == "held" for team in test.teams}
    objectives = Objectives(listed, members, list(binder.named), sorted(streaks), round_word)
    reserves = objectives.reserves()
    for team in range(len(sides)):
        own = [unit for unit, member in enumerate(members) if member.team == team]
        if own and set(own) <= set(reserves):
            raise InputError(f"{where}: objectives: all of side {team + 1} waits to arrive. Leave it a unit")
    return objectives


def refuse_shared(side: str, sides: Sequence[str], where: str = "side") -> None:
    """Raises `InputError` if more than one of the `sides` has that name."""
    alike = [str(number) for number, name in enumerate(sides, 1) if id_of(name) == id_of(side)]
    if len(alike) > 1:
        raise InputError(
            f"{where}: {side!r} is the name of sides {' and '.join(alike)}. Rename one, or give its number"
        )


@dataclass
class _Binder:
    sides: Sequence[str]
    members: Sequence[Member]
    areas: Collection[str]
    named: dict[str, None] = field(default_factory=dict)  # areas, in order

    def objective(self, entry: int, spec: ObjectiveSpec, team: int) -> Objective:
        then = spec.then
        arrivals = {unit for which in then.reinforcements for unit in self.units(which, [team])}
        return Objective(
            entry=entry,
            team=team,
            name=spec.name or "",
            when=self.condition(spec.when, team),
            points=then.points,
            wins=then.win,
            arrivals=tuple(sorted(arrivals)),
            at=self.area(then.at) if then.at else "",
            message=then.message,
            repeats=spec.repeats,
        )

    def condition(self, spec: WhenSpec, team: int) -> Condition:
        test = spec.test
        if spec.parts:
            return Condition(test, parts=tuple(self.condition(part, team) for part in spec.parts))
        if test == "round":
            return Condition(test, spec.subject)
        which = spec.subject if test in ("lost", "gone") else ANY if spec.unit is None else spec.unit
        teams = self.teams(spec.side, team, which if test == "lost" else None)
        whose = "your" if teams == [team] else "the enemy's" if self._all_but(team) == teams else ""
        area = self.area(spec.subject) if test in ("in", "held") else ""
        if test in ("held", "score"):
            who = {"your": "you", "the enemy's": "the enemy"}.get(whose) or self.side_name(teams[0])
            return Condition(
                test, spec.subject if test == "score" else spec.rounds, area, tuple(teams), who=who
            )
        units = self.units(which, teams)
        count = len(units) if spec.count == "all" else spec.count
        if count > len(units):
            raise InputError(f"count: is {count}, but only {len(units)} such units are in the battle")
        who = self.in_words(whose or f"{self.side_name(teams[0])}'s", which, units, count)
        return Condition(test, count, area, tuple(teams), tuple(units), who=who)

    def in_words(self, whose: str, which: int | str, units: list[int], count: int) -> str:
        if len(units) == 1:
            return f"{whose} {self.members[units[0]].names[0]}"
        share = "all" if count == len(units) else "one" if count == 1 else count
        named = isinstance(which, str) and id_of(which) != ANY
        return f"{share} of {whose} {f'{which} ' if named else ''}units"

    def side_name(self, team: int) -> str:
        return self.sides[team] or f"side {team + 1}"

    def team(self, side: int | str) -> int:
        if isinstance(side, int):
            if not 1 <= side <= len(self.sides):
                raise InputError(f"side: there is no side {side}. This battle's are 1 to {len(self.sides)}")
            return side - 1
        ids = [id_of(name) for name in self.sides]
        if id_of(side) not in ids:
            raise unknown("side", side, [name or f"{team + 1}" for team, name in enumerate(self.sides)])
        refuse_shared(side, self.sides)
        return ids.index(id_of(side))

    def teams(self, side: int | str | None, own: int, lost: int | str | None) -> list[int]:
        """A loss is the enemy's, unless it is of a unit that only this side has."""
        word = id_of(side) if isinstance(side, str) else side
        if word is None:
            word = ENEMY if lost is not None and self._matching(lost, self._all_but(own)) else OWN
        return [own] if word == OWN else self._all_but(own) if word == ENEMY else [self.team(word)]

    def _all_but(self, own: int) -> list[int]:
        return [team for team in range(len(self.sides)) if team != own]

    def _matching(self, which: int | str, teams: list[int]) -> list[int]:
        forces = [[unit for unit, it in enumerate(self.members) if it.team == team] for team in teams]
        if isinstance(which, int):
            return [force[which - 1] for force in forces if 1 <= which <= len(force)]
        units, name = [unit for force in forces for unit in force], id_of(which)
        return [unit for unit in units if name in (ANY, *map(id_of, self.members[unit].names))]

    def units(self, which: int | str, teams: list[int]) -> list[int]:
        if units := self._matching(which, teams):
            return units
        names = dict.fromkeys(it.names[-1] for it in self.members if it.team in teams)
        owners = " or ".join(map(self.side_name, teams))
        raise InputError(f"{owners} has no unit {which!r}. It has: {', '.join(names) or 'none'}")

    def area(self, name: str) -> str:
        area = next((area for area in self.areas if id_of(area) == id_of(name)), None)
        if area is None:
            raise unknown("area", name, self.areas)
        self.named[area] = None
        return area
