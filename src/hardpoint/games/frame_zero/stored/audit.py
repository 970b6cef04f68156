"""What must be true of every state. A breach means a bug, or a damaged record."""

from collections import Counter

from hardpoint.games.frame_zero.play.model.field import BODY
from hardpoint.games.frame_zero.play.model.state import Frame, Stage, State
from hardpoint.games.frame_zero.play.model.systems import WHITE_DICE
from hardpoint.games.frame_zero.play.objectives import fates
from hardpoint.games.frame_zero.play.score import holder, score_of
from hardpoint.geometry.plane import snapped


def audit(state: State) -> list[str]:
    terms, seats = state.terms, range(state.terms.players)
    mustered, deployed = state.stage is not Stage.MUSTER, state.stage in (Stage.BATTLE, Stage.OVER)
    stations = int(mustered or bool(state.stations)) if terms.demo else terms.stations * terms.players
    fewest, most = (1 + mustered, 2) if terms.demo else (terms.fewest, terms.most)
    if terms.position is not None:
        stations, fewest, most = sum(map(len, terms.position.stations)), 1, max(map(len, terms.companies))
    stakes, over = terms.stakes, state.stage is Stage.OVER
    checks = {
        "the clock is out of range": ((state.clock == 0) == over or (over and bool(state.progress)))
        and state.clock <= terms.clock,
        "the objectives' progress does not fit the scenario": stakes.sound(
            state.progress, fates(state) if deployed else []
        ),
        "a frame is not one that the objectives know": not (mustered and stakes.objectives)
        or len(state.frames) == len(stakes.objectives.members),
        "stations have appeared or vanished": len(state.stations) + sum(state.in_hand) == stations,
        "a company is of the wrong size": all(fewest <= len(state.company(s)) <= most for s in seats),
        "the defender is no seat": state.defender in seats
        if mustered and not terms.demo and terms.position is None
        else state.defender is None,
        "something is not deployed": not deployed
        or (all(f.placed or f.index in terms.waiting for f in state.frames) and not any(state.in_hand)),
        "a score is out of date": state.scores == [score_of(state, s) for s in seats],
        "an asset's worth is out of range": not mustered or all(3 <= worth <= 7 for worth in state.per_asset),
        "initiative names no frame": all(slot.frame < len(state.frames) for slot in state.initiative),
        "a piece has gained bricks": all(state.bricks[p.index] <= p.build.bricks for p in state.field.pieces),
    }
    broken = [breach for breach, holds in checks.items() if not holds]
    for station in state.stations:
        if station.owner is not None and station.owner not in seats:
            broken.append(f"{station.label()} is owned by no seat")
        elif holder(state, station) != station.owner:
            broken.append(f"{station.label()} should have changed hands")
    return broken + [f"{frame.name} {breach}" for frame in state.frames for breach in _breaches(state, frame)]


def _breaches(state: State, frame: Frame) -> list[str]:
    checks = {
        "has gained a system": not Counter(frame.loadout.systems) - Counter(frame.design.fitted.systems),
        "has gained a die": 0 <= frame.whites <= WHITE_DICE and 0 <= frame.rockets <= frame.design.rockets,
        "is destroyed but has systems": frame.whites > 0 or not frame.loadout.systems,
        "is off the table": not frame.placed or state.field.holds(frame.at, BODY),
        "stands at a place that is not rounded": frame.at == snapped(frame.at),
    }
    return [breach for breach, holds in checks.items() if not holds]
