"""What an action would do, before it is played."""

from dataclasses import replace
from fractions import Fraction

from icepool import Die

from hardpoint.base.english import count, listed
from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play import actions as act
from hardpoint.games.frame_zero.play import measure
from hardpoint.games.frame_zero.play.assigning import placement
from hardpoint.games.frame_zero.play.attack import ChooseCover, OfferSpot, table_row
from hardpoint.games.frame_zero.play.giving_ground import stations_at
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.field import STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Aim, Frame, State, View
from hardpoint.games.frame_zero.play.model.systems import (
    BANDS,
    COLOUR_FOR,
    EDGE_FOR,
    USES,
    Band,
    Colour,
    Design,
    Use,
    pool,
)
from hardpoint.games.frame_zero.play.moving import Mover
from hardpoint.games.frame_zero.play.rounds import OfferClock, verdict
from hardpoint.games.frame_zero.play.score import holder
from hardpoint.games.frame_zero.play.set_up.bid import companies_of, points_per_asset
from hardpoint.games.frame_zero.play.targets import rocket_counts
from hardpoint.games.frame_zero.play.terrain import ChooseBricks, hits_to_uncover
from hardpoint.games.frame_zero.play.turn import Designate, SetDefense, whites_rolled
from hardpoint.games.frame_zero.scene import marks
from hardpoint.games.frame_zero.scene.board import frame_id
from hardpoint.games.frame_zero.tools import odds
from hardpoint.games.frame_zero.words.labels import label
from hardpoint.games.frame_zero.words.loadouts import edge_note
from hardpoint.games.frame_zero.words.places import without_numbers
from hardpoint.geometry.plane import Point
from hardpoint.scene.draw import LIGHT
from hardpoint.scene.model import Preview


def preview(view: View, action: Action) -> Preview:
    state, decision, title = view.state, view.decision, label(view, action)
    assert decision is not None
    if isinstance(action, act.Deploy):
        return _deployment(state, action)
    if isinstance(action, act.AddFrame):
        return Preview(title, _new_bid(state, decision.seat, action.design, None))
    if isinstance(action, act.Numbered) and action.kind == "remove-frame":
        return Preview(title, _new_bid(state, decision.seat, None, action.number))
    if isinstance(action, act.Numbered) and action.kind == "activate":
        return _survey(state, state.frames[action.number], title)
    if isinstance(decision, ChooseBricks) and isinstance(action, act.RemoveBricks):
        return _bricks(state, decision, action)
    if isinstance(decision, OfferClock):
        winners = verdict(state).winners
        outcome = f"{state.terms.names[winners[0]]} would win" if winners else "it would be a draw"
        return Preview(title, [f"If doomsday came now, {outcome}."])
    if isinstance(decision, OfferSpot | ChooseCover):
        attack, attacker = decision.attack, state.frames[decision.attack.attacker]
        spot = state.frames[attack.aim.target].spot if isinstance(action, act.Plain) else attack.spot
        chosen = decision.chosen(action) if isinstance(decision, ChooseCover) else None
        value: Die[int] = Die([attack.value])
        return _shot(state, title, attacker, attacker.at, attack.aim, value, spot=spot, cover=chosen)
    index = getattr(decision, "frame", None)
    return Preview(title) if index is None else _in_turn(view, state.frames[index], action)


def _in_turn(view: View, frame: Frame, action: Action) -> Preview:
    state, decision, title = view.state, view.decision, label(view, action)
    if isinstance(action, act.Declare) and action.aim is not None:
        return _declaration(state, frame, action.aim)
    if isinstance(action, act.Strike):
        return _shot(state, title, frame, frame.at, frame.in_turn().declared(), Die([action.die.value]))
    if isinstance(action, act.Move):
        return _move(state, frame, action)
    if isinstance(action, act.GiveGround):
        kept = stations_at(state, action.to)
        left = listed([station.label() for station in stations_at(state, frame.at) if station not in kept])
        lines = [f"It ignores this damage, and leaves {left}.", *_stations(state, frame, action.to)]
        return Preview("Give ground", lines, marks.ruler_along(frame, [frame.at, action.to]))
    if isinstance(action, act.Defend) and isinstance(decision, SetDefense) and decision.incoming is not None:
        attack, attacker = decision.incoming, state.frames[decision.incoming.attacker]
        defense: Die[int] = Die([0 if action.die is None else action.die.value])
        return _shot(state, title, attacker, attacker.at, attack.aim, Die([attack.value]), defense=defense)
    if isinstance(action, act.Spot):
        company = [friend for friend in state.company(frame.seat) if friend.active]
        waiting = listed([f.name for f in company if not f.acted or (f.turn and f is not frame)])
        line = f"Still to act: {waiting}." if waiting else "You have no frame still to act."
        return Preview(title, [line])
    return Preview(title)


def _new_bid(state: State, seat: int, added: Design | None, removed: int | None) -> list[str]:
    if state.terms.demo:
        return []
    companies = companies_of(state)
    companies[seat] = [frame.design for frame in state.company(seat) if frame.index != removed]
    companies[seat] += [] if added is None else [added]
    rows = zip(state.terms.names, companies, points_per_asset(companies), strict=True)
    assets = state.terms.stations
    return [
        f"{name}: {len(c) + assets} assets × {bid.total} = {(len(c) + assets) * bid.total}"
        for name, c, bid in rows
    ]


def _best_die(state: State, frame: Frame, aim: Aim | None, use: Use) -> Die[int]:
    band, rockets = (None, 0) if aim is None else (aim.band, aim.rockets)
    dice = pool(frame.loadout, whites_rolled(state, frame, frame.at), band, rockets)
    whites, own = (
        [sides for it, sides in dice if it is colour] for colour in (Colour.WHITE, COLOUR_FOR[use])
    )
    return odds.best_of(whites, own) if frame.design.has_edge(COLOUR_FOR[use]) else odds.best_of(whites + own)


def _edge_lines(frame: Frame, colour: Colour) -> list[str]:
    return [f"{EDGE_FOR[colour]}, for {frame.name}: {edge_note(colour)}"] * frame.design.has_edge(colour)


def _declaration(state: State, frame: Frame, aim: Aim) -> Preview:
    title = without_numbers(state.field, act.Declare(aim, state.target_name(aim)).label())
    shot = _shot(state, title, frame, frame.at, aim, _best_die(state, frame, aim, Use.ATTACK))
    gap = measure.gap_to(measure.aimed_at(state, aim), frame.at)
    where = "in range now" if measure.in_range(state, aim, frame.at) else "so you must move into range first"
    lines = [f"It is {gap:.1f} units away, {where}.", "The odds take your best red or white die."]
    return replace(shot, lines=[*lines, *_edge_lines(frame, Colour.RED), *shot.lines])


def _bricks(state: State, decision: ChooseBricks, action: act.RemoveBricks) -> Preview:
    after = copy_state(state)
    piece = after.take_bricks(decision.piece, action.side)
    left = f"{count(after.bricks[piece.index], 'brick')} left, {after.height(piece)} high"
    lines = [f"{left}." if piece in after.standing else f"{left}: it is no longer cover."]
    if decision.target is not None and (needed := decision.hits_needed(state, action)):
        when = "now" if needed == 1 else f"after {count(needed - 1, 'more hit')} like this"
        lines.append(f"It stops covering {state.frames[decision.target].name} {when}.")
    shape = piece.shape
    outline = marks.discs([piece.at], shape.radius) if shape.radius else marks.polyline(shape.corners) + "z"
    overlay = marks.shaded(outline, LIGHT, 0.35) + marks.stroked(outline, LIGHT, 3)
    return Preview(without_numbers(state.field, action.label()), lines, overlay)


def _hits_it_takes(state: State, cover: measure.Cover, aim: Aim, attacker: Frame, at: Point) -> int:
    if not cover.is_frame:
        return hits_to_uncover(state, cover.index, state.frames[aim.target], attacker, at)
    frame = state.frames[cover.index]
    return odds.ENDLESS if frame.abilities().shields else frame.hits_left()


def _shot(
    state: State,
    title: str,
    attacker: Frame,
    at: Point,
    aim: Aim,
    attack: Die[int],
    *,
    spot: int | None = None,
    defense: Die[int] | None = None,
    cover: measure.Cover | None = None,
) -> Preview:
    """Whatever is not given is taken as it stands, or at its best for whoever will choose it."""
    lines, covers = [], [] if cover is None else [cover]
    if aim.at_cover:
        spot, defense = 0, Die([0])
    else:
        target = state.frames[aim.target]
        spot = target.spot if spot is None else spot
        if defense is None and target.defense is None:
            defense = _best_die(state, target, None, Use.DEFEND)
            lines.append(f"{target.name} has yet to roll: this takes its best defense die.")
            lines += _edge_lines(target, Colour.BLUE)
        elif defense is None:
            defense = Die([target.defense])
            lines.append(f"Its defense is {target.defense}.")
        lines += [f"The spot adds {spot}."] * bool(spot)
        if not covers and aim.band is not Band.HAND_TO_HAND:
            covers = measure.Footing(state, target.at, target).cover_from(at, attacker)

    def chart_behind(shelter: measure.Cover | None) -> dict[int, Fraction]:
        hits = odds.ENDLESS if shelter is None else _hits_it_takes(state, shelter, aim, attacker, at)
        return odds.damage(attack, Die([spot]), defense, table_row(aim, shelter), hits)

    best = min(covers, key=lambda c: sum(n * p for n, p in chart_behind(c).items()), default=None)
    lines += (
        [] if best is None else [f"It is in cover behind {without_numbers(state.field, best.label(state))}."]
    )
    line = marks.stroked(marks.polyline([at, measure.aimed_at(state, aim).centre]), LIGHT, 3, "8 7")
    counted = "Hits on the cover" if aim.at_cover else "Damage"
    return Preview(title, [*lines, odds.ROW_WORDS[table_row(aim, best)]], line, chart_behind(best), counted)


def _stations(state: State, frame: Frame, at: Point) -> list[str]:
    lines = []
    for station in state.stations:
        owner = holder(state, station, frame, at)
        if owner != station.owner:
            fate = "would be nobody's" if owner is None else f"would go to {state.terms.names[owner]}"
            name = station.label()
            lines.append(f"You seize {name}." if owner == frame.seat else f"{name.capitalize()} {fate}.")
    return lines


def _exposure(state: State, frame: Frame, at: Point) -> list[str]:
    footing, lines = measure.Footing(state, at, frame), []
    enemies = state.enemies(frame.seat)
    covered = [enemy.tag for enemy in enemies if footing.cover_from(enemy.at, enemy)]
    exposed = [enemy.tag for enemy in enemies if enemy.tag not in covered]
    hidden = [e.tag for e in enemies if measure.Footing(state, e.at, e).cover_from(at, frame)]
    lines += [f"In cover from {listed(covered)}."] * bool(covered)
    lines += [f"In the open to {listed(exposed)}."] * bool(exposed)
    verb = "has" if len(hidden) == 1 else "have"
    return lines + [f"{listed(hidden)} {verb} cover from here."] * bool(hidden)


def _place_art(state: State, frame: Frame, at: Point) -> str:
    return marks.range_rings(state.field, at) + marks.lines_of_fire(state, frame, at)


def _move(state: State, frame: Frame, move: act.Move) -> Preview:
    turn, goal = frame.in_turn(), move.path[-1]
    mover, placed = Mover(state, frame, turn.loadout, 0.0), placement(turn)
    title = f"Move {mover.cost(move.path):.1f} of {count(move.die.value, 'unit')}"
    lines = _stations(state, frame, goal) + _exposure(state, frame, goal)
    taken = [use for use in USES if placed[use] is move.die and use is not Use.MOVE]
    lines += [f"This takes the {move.die.label()} off {use}." for use in taken]
    lines += [f"It falls {mover.drop(goal)} bricks."] * bool(mover.drop(goal))
    overlay = _place_art(state, frame, goal) + marks.ruler_along(frame, move.path)
    if (aim := turn.pending_aim()) is None:
        return Preview(title, lines, overlay)
    dice = [die for die in turn.dice if die is not move.die and turn.may_use(die, Use.ATTACK)]
    if not dice or not measure.in_range(state, aim, goal):
        why = f"not at {aim.band} range" if dice else "left without a die"
        return Preview(title, [*lines, f"Your attack would be lost: {why}."], overlay)
    die = next((die for die in dice if die is placed[Use.ATTACK]), max(dice, key=lambda die: die.value))
    shot = _shot(state, title, frame, goal, aim, Die([die.value]))
    caption = f"{shot.chart_label}, attacking from here with the {die.label()}"
    return Preview(title, lines, overlay, shot.chart, caption)


def _deployment(state: State, action: act.Deploy) -> Preview:
    title = f"Place {action.name}"
    if action.frame is None:
        art = marks.shaded(marks.discs([action.at], STATION_RADIUS), LIGHT, 0.9)
        art += marks.stroked(marks.discs([action.at], 1 + STATION_RADIUS), LIGHT, 2, "6 5")
        return Preview(title, [], art)
    state = copy_state(state)
    frame = state.frames[action.frame]
    frame.put(action.at)
    lines = _stations(state, frame, action.at) + _exposure(state, frame, action.at)
    art = _place_art(state, frame, action.at) + marks.ghost(frame, action.at, 270)
    return Preview(title, lines, art)


def _survey(state: State, frame: Frame, title: str) -> Preview:
    by_band: dict[Band, list[str]] = {band: [] for band in BANDS}
    for enemy in state.enemies(frame.seat):
        gap = measure.frame_gap(frame.at, enemy.at)
        by_band[measure.band_of(state, gap)].append(f"{enemy.tag} ({gap:.1f} units)")
    ranges = [f"At {band} range: {', '.join(tags)}." for band, tags in by_band.items() if tags]
    return Preview(title, ranges + _exposure(state, frame, frame.at), _place_art(state, frame, frame.at))


def inspect(view: View, piece: str) -> Preview | None:
    """A frame's ranges and cover, or while its enemy is naming a target, the odds of a shot at it."""
    state, decision = view.state, view.decision
    frame = next((f for f in state.frames if f.active and frame_id(f.index) == piece), None)
    if frame is None:
        return None
    if isinstance(decision, Designate) and view.deciding() and frame.seat != view.seat:
        attacker = state.frames[decision.frame]
        band = measure.band_of(state, measure.frame_gap(attacker.at, frame.at))
        if counts := rocket_counts(attacker, band):
            return _declaration(state, attacker, Aim(frame.index, band, counts[0]))
    return _survey(state, frame, "Range and cover")
