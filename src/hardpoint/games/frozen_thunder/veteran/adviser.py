"""For a learner: a few orders for a unit that is in the fight, or a few targets, and what each promises."""

from typing import Final

from hardpoint.ai.advice import Adviser
from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.frozen_thunder.play.actions import Fire, OfUnit
from hardpoint.games.frozen_thunder.play.combat import gunnery
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY, UP, Order, Plot
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import LOW, POPPED_UP, SUBMERGED, Unit
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.play.movement import edges, move_types
from hardpoint.games.frozen_thunder.play.movement.course import Course, slowest
from hardpoint.games.frozen_thunder.play.movement.move_types import PHASES, turn_mode
from hardpoint.games.frozen_thunder.play.movement.routes import flown, order_for
from hardpoint.games.frozen_thunder.play.turn.command import WriteOrders, takes_orders
from hardpoint.games.frozen_thunder.veteran import errands, ordering, shooting, worth
from hardpoint.games.frozen_thunder.veteran.errands import Errand
from hardpoint.games.frozen_thunder.veteran.exchange import Fighter, Figure, empty_field
from hardpoint.games.frozen_thunder.veteran.outlook import OUTLOOK_COLUMNS, write_outlook
from hardpoint.games.frozen_thunder.veteran.steering import LONG_RANGE, Helm, off_the_nose
from hardpoint.geometry.hex_arcs import bearing, direction_toward
from hardpoint.geometry.hexes import STEPS, distance

SLOTS: Final = 16
FOES: Final = 3  # the nearest, beside its quarry
CONTACT: Final = 4  # hexes beyond the range and the speeds, within which an order matters
SAMPLES: Final = [4, 8, PHASES]  # the phases in which fire is reckoned
HARM: Final = 3.0  # scales a volley's harm to about 1
SCORE: Final = 50.0  # and the veteran's scores
LEAST_STAKE: Final = 10  # points


class FrozenThunderAdviser(Adviser[View]):
    def __init__(self) -> None:
        self.slots = SLOTS
        self.outlook_columns = OUTLOOK_COLUMNS
        self.context_columns = columns(
            "grav, turret, health, armed, ammunition, reach, stake, errand, leaving, "
            "quarry's health, quarry's reach, quarry's speed, phase"
        )
        self.option_columns = [
            *columns("merit, place, flank, poise, hazards"),
            *each("deals at", SAMPLES),
            *each("takes at", SAMPLES),
            *columns("deals, takes, deals more, takes more, trade, deals if they hold, takes if they hold"),
            *columns("range, nearest foe, one hex, off its nose, off their nose, nearest friend, progress"),
            *columns("speed, speeding up, at rest, popped up, cover, overshoots, can turn"),
            *columns("harm, knock-out, accuracy, prize, coming, threat, uses up, harm later"),
        ]

    def write_outlook(self, view: View, seat: int, outlook: Row) -> None:
        write_outlook(view.state, view.state.sides[seat], outlook)

    def advise(
        self, view: View, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> list[Action]:
        state = view.state
        if isinstance(usual, Order) and isinstance(view.decision, WriteOrders):
            return _advise_order(state, state.sides[seat], usual, context, rows)
        if isinstance(usual, Fire) and not usual.ammo:
            return _advise_fire(state, state.sides[seat], options, usual, context, rows)
        return []


def _write_context(row: Row, state: State, unit: Unit, quarry: Unit, errand: Errand | None) -> None:
    firepower, value = worth.firepower(state, unit), state.entries[unit.id].value
    row.mark("grav", unit.design.move_type is move_types.GRAV)
    row.mark("turret", len(unit.design.mounts) > 0)
    row.put("health", worth.health(unit))
    row.mark("armed", firepower > 0)
    row.put("ammunition", worth.ammunition(state, unit) / max(1, firepower))
    row.put("reach", min(unit.design.reach, LONG_RANGE) / 12)
    row.put("stake", value / max(1, value + state.entries[quarry.id].value))
    row.mark("errand", errand is not None)
    row.mark("leaving", errand is not None and errand.fate is not edges.STAYS)
    row.put("quarry's health", worth.health(quarry))
    row.put("quarry's reach", min(quarry.design.reach, LONG_RANGE) / 12)
    row.put("quarry's speed", min(quarry.speed, 12) / 9)
    row.put("phase", state.phase / PHASES)


class Foe:
    """Where an enemy would be if the veteran steered it, and where it would end if it held its course."""

    def __init__(self, state: State, field: State, side: Side, unit: Unit) -> None:
        fighter, order = Fighter(state, unit), _guessed_order(state, unit)
        self.prize = worth.prize(state, side, unit)
        self.path = [Figure(field, fighter, order, phase) for phase in SAMPLES]
        self.end = self.path[-1].unit
        self.holding = Figure(field, fighter, None, PHASES)

    def met(self) -> Unit:
        """As a quarry that waits where it is going."""
        unit = copy_unit(self.end)
        unit.speed = 0
        return unit


def _guessed_order(state: State, enemy: Unit) -> Order | None:
    flies = enemy.design.move_type is move_types.GRAV and enemy.seat != NOBODY and takes_orders(state, enemy)
    if not flies or not worth.firepower(state, enemy):
        return None
    quarry = worth.quarry(state, state.sides[enemy.seat], enemy)
    order = None if quarry is None else Helm(state, enemy, quarry, None).steer()
    return None if order is None else ordering.trained_on(enemy, order, quarry)


def _in_contact(state: State, side: Side, unit: Unit, quarry: Unit) -> list[Unit]:
    """Its quarry, and the nearest other armed enemies that matter. Nothing, if no fire is in prospect."""
    ranked: list[int] = []
    for enemy in worth.enemies(state, side):
        if enemy is quarry or (enemy.is_combatant() and worth.firepower(state, enemy)):
            away = distance(unit.hex, enemy.hex)
            reach = min(max(unit.design.reach, enemy.design.reach), LONG_RANGE)
            if away <= reach + unit.speed + min(enemy.speed, 12) + CONTACT:
                ranked.append(away << 16 | enemy.id)
    ranked.sort()
    nearest = [state.units[packed & 0xFFFF] for packed in ranked[:FOES]]
    return [quarry] + [enemy for enemy in nearest if enemy is not quarry] if nearest else nearest


class Shortlist:
    """Courses that stay on the map, no two of which end alike."""

    def __init__(self, usual: Course) -> None:
        self.courses = [usual]

    def add(self, course: Course | None) -> bool:
        if course is None or course.fate is not edges.STAYS or len(self.courses) >= SLOTS:
            return False
        for other in self.courses:
            placed = other.hex == course.hex and other.height == course.height
            faced = other.facing == course.facing or course.move_type.foot
            if placed and faced and other.speed == course.speed:
                return False
        self.courses.append(course)
        return True

    def add_flights(self, helm: Helm, count: int, least: int, most: int) -> None:
        for reach in helm.leaders(count, least, most).reaches:
            self.add(helm.fly(reach))

    def add_drives(self, helm: Helm, drives: list[Course], count: int) -> None:
        ranked = [
            (helm.hazards(course) - helm.score(course.hex, course.facing, course.speed)) * 4096 + place
            for place, course in enumerate(drives)
        ]
        ranked.sort()
        for packed in ranked:
            count -= int(self.add(drives[packed & 4095]))
            if not count:
                return


def _shortlist(helm: Helm, usual: Order, foes: list[Foe]) -> list[Course]:
    """The veteran's runners-up, ways to meet each foe where it is going, and a way to break off."""
    state, unit, quarry = helm.state, helm.unit, foes[0].end
    first = Course(state, unit, usual.speed)
    first.keeps_trail = True
    if first.follow(usual.plot) is not None or first.fate is not edges.STAYS:
        return [first]
    found, meeting = Shortlist(first), Helm(state, unit, foes[0].met(), None, helm)
    away = (unit.facing + 3) % 6 if quarry.hex == unit.hex else direction_toward(quarry.hex, unit.hex)
    fleeing = Helm(state, unit, None, Errand(state.ground.map.nearest(unit.hex + 12 * STEPS[away])), helm)
    if not helm.grav:
        drives = helm.drives()
        found.add_drives(helm, drives, 3)
        found.add_drives(meeting, drives, 2)
        found.add_drives(fleeing, drives, 1)
        return found.courses
    least, most = slowest(state, unit), helm.top_speed()
    level = Plot([packed for packed in usual.plot.marks if packed & 15 < UP])
    found.add(flown(state, unit, usual.speed, level, LOW if first.height == POPPED_UP else POPPED_UP))
    found.add_flights(helm, 3, least, most)
    found.add_flights(meeting, 4, least, most)
    for speed in [least, (least + most) // 2, most]:
        found.add_flights(meeting, 1, speed, speed)
    for foe in foes[1:3]:
        found.add_flights(Helm(state, unit, foe.met(), None, helm), 1, least, most)
    found.add_flights(fleeing, 1, least, most)
    return found.courses


class Prospect:
    """What an order leads to. Harm that is dealt counts by its target's prize, against `stake`."""

    def __init__(self, field: State, fighter: Fighter, order: Order, foes: list[Foe], stake: int) -> None:
        self.path = [Figure(field, fighter, order, phase) for phase in SAMPLES]
        self.exchanges = [0.0] * (2 * len(SAMPLES))
        self.deals = self.takes = self.deals_if_held = self.takes_if_held = 0.0
        for foe in foes:
            weight, worst = foe.prize / stake, 0.0
            for at, figure in enumerate(self.path):
                dealt, taken = weight * figure.harm_to(foe.path[at]), foe.path[at].harm_to(figure)
                self.exchanges[at] = max(self.exchanges[at], HARM * dealt)
                self.exchanges[len(SAMPLES) + at] += HARM * taken
                self.deals, worst = max(self.deals, dealt), max(worst, taken)
            self.takes += worst
            self.deals_if_held = max(self.deals_if_held, weight * self.path[-1].harm_to(foe.holding))
            self.takes_if_held += foe.holding.harm_to(self.path[-1])


def _advise_order(state: State, side: Side, usual: Order, context: Row, rows: Rows) -> list[Action]:
    unit = state.units[usual.unit]
    listed: list[Action] = []
    move_type = unit.design.move_type
    steered = move_type is move_types.GRAV or move_type is move_types.SHIP or move_type.ground
    if not steered or usual.task or usual.leaves or unit.hidden or not unit.can_steer():
        return listed
    quarry = worth.quarry(state, side, unit)
    near = [] if quarry is None else _in_contact(state, side, unit, quarry)
    if quarry is None or not near:
        return listed
    field, errand = empty_field(state), errands.errand(state, side, unit)
    helm, foes = Helm(state, unit, quarry, errand), [Foe(state, field, side, enemy) for enemy in near]
    courses = _shortlist(helm, usual, foes)
    if len(courses) < 2 or courses[0].height == SUBMERGED:
        return listed
    _write_context(context, state, unit, quarry, errand)
    fighter, value = Fighter(state, unit), state.entries[unit.id].value
    stake, usual_terms = max(LEAST_STAKE, foes[0].prize), _terms(helm, courses[0])
    usual_prospect = Prospect(field, fighter, usual, foes, stake)
    friends = [each for each in state.units if each.team == unit.team and each is not unit]
    company = [errands.destination(each) for each in friends if each.in_action() and each.is_combatant()]
    for place, course in enumerate(courses):
        row, order, prospect = rows.row(place), usual, usual_prospect
        if place:
            order = ordering.trained_on(unit, order_for(course, course.plot()), quarry)
            prospect, terms = Prospect(field, fighter, order, foes, stake), _terms(helm, course)
            row.fill("merit", [_squashed((terms[at] - usual_terms[at]) / SCORE) for at in range(len(terms))])
        _write_prospect(row, prospect, usual_prospect, value / (value + stake))
        _write_place(row, helm, course, foes, company)
        row.mark("overshoots", worth.overshoots(state, prospect.path[-1].unit))
        listed.append(order)
    return listed


def _terms(helm: Helm, course: Course) -> list[int]:
    """The veteran's score, and then its parts."""
    hex = course.hex
    gap, toward = distance(hex, helm.goal), helm.toward(hex)
    place, flank, hazards = helm.place(hex, gap), helm.flank(gap, toward), helm.hazards(course)
    poise = helm.poise(hex, gap, toward, course.facing, course.speed)
    return [place + flank + poise - hazards, place, flank, poise, hazards]


def _squashed(number: float) -> float:
    """Within 3 either way, and much the same near 0."""
    return 3.0 * number / (3.0 + abs(number))


def _write_prospect(row: Row, prospect: Prospect, usual: Prospect, own_share: float) -> None:
    deals, takes = HARM * prospect.deals, HARM * prospect.takes
    more, worse = deals - HARM * usual.deals, takes - HARM * usual.takes
    sums = [deals, takes, more, worse, 2.0 * (more * (1.0 - own_share) - worse * own_share)]
    sums += [HARM * prospect.deals_if_held, HARM * prospect.takes_if_held]
    row.fill("deals at 4", [_squashed(number) for number in prospect.exchanges + sums])


def _write_place(row: Row, helm: Helm, course: Course, foes: list[Foe], company: list[int]) -> None:
    hex, quarry, unit = course.hex, foes[0].end, helm.unit
    away, foe_gap, friend_gap = distance(hex, quarry.hex), LONG_RANGE, LONG_RANGE
    for foe in foes:
        foe_gap = min(foe_gap, distance(hex, foe.end.hex))
    for friend in company:
        friend_gap = min(friend_gap, distance(hex, friend))
    row.put("range", min(away, LONG_RANGE) / 10)
    row.put("nearest foe", foe_gap / 10)
    row.mark("one hex", foe_gap == 0)
    if away:
        row.put("off its nose", off_the_nose(bearing(hex, quarry.hex), course.facing) / 12)
        row.put("off their nose", off_the_nose(bearing(quarry.hex, hex), quarry.facing) / 12)
    row.put("nearest friend", friend_gap / 12)
    row.put("progress", (distance(unit.hex, helm.goal) - distance(hex, helm.goal)) / 6)
    row.put("speed", course.speed / 9)
    row.put("speeding up", (course.speed - unit.speed) / 3)
    row.mark("at rest", course.speed == 0)
    row.put("popped up", float(course.height))
    row.put("cover", helm.state.ground.cover[hex] / 40)
    row.mark("can turn", course.straight >= turn_mode(course.speed))


def _advise_fire(
    state: State, side: Side, options: list[Action], usual: Fire, context: Row, rows: Rows
) -> list[Action]:
    """When the veteran fires and has a choice of targets: each of them, and holding for a later phase."""
    unit, volleys = state.units[usual.unit], [usual]
    for option in options:
        if not isinstance(option, Fire) or option.ammo or option.target == usual.target:
            continue
        if len(volleys) < SLOTS // 2 and worth.prize(state, side, state.units[option.target]):
            volleys.append(option)
    listed: list[Action] = []
    if len(volleys) < 2 or not unit.design.cells:
        return listed
    _write_context(context, state, unit, state.units[usual.target], None)
    field, coming, fighter = empty_field(state), shooting.declared(side), Fighter(state, unit)
    now, later = Figure(field, fighter, None, state.phase), Figure(field, fighter, unit.order, PHASES)
    stake, best_later = max(LEAST_STAKE, worth.prize(state, side, state.units[usual.target])), 0.0
    for fire in volleys:
        row, target = rows.row(len(listed)), Fighter(state, state.units[fire.target])
        weight = worth.prize(state, side, target.unit) / stake
        _write_volley(row, state, fire, target, weight, coming.get(fire.target, 0))
        threat, waited = Figure(field, target, None, state.phase), Figure(field, target, None, PHASES)
        harm_later = _squashed(HARM * weight * later.harm_to(waited))
        row.put("threat", _squashed(HARM * max(threat.harm_to(now), waited.harm_to(later))))
        row.put("harm later", harm_later)
        best_later = max(best_later, harm_later)
        listed.append(fire)
    if state.phase < PHASES:
        rows.row(len(listed)).put("harm later", best_later)
        listed.append(options[-2] if isinstance(options[-2], OfUnit) else options[-1])
    return listed


def _write_volley(row: Row, state: State, fire: Fire, target: Fighter, weight: float, coming: int) -> None:
    unit = state.units[fire.unit]
    after, points, accuracy, face = copy_unit(unit), 0, 0, 0
    for shot in gunnery.declare(state, after, fire, explained=False):
        points, face = points + shot.points * min(max(shot.accuracy, 0), 100), shot.face
        accuracy = max(accuracy, min(shot.accuracy, 100))
    harm = worth.harm(target.unit, target.staying, points / 100, face)
    before = worth.harm(target.unit, target.staying, coming / 100, face)
    row.put("harm", _squashed(HARM * weight * min(harm, 1.5)))
    row.put(
        "knock-out", _squashed(HARM * weight * (worth.knock_out(before + harm) - worth.knock_out(before)))
    )
    row.put("accuracy", accuracy / 100)
    row.put("prize", _squashed(weight))
    row.put("coming", _squashed(before))
    row.put("range", min(distance(unit.hex, target.unit.hex), LONG_RANGE) / 10)
    row.put("uses up", (sum(unit.ammo) - sum(after.ammo)) / max(1, sum(unit.ammo)))
