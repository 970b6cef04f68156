"""For each decision that sways a battle: the sensible choices, and the terms of the worth of each."""

from typing import Final

from hardpoint.ai.observation import columns, each
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.battlechrome.play import movement
from hardpoint.games.battlechrome.play.actions import (
    AttackFrame,
    AttackTerrain,
    MoveTo,
    PlayCard,
    StrikePile,
    UseSystem,
)
from hardpoint.games.battlechrome.play.damage import DAMAGE_PILES, ChooseLoss, Hit
from hardpoint.games.battlechrome.play.model.parts import System
from hardpoint.games.battlechrome.play.model.state import ONLINE, Pilot
from hardpoint.games.battlechrome.play.model.table import Frame, Table
from hardpoint.games.battlechrome.play.model.view import View
from hardpoint.games.battlechrome.veteran import cardplay, estimate, fighting, moving
from hardpoint.games.battlechrome.veteran.errands import errand_of
from hardpoint.games.battlechrome.veteran.estimate import eased

MOST_LISTED: Final = 10
UNLISTED: Final = -1e9  # as a score
SLIGHT: Final = 0.04  # a gain that is worth no thought
FREE_AND_USE: Final = movement.UNWEB_CONTROL + 1
LAST_CONTROL: Final = 2  # with more, the best Systems go Online whatever else does

CONTEXT_COLUMNS: Final = columns(
    "own fire, own best shot, own defences, own webs, foe fire, foe best shot, foe defences, foe webs, "
    "own left, foe left, hand, control, foe has moved, attacking, web, points, expected, shots, "
    "caution, gap"
)
OPTION_COLUMNS: Final = [
    "score",
    *columns("dealt, feared, dealt if still, feared if still, onward, next, short, spare, errand, lead"),
    *columns("range, closer, stays"),
    *columns("worth, now, weapon, webs, defence, passive, armor, speed, rate, through, hit, copies"),
    *columns("last weapon, target left, target online, target weight, target threat"),
    *columns("cards, waste, empties, shift, share, price, chancy"),
    *each("pile", DAMAGE_PILES),
]


def _place_of(option: Action, options: list[Action]) -> int:
    return next(at for at in range(len(options)) if options[at] is option)


def _best(options: list[Action], scores: list[float], usual: Action, rows: Rows) -> list[Action]:
    """The usual choice, and then the others from the best. Each one's score is written."""
    listed, first = [usual], _place_of(usual, options)
    base, left = scores[first], scores.copy()
    left[first] = UNLISTED
    while len(listed) < MOST_LISTED and (score := max(left)) > UNLISTED:
        at = left.index(score)
        left[at] = UNLISTED
        rows.row(len(listed)).put("score", max(-3.0, min(3.0, score - base)))
        listed.append(options[at])
    return listed


def moves(
    view: View, pilot: Pilot, options: list[Action], usual: Action, context: Row, rows: Rows
) -> list[Action]:
    table, frame = view.table, pilot.frame
    errand = errand_of(table, frame)
    if not isinstance(usual, MoveTo) or moving.is_leaving(table, frame, errand):
        return []
    offered = [option for option in options if isinstance(option, MoveTo)]
    prospects = moving.Prospects(table, pilot, errand, offered)
    prospects.survey()
    scores = [
        prospects.beside_fire(number) + prospects.weigh(move.place, with_replies=True)
        for number, move in enumerate(offered)
    ]
    choices: list[Action] = list(offered)
    listed, foe = _best(choices, scores, usual, rows), estimate.nearest_foe(table, frame)
    for number, move in enumerate(listed):
        assert isinstance(move, MoveTo)
        _move(rows.row(number), prospects, move, usual, foe)
    _duel(context, view, pilot, foe)
    context.put("caution", prospects.caution)
    context.put("gap", eased(prospects.gap / 2))
    return listed


def _move(row: Row, prospects: moving.Prospects, move: MoveTo, usual: MoveTo, foe: Frame) -> None:
    table, frame, errand = prospects.table, prospects.pilot.frame, prospects.errand
    prospects.weigh(move.place, with_replies=True)
    row.put("dealt", eased(prospects.dealt / 2))
    row.put("feared", eased(prospects.feared / prospects.caution / 2))
    prospects.weigh(move.place, with_replies=False)
    row.put("dealt if still", eased(prospects.dealt / 2))
    row.put("feared if still", eased(prospects.feared / prospects.caution / 2))
    row.put("onward", prospects.onward(move))
    best = UNLISTED
    for place, distance in enumerate(table.mission.ranges[move.place]):
        if distance <= max(1, prospects.speed):
            best = max(best, prospects.standing[place])
    row.put("next", eased(best / 2))
    row.put("short", prospects.control_short(move) / 3)
    row.put("spare", movement.control_gained(table, move, prospects.speed) / 3)
    row.put("errand", (errand.worth_of(table, move.place) - errand.worth_of(table, usual.place)) / 4)
    leads = prospects.leads
    if leads is not None:
        places = [one.place for one in prospects.moves]
        row.put("lead", (leads[places.index(move.place)] - leads[places.index(usual.place)]) / 5)
    distance = table.range(move.place, foe.place)
    row.put("range", distance / 3)
    row.put("closer", (table.range(frame.place, foe.place) - distance) / 2)
    row.mark("stays", move.distance == 0)


def readying(
    view: View, pilot: Pilot, options: list[Action], usual: Action, context: Row, rows: Rows
) -> list[Action]:
    """Only when Control is too short for all that would be of use."""
    control = pilot.frame.control()
    if not isinstance(usual, UseSystem) or usual.verb == "passive":
        return []
    if control > LAST_CONTROL and not pilot.frame.webbed:
        return []
    judged, scores, wanted = moving.Readying(view.table, pilot), [], 0
    for option in options:
        value = judged.value(option) if isinstance(option, UseSystem) else 0.0
        scores.append(value if value > 0.0 else UNLISTED)
        if value > 0.0 and isinstance(option, UseSystem):
            wanted += pilot.offline.count(option.system) if option.verb == "online" else FREE_AND_USE
    if wanted <= control:
        return []
    listed = _best(options, scores, usual, rows)
    for number, option in enumerate(listed):
        assert isinstance(option, UseSystem)
        row = rows.row(number)
        _system(row, view.table, judged.appraisal, option.system, pilot.online)
        row.put("now", eased(judged.use_now(option.system)))
    _duel(context, view, pilot, judged.appraisal.foe)
    return listed


def attacks(
    view: View, pilot: Pilot, options: list[Action], usual: Action, context: Row, rows: Rows
) -> list[Action]:
    """Their order matters, since one may draw out the defences or strip the Armor for the next."""
    if not isinstance(usual, (AttackFrame, AttackTerrain)):
        return []
    table, frame = view.table, pilot.frame
    errand = errand_of(table, frame)
    values = [fighting.attack_value(table, pilot, option, errand) for option in options]
    least = min(estimate.FAINT_HOPE, max(values) / 4)
    listed = _best(options, [value if value >= least else UNLISTED for value in values], usual, rows)
    if len(listed) < 2:
        return listed
    nearest = estimate.nearest_foe(table, frame)
    for number, option in enumerate(listed):
        assert isinstance(option, (AttackFrame, AttackTerrain))
        row, foe = (
            rows.row(number),
            table.frames[option.target] if isinstance(option, AttackFrame) else nearest,
        )
        _system(row, table, estimate.Appraisal(frame, foe), option.system, pilot.online)
        row.put("now", eased(fighting.attack_value(table, pilot, option, errand) / 2))
        if isinstance(option, AttackFrame):
            row.put("target left", estimate.systems_left(foe) / 8)
            row.put("target online", view.online_sizes[foe.seat] / 4)
            row.put("target weight", errand.weight(foe) - 1.0)
            row.put("target threat", eased(_fire(table, estimate.guns_of(foe, frame), foe, frame) / 3))
        else:
            there = option.terrain
            row.put("lead", there.strategic / 4)
            row.put("target left", (there.burned - table.burn[option.place]) / 8)
    _duel(context, view, pilot, table.frames[usual.target] if isinstance(usual, AttackFrame) else nearest)
    return listed


def responses(
    view: View, pilot: Pilot, options: list[Action], usual: Action, context: Row, rows: Rows
) -> list[Action]:
    """Whether to spend a card or a defence now, or keep it for an Attack to come."""
    table, attack = view.table, view.table.attack
    assert attack is not None
    if any(isinstance(option, UseSystem) and option.verb == "passive" for option in options):
        return []
    before, shifts, scores = cardplay.expected(table, attack), [0.0], [0.0]
    for option in options[1:]:
        shift = cardplay.shift_by(table, pilot, option, before) if cardplay.is_response(view, option) else 0.0
        shifts.append(shift)
        heeded = shift > SLIGHT or option is usual
        scores.append(cardplay.less_its_price(view, pilot, option, shift) if heeded else UNLISTED)
    if max(shifts) <= SLIGHT:
        return []
    attacking, frame = attack.attacker == pilot.seat, pilot.frame
    other = attack.target if attacking else attack.attacker
    foe = estimate.nearest_foe(table, frame) if other is None else table.frames[other]
    listed, appraisal = _best(options, scores, usual, rows), estimate.Appraisal(frame, foe)
    for number, option in enumerate(listed):
        row, at = rows.row(number), _place_of(option, options)
        row.put("shift", eased(shifts[at]))
        row.put("share", min(2.0, shifts[at] / (before + 0.3)))
        row.put("price", (shifts[at] - scores[at]) * 5)
        if isinstance(option, UseSystem):
            _system(row, table, appraisal, option.system, pilot.online)
        elif isinstance(option, PlayCard):
            row.put("copies", pilot.hand.count(option.card) / 2)
            row.mark(
                "chancy", option.card.body.you_save is not None or option.card.body.foe_saves is not None
            )
    _duel(context, view, pilot, foe)
    context.mark("attacking", attacking)
    context.mark("web", attack.weapon.webs)
    context.put("expected", eased(before / 2))
    context.put("shots", attack.weapon.rate / 6)
    return listed


def piles(
    view: View, pilot: Pilot, hit: Hit, options: list[Action], usual: Action, context: Row, rows: Rows
) -> list[Action]:
    table = view.table
    if table.frames[hit.victim].side == pilot.frame.side:
        return []
    judged = fighting.Piles(view, hit.by, hit.victim)
    scores = [judged.value(one.pile, hit.points) for one in options if isinstance(one, StrikePile)]
    listed, victim = _best(options, scores, usual, rows), judged.victim
    for number, option in enumerate(listed):
        assert isinstance(option, StrikePile)
        row, systems = rows.row(number), judged.guess(option.pile)
        taken = min(hit.points, len(systems))
        row.under("pile").mark(option.pile)
        row.put("worth", eased(judged.value(option.pile, hit.points) / 3))
        row.put("cards", len(systems) / 4)
        row.put("waste", (hit.points - taken) / 2)
        row.mark("empties", taken == len(systems))
        row.put(
            "now", eased(_fire(table, estimate.guns(systems, victim, pilot.frame), victim, pilot.frame) / 2)
        )
        share = taken / max(1, len(systems))
        weapons = sum(system.weapon is not None and not system.weapon.webs for system in systems)
        row.put("weapon", weapons * share)
        row.put("defence", sum(system.defence is not None for system in systems) * share)
        row.put("armor", sum(system.is_armor for system in systems) * share * share)
        row.mark("last weapon", taken == len(systems) and 0 < weapons == estimate.weapons_left(victim))
    _duel(context, view, pilot, victim)
    context.mark("web", hit.web)
    context.put("points", hit.points / 3)
    return listed


def losses(
    view: View, pilot: Pilot, loss: ChooseLoss, options: list[Action], usual: Action, context: Row, rows: Rows
) -> list[Action]:
    table, frame = view.table, pilot.frame
    appraisal = estimate.Appraisal(frame, estimate.nearest_foe(table, frame))
    scores = [-appraisal.worth(option.system) for option in options if isinstance(option, UseSystem)]
    listed = _best(options, scores, usual, rows)
    for number, option in enumerate(listed):
        assert isinstance(option, UseSystem)
        row = rows.row(number)
        _system(row, table, appraisal, option.system, pilot.pile(loss.pile))
        row.under("pile").mark(loss.pile)
    _duel(context, view, pilot, appraisal.foe)
    context.mark("web", loss.hit.web)
    context.put("points", loss.left / 3)
    return listed


def _system(
    row: Row, table: Table, appraisal: estimate.Appraisal, system: System, pile: list[System]
) -> None:
    """One of the owner's, and how many like it are in the `pile`."""
    frame, foe, weapon, passive = appraisal.owner, appraisal.foe, system.weapon, system.passive
    row.put("worth", eased(appraisal.worth(system) / 2))
    row.put("copies", sum(other is system for other in pile) / 2)
    if weapon is not None:
        gun = estimate.Gun(system, weapon, frame, foe)
        row.mark("webs" if weapon.webs else "weapon")
        row.mark("last weapon", not weapon.webs and estimate.weapons_left(frame) == 1)
        row.put("dealt", eased(_fire(table, [gun], frame, foe) / 2))
        row.put("rate", gun.rate / 6)
        row.put("through", float(gun.rating if weapon.webs else gun.rating - gun.armor) / 3)
        row.put("hit", estimate.chance(gun.needs))
    if system.defence is not None:
        row.put("defence", 0.5 + appraisal.protection(system))
    if passive is not None:
        row.mark("passive")
        row.mark("armor", system.is_armor)
        row.put("speed", (passive.speed + passive.boost) / 2)


def _fire(table: Table, guns: list[estimate.Gun], shooter: Frame, target: Frame) -> float:
    here, there = table.terrain[shooter.place], table.terrain[target.place]
    return estimate.fire(guns, table.range(shooter.place, target.place), here, there)


def _duel(context: Row, view: View, pilot: Pilot, foe: Frame) -> None:
    """What the two have Online for the rest of the turn. The foe's is a guess."""
    table, frame = view.table, pilot.frame
    _still_online(context.under("own"), table, pilot.online, frame, foe)
    _still_online(
        context.under("foe"), table, fighting.Piles(view, frame.seat, foe.seat).guess(ONLINE), foe, frame
    )
    context.put("hand", len(pilot.hand) / 6)
    context.put("control", frame.control() / 5)
    context.mark("foe has moved", moving.has_moved(table, frame, foe))


def _still_online(row: Row, table: Table, online: list[System], frame: Frame, foe: Frame) -> None:
    here, there = table.terrain[frame.place], table.terrain[foe.place]
    total = best = webs = 0.0
    for gun in estimate.guns(online, frame, foe):
        value = gun.value(table.range(frame.place, foe.place), here, there)
        total, best = total + value, max(best, value)
        webs += value if gun.weapon.webs else 0.0
    row.put("fire", eased(total / 3))
    row.put("best shot", eased(best / 2))
    row.put("webs", eased(webs / 2))
    row.put("defences", sum(system.defence is not None for system in online) / 2)
    row.put("left", estimate.systems_left(frame) / 8)
