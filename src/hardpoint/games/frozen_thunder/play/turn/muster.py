"""Bringing a scenario's units into being, and dealing the missions."""

from hardpoint.engine.steps import Flow
from hardpoint.games.frozen_thunder.play import citations as cite
from hardpoint.games.frozen_thunder.play import events
from hardpoint.games.frozen_thunder.play.combat import wildfire
from hardpoint.games.frozen_thunder.play.model.orders import NOBODY
from hardpoint.games.frozen_thunder.play.model.scenario import Entry, Mission, Scenario
from hardpoint.games.frozen_thunder.play.model.state import Side, State
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.play.turn import missions
from hardpoint.games.frozen_thunder.play.turn.arrival import Call


def initial_state(scenario: Scenario) -> State:
    state = State(scenario, [], [Side(seat, team) for seat, team in enumerate(scenario.teams)])
    take_up(state, scenario)
    return state


def take_up(state: State, scenario: Scenario) -> None:
    """Also called once a random scenario has been rolled, to replace the blank one."""
    state.scenario = scenario
    state.ground = scenario.ground
    state.mines = scenario.mines
    state.fires = scenario.fires
    state.progress = scenario.stakes.objectives.start()
    state.entries = []
    enlist(state, scenario.entries)
    for side in state.sides:
        side.strikes_left = scenario.support[side.seat].count
    wildfire.refresh_smoke(state)


def enlist(state: State, entries: list[Entry]) -> None:
    state.entries = state.entries + entries
    for entry in entries:
        team = NOBODY if entry.seat == NOBODY else state.scenario.teams[entry.seat]
        unit = Unit(len(state.units), entry.name, entry.design, entry.seat, team)
        unit.arrives = entry.arrives
        unit.carrier = entry.carrier
        unit.berth = entry.berth
        unit.wounds = entry.wounds
        unit.ammo = entry.ammo
        if entry.hits:
            unit.set_hits(entry.hits)
            stores = entry.design.stores
            unit.ammo = [left if unit.survives(stores[at].cell) else 0 for at, left in enumerate(entry.ammo)]
        state.units.append(unit)
    for side in state.sides:
        side.units = [unit.id for unit in state.units if unit.seat == side.seat]


def spy_candidates(state: State, side: Side) -> list[int]:
    enemy = [state.units[number] for number in state.sides[1 - side.seat].units]
    return [unit.id for unit in enemy if unit.design.move_type.vehicle]


def begin(state: State, flow: Flow) -> None:
    state.mustered = True
    scenario = state.scenario
    if any(scenario.missions):
        for side in state.sides:
            if among := scenario.missions[side.seat]:
                side.mission = flow.dice.pick(among, "secret mission") if len(among) > 1 else among[0]
        props = missions.props_of([side.mission for side in state.sides])
        enlist(state, missions.prop_entries(scenario, props))
        for side in state.sides:
            _brief(state, flow, side)
    flow.push(Call(emplacing=False))
    flow.push(Call(emplacing=True))


def _brief(state: State, flow: Flow, side: Side) -> None:
    """The spy is drawn whatever the mission, so that the draw gives nothing away."""
    vehicles = spy_candidates(state, side)
    spy = flow.dice.pick(vehicles, "secret spy") if vehicles else None
    if side.mission is Mission.RECOVER_DATA:
        side.spy = spy
    if side.mission:
        name = "" if side.spy is None else state.units[side.spy].name
        event = events.MissionDealt(side.seat, side.mission, name)
        flow.emit(cite.MISSIONS, event, knowers=[side.seat], hidden=True)
