"""A scenario's position: its companies, and where they stand."""

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.content.references import Found
from hardpoint.games.frame_zero.content import specs
from hardpoint.games.frame_zero.content.catalogue import FrameZeroCatalogue, designs
from hardpoint.games.frame_zero.play.model.field import BODY, STATION_RADIUS
from hardpoint.games.frame_zero.play.model.state import Station, initial_state
from hardpoint.games.frame_zero.play.model.terms import Position, Terms
from hardpoint.games.frame_zero.play.moving import ground_fault
from hardpoint.games.frame_zero.play.set_up.legality import Limits, frame_problems
from hardpoint.geometry.plane import snapped


def companies_in(
    scenario: Found[specs.ScenarioSpec], limits: Limits, content: FrameZeroCatalogue
) -> list[specs.CompanySpec]:
    """Each frame is held to the rules, but not a company's size or its number of rockets."""
    assert scenario.spec.position is not None
    companies = []
    for number, side in enumerate(scenario.spec.position.sides, 1):
        where = f"{scenario.where}: position: sides, item {number}"
        frames = [frame.model_dump(exclude={"at"}, exclude_unset=True) for frame in side.frames]
        written = specs.CompanySpec.model_validate({"name": side.name, "frames": frames})
        companies.append(content.spelt_out(Found(written, where, scenario.folder)))
        for design in designs(companies[-1]):
            if found := frame_problems(design, limits):
                raise IllegalForce(f"{where}: {design.name}: {found[0]}")
    return companies


def make_position(spec: specs.PositionSpec, companies: list[specs.CompanySpec]) -> Position:
    if [len(side.frames) for side in spec.sides] != [len(company.frames) for company in companies]:
        raise InputError("the set-up's position does not place each frame once")
    return Position(
        [snapped(frame.at) for side in spec.sides for frame in side.frames],
        [[snapped(at) for at in side.stations] for side in spec.sides],
        next((seat for seat, side in enumerate(spec.sides) if side.opens), None),
        spec.coached,
    )


def check_footing(terms: Terms, position: Position, where: str) -> None:
    """Refuses whatever is off the table, or on top of something else."""
    state = initial_state(terms)
    for at in (at for stations in position.stations for at in stations):
        station = Station(len(state.stations), at, None)
        if fault := ground_fault(state, at, STATION_RADIUS):
            raise InputError(f"{where}: position: {station.label()} cannot stand there. {fault}")
        state.stations = [*state.stations, station]
    for frame, at in zip(state.frames, position.frames, strict=True):
        if frame.index in terms.waiting:
            continue
        if fault := ground_fault(state, at, BODY):
            raise InputError(f"{where}: position: {frame.name} cannot stand there. {fault}")
        frame.put(at)
