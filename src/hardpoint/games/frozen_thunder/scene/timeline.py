"""A move's animation. What is simultaneous plays together, and a round keeps to about a dozen seconds."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby
from math import dist

from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.model.copies import copy_unit
from hardpoint.games.frozen_thunder.play.model.unit import ACTIVE
from hardpoint.games.frozen_thunder.play.model.view import View
from hardpoint.games.frozen_thunder.scene import roster, tokens
from hardpoint.games.frozen_thunder.scene.effects import effects, volley
from hardpoint.geometry.hexes import from_label
from hardpoint.scene.effects import (
    Banner,
    Callout,
    Cue,
    Effect,
    Fire,
    Follow,
    Inset,
    Redraw,
    Single,
    Throw,
    Together,
    Travel,
)
from hardpoint.scene.hex_shapes import Point, spot

# Seconds. A round's fire shares FIRE by the part of the weapons on the map that each phase lets off.
FIRE, LEAST_FIRE = 6.0, 0.5
MISHAPS, LEAST_MISHAP = 1.5, 0.1  # the same for all else that befalls a unit, by the part of the units
SHORTEST_CUT, LONGEST_CUT = 0.75, 1.6
GLIDE, FLIGHT = 0.12, 0.26
BANNER = 0.3
MOST_WORDS = 3  # callouts over one unit

ALONE = (ObjectiveMet, events.RoundBegan, events.Moved, events.TurretsTurned)
UNREMARKED = (events.Deployed, events.Revealed, events.SetDown, events.Boarded, events.Overflew)


@dataclass
class _Incident:
    """All that befalls one unit, or one hex, between two moves."""

    at: Point
    unit: int | None
    told: list[events.AnyEvent] = field(default_factory=list)

    @property
    def weight(self) -> int:
        harm = sum(1 + each.points for each in self.told if isinstance(each, events.WithDamage))
        return harm + 10 * sum(isinstance(each, events.Lost) for each in self.told)


def timeline(view: View, told: Sequence[events.AnyEvent]) -> dict[int, list[Effect]]:
    shown: dict[int, list[Effect]] = {}
    for alone, run in groupby(enumerate(told), lambda pair: isinstance(pair[1], ALONE)):
        places = dict(run)
        if alone:
            shown |= {place: [_alone(view, event)] for place, event in places.items()}
        else:
            shown[min(places)] = _between_moves(view, list(places.values()), told[max(places) + 1 :])
    return shown


def _alone(view: View, event: events.AnyEvent) -> Together:
    shown = effects(view, event)
    if isinstance(event, events.Moved):
        moves = sorted(event.moves, key=lambda move: view.state.units[move.unit].team != view.team)
        shown.insert(0, Follow([spot(from_label([move.start, *move.path][-1])) for move in moves], lazy=True))
    seconds = next((each.seconds for each in shown if isinstance(each, Travel)), BANNER)
    return Together([Cue(0, each) for each in shown], seconds)


def _between_moves(view: View, run: list[events.AnyEvent], later: Sequence[events.AnyEvent]) -> list[Effect]:
    at_once: list[Single] = []
    incidents: dict[int | str, _Incident] = {}
    for event in run:
        unit, hex = _subject(event)
        if not isinstance(event, events.ShotFired) and not effects(view, event):
            continue
        if isinstance(event, UNREMARKED) or hex is None:
            at_once += effects(view, event)
        else:
            fresh = _Incident(spot(from_label(hex)), unit)
            incidents.setdefault(hex if unit is None else unit, fresh).told.append(event)
    shown: list[Effect] = [Together([Cue(0, each) for each in at_once], 0)] if at_once else []
    if incidents:
        seconds = _allowance(view, run, list(incidents.values()))
        cuts = _cuts(list(incidents.values()), max(1, int(seconds / SHORTEST_CUT)))
        shown += [_cut(view, cut, later, min(LONGEST_CUT, seconds / len(cuts))) for cut in cuts]
    return shown


def _subject(event: events.AnyEvent) -> tuple[int | None, str | None]:
    """The unit that it befalls, if any, and where."""
    if isinstance(event, events.ShotFired | events.Rammed):
        return event.target, event.target_hex
    if isinstance(event, events.StrikeLanded):
        return event.target, event.hex or event.aimed
    if isinstance(event, events.BarrageLanded):
        return None, event.landed or event.aimed
    return getattr(event, "unit", None), getattr(event, "hex", None)


def _allowance(view: View, run: list[events.AnyEvent], incidents: list[_Incident]) -> float:
    shots = [event for event in run if isinstance(event, events.ShotFired)]
    involved = {shot.unit for shot in shots} | {incident.unit for incident in incidents}
    units = [unit for unit in view.state.units if unit.in_action() or unit.id in involved]
    if shots:
        weapons = sum(len(unit.design.weapons) for unit in units)
        return LEAST_FIRE + FIRE * min(1, len(shots) / weapons)
    return LEAST_MISHAP + MISHAPS * len(incidents) / max(len(incidents), len(units))


def _cuts(incidents: list[_Incident], most: int) -> list[list[_Incident]]:
    """Neighbours share the screen. Each cut has its weightiest incident first."""
    ranked = sorted(incidents, key=lambda incident: -incident.weight)
    cuts, left = [[ranked[0]]], ranked[1:]
    while left and len(cuts) < most:
        cuts.append([max(left, key=lambda each: min(dist(each.at, cut[0].at) for cut in cuts))])
        left.remove(cuts[-1][0])
    for incident in left:
        min(cuts, key=lambda cut: dist(incident.at, cut[0].at)).append(incident)
    return [sorted(cut, key=lambda incident: -incident.weight) for cut in cuts]


def _cut(view: View, cut: list[_Incident], later: Sequence[events.AnyEvent], seconds: float) -> Together:
    """Only the first incident has its dice and its picture shown."""
    staged = [_staged(view, incident, later) for incident in cut]
    shown: list[Single] = [each for some in staged for each in some if not isinstance(each, Throw | Inset)]
    shown += [each for each in staged[0] if isinstance(each, Throw)][-1:]
    shown += [each for each in staged[0] if isinstance(each, Inset)][-1:]
    fired = any(isinstance(each, Fire) for each in shown)
    starts, lands = min(GLIDE, seconds / 2), min(GLIDE + FLIGHT * fired, seconds)
    cues = [Cue(starts if isinstance(each, Fire | Throw | Banner) else lands, each) for each in shown]
    sources = [each.source for some in staged for each in some if isinstance(each, Fire)]
    look = Follow([cut[0].at, *sources[:1], *(incident.at for incident in cut[1:]), *sources[1:]])
    # Point defence alone is not worth a cut: the shots that get through come next.
    watched = any(not isinstance(each, events.PointDefenceFired) for one in cut for each in one.told)
    return Together([Cue(0, look)] * watched + sorted(cues, key=lambda cue: cue.at), seconds)


def _staged(view: View, incident: _Incident, later: Sequence[events.AnyEvent]) -> list[Single]:
    """The heaviest volley comes last, so that its dice and its picture are the ones that stay."""
    volleys: dict[int, list[events.ShotFired]] = {}
    others: list[Single] = []
    for event in incident.told:
        if isinstance(event, events.ShotFired):
            volleys.setdefault(event.unit, []).append(event)
        else:
            others += effects(view, event)
    ranked = sorted(
        volleys.values(), key=lambda shots: sum(shot.points + 0.1 * len(shot.lanes) for shot in shots)
    )
    shots = [each for some in ranked for each in volley(view.state, some)]
    if any(isinstance(each, Inset) for each in shots):
        others = [each for each in others if not isinstance(each, Inset)]
    if shots:
        others = [each for each in others if not isinstance(each, Throw)]
    callouts = [each for each in others if isinstance(each, Callout)]
    if incident.unit is None:
        return others
    callouts = _harm(incident) + callouts
    words = " · ".join(list(dict.fromkeys(each.text for each in callouts))[-MOST_WORDS:])
    # The words come first, while the unit is still there to say them.
    said = [replace(callouts[-1], text=words)] if callouts else []
    rest = [each for each in shots + others if not isinstance(each, Callout)]
    return [*said, *rest, *_card(view, incident, later)]


def _harm(incident: _Incident) -> list[Callout]:
    """All of it in a word or two."""
    blows = [each for each in incident.told if isinstance(each, events.WithDamage)]
    if not blows or incident.unit is None:
        return []
    piece = tokens.hull_id(incident.unit)
    if points := sum(blow.points for blow in blows):
        critical = any(blow.critical for blow in blows)
        return [Callout(piece, f"−{points}{', critical' * critical}", "bad")]
    if shields := sum(blow.shields for blow in blows):
        return [Callout(piece, f"Shields −{shields}")]
    if any(blow.flickered for blow in blows):
        return [Callout(piece, "Flicker shield")]
    return [Callout(piece, "No damage" if any(blow.cells for blow in blows) else "Miss")]


def _card(view: View, incident: _Incident, later: Sequence[events.AnyEvent]) -> list[Redraw]:
    """The view is from after the whole move, so whatever befalls the unit `later` is taken off again."""
    blows = [each for each in incident.told if isinstance(each, events.WithDamage)]
    fates = [each.status for each in incident.told if isinstance(each, events.Lost)]
    if incident.unit is None or not (fates or any(blow.points or blow.shields for blow in blows)):
        return []
    unit = copy_unit(view.state.units[incident.unit])
    to_come = [event for event in later if _subject(event)[0] == unit.id]
    unit.wounds -= sum(event.wounds for event in to_come if isinstance(event, events.WithDamage))
    if blows:
        unit.set_hits(blows[-1].hits)
    if any(isinstance(event, events.Lost) for event in to_come):
        unit.status = fates[-1] if fates else ACTIVE
    return [Redraw(cards=[roster.unit_card(view, unit, on_board=True)])]
