"""What a battle does to the rosters, the purses and the war."""

from collections import Counter

from hardpoint.base.english import count, listed
from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.campaign import house
from hardpoint.campaign.depot import Depot
from hardpoint.campaign.model import Fielded, Fought, Note, Offer, Report, Unit, UnitReport
from hardpoint.campaign.upkeep import do_upkeep
from hardpoint.campaign.war import War
from hardpoint.plugin.campaigns.designs import Damage, Design, Fate

LOST = (Fate.DISABLED, Fate.DESTROYED)


def checked_damage(design: Design, damage: Damage, where: str) -> dict[str, int]:
    """In the design's order, without the parts that are whole."""
    parts = {part.key: part for part in design.parts}
    for key, points in damage.items():
        if key not in parts:
            raise InputError(f"{where}: {unknown('part', key, parts)}")
        if points > parts[key].most:
            raise InputError(f"{where}: {parts[key].label} can take {parts[key].most}, not {points}")
    return {key: damage[key] for key in parts if damage.get(key)}


def completed(war: War, report: Report) -> Report:
    """With an entry for every unit in the battle, in their order. Raises `InputError`."""
    armies = war.state.fielded
    if armies is None:
        raise InputError("no battle is being fought")
    if report.withdrew and report.winner is None:
        raise InputError("the report: a side that withdraws has lost, so name the winner")
    fielded = {folded(it.name): it for army in armies for it in army}
    given: dict[str, UnitReport] = {}
    for name, entry in report.units.items():
        if folded(name) not in fielded:
            raise InputError(f"the report: {unknown('unit', name, [it.name for it in fielded.values()])}")
        if given.setdefault(folded(name), entry) is not entry:
            raise InputError(f"the report: {name} is given twice")
    units = {}
    for key, it in fielded.items():
        entry = given.get(key, UnitReport())
        taken = it.damage if entry.damage is None else entry.damage
        damage = checked_damage(war.design(it.design), taken, f"the report: {it.name}")
        units[it.name] = entry.model_copy(update={"damage": damage})
    for side, army in enumerate(armies):
        kills = sum(units[it.name].kills for it in army)
        if kills > (lost := sum(units[it.name].fate in LOST for it in armies[1 - side])):
            name, claimed = war.plan.sides[side].name, count(kills, "kill")
            raise InputError(f"the report: it gives {name} {claimed}, but the other side lost {lost}")
    return report.model_copy(update={"units": units})


def apply_report(war: War, report: Report) -> None:
    """Raises `InputError`, and then nothing has changed."""
    report, state = completed(war, report), war.state
    assert state.mission is not None and state.fielded is not None
    meter = war.meter_after(report.winner, war.mission)
    fought = Fought(mission=state.mission, fielded=state.fielded, report=report, meter=meter, news=[[], []])
    state.fought.append(fought)
    state.mission = state.fielded = None
    for roster in state.rosters:
        roster.lineup = None
        for pilot in roster.pilots:
            pilot.hurt = max(0, pilot.hurt - 1)
        for offer in roster.offers:
            offer.open &= not offer.hulk_of
    for side in house.SIDES:
        _Return(war, side, fought).settle()
    if war.is_bot(house.ENEMY) and not war.result:
        do_upkeep(war, house.ENEMY)


class _Return:
    """One side's, from one battle."""

    def __init__(self, war: War, side: int, fought: Fought) -> None:
        self.war, self.side, self.fought = war, side, fought
        self.depot = Depot(war, side)
        self.roster = self.depot.roster
        self.mission = war.plan.missions[fought.mission]
        self.won, self.lost = fought.report.winner == side, fought.report.winner == 1 - side
        self.news = fought.news[side]
        self.towed = self._towed()

    def settle(self) -> None:
        own = [
            (it, self.roster.units[it.unit]) for it in self.fought.fielded[self.side] if it.unit is not None
        ]
        kills = [(it, self.fought.report.units[it.name].kills) for it in self.fought.fielded[self.side]]
        deeds = [f"{it.pilot_name or it.name} made {count(number, 'kill')}" for it, number in kills if number]
        self.news += [f"{listed(deeds)}."] * bool(deeds)
        for fielded, unit in own:
            self._bring_home(fielded, unit)
            self._tend_pilot(fielded, unit)
        home = [unit for _, unit in own if unit.status == "active"]
        force = [(self.war.design(unit.design), unit.damage) for unit in home]
        for unit, (design, _), left in zip(home, force, self.war.rules.field_repairs(force), strict=True):
            unit.damage = checked_damage(design, left, unit.name)
            if unit.pilot is None or not self.roster.pilots[unit.pilot].alive:
                unit.pilot = self.depot.find_pilot()
        self._pay()

    def _is_spared(self, fielded: Fielded) -> bool:
        """The rival gets away, until the war is over."""
        return fielded.pilot is not None and self.roster.pilots[fielded.pilot].rival and not self.war.result

    def _towed(self) -> list[str]:
        """A loser leaves its disabled units. If it withdraws, each that stands tows one, dearest first."""
        army, ends = self.fought.fielded[self.side], self.fought.report.units
        disabled = [it for it in army if ends[it.name].fate is Fate.DISABLED and it.unit is not None]
        others = [it for it in disabled if not self._is_spared(it)]
        others.sort(key=lambda it: -self.war.design(it.design).cost)
        standing = sum(ends[it.name].fate not in LOST for it in army) * self.fought.report.withdrew
        return [it.name for it in disabled if not (self.lost and it in others[standing:])]

    def _bring_home(self, fielded: Fielded, unit: Unit) -> None:
        entry, where = self.fought.report.units[fielded.name], self.mission.name
        unit.damage = dict(entry.damage or {})
        unit.battles += 1
        unit.kills += entry.kills
        kills = f", with {count(entry.kills, 'kill')}" if entry.kills else ""
        if entry.fate is Fate.DESTROYED:
            unit.status, what = "destroyed", "destroyed"
        elif entry.fate is Fate.DISABLED and fielded.name not in self.towed:
            unit.status, what = "captured", "disabled and captured"
            hulk = Offer(design=unit.design, damage=unit.damage, hulk_of=unit.name)
            self.war.state.rosters[1 - self.side].offers.append(hulk)
        else:
            what = "disabled and towed home" if entry.fate is Fate.DISABLED else ""
            self._scar(fielded, unit)
        self.depot.note(unit, f"{where}: {what or self._deed(entry.fate)}{kills}.")
        self.news += [f"{unit.name} was {what}."] if what else []

    def _deed(self, fate: Fate) -> str:
        if self.lost:
            return "got away" if fate is Fate.ESCAPED or self.fought.report.withdrew else "survived a defeat"
        return "a victory" if self.won else "a draw"

    def _scar(self, fielded: Fielded, unit: Unit) -> None:
        parts = [part for part in self.war.design(unit.design).parts if part.scars]
        hit = [it for it in parts if unit.damage.get(it.key) == it.most > fielded.damage.get(it.key, 0)]
        gone = [name if n == 1 else f"{name} ×{n}" for name, n in Counter(it.name for it in hit).items()]
        if gone:
            what = listed(gone if len(gone) <= 3 else [*gone[:2], f"{len(gone) - 2} more"])
            unit.scars.append(Note(battle=self.war.battles, text=f"{self.mission.name}: {what}"))
            self.news += [f"{unit.name} lost {what}."] * (
                self.fought.report.units[fielded.name].fate not in LOST
            )

    def _tend_pilot(self, fielded: Fielded, unit: Unit) -> None:
        if fielded.pilot is None:
            return
        pilot, entry = self.roster.pilots[fielded.pilot], self.fought.report.units[fielded.name]
        where = self.mission.name
        pilot.battles += 1
        pilot.kills += entry.kills
        pilot.experience += 1 + self.won + entry.kills
        if entry.kills:
            self.depot.note(pilot, f"{where}: {count(entry.kills, 'kill')} in {unit.name}.")
        if entry.fate in LOST:
            table = house.AFTER_DESTRUCTION if entry.fate is Fate.DESTROYED else house.AFTER_DISABLING
            dice = self.war.dice(f"wounds {self.war.battles} {self.side} {fielded.pilot}")
            missed = 0 if self._is_spared(fielded) else table[dice.roll(6, "wounds") - 1]
            pilot.alive, pilot.hurt = missed != house.KILLED, max(0, missed)
            what = "was killed in" if not pilot.alive else "was hurt in" if missed else "got out of"
            self.depot.note(pilot, f"{where}: {what} {unit.name}.")
            absence = f", and misses {count(missed, 'battle')}" if pilot.hurt and not self.war.result else ""
            self.news += [f"{pilot.name} {what} {unit.name}{absence}."] if missed else []

    def _pay(self) -> None:
        war, reward, where = self.war, self.mission.reward, self.mission.name
        war.pay(self.side, f"Pay for {where}", reward if self.won else reward * house.CONSOLATION // 100)
        enemy = [(it, self.fought.report.units[it.name]) for it in self.fought.fielded[1 - self.side]]
        lost = [(it, entry) for it, entry in enemy if entry.fate in LOST and self.won]
        salvage = sum(war.design(it.design).salvage(entry.damage or {}, entry.fate) for it, entry in lost)
        war.pay(self.side, f"Salvage from {where}", min(round(salvage), reward * house.MOST_SALVAGE // 100))
