"""Pricing and checking a design, or a whole force, away from any battle."""

from hardpoint.engine.models import folded
from hardpoint.games.frozen_thunder.content import legality
from hardpoint.games.frozen_thunder.content.catalogue import Catalogue
from hardpoint.games.frozen_thunder.content.making import with_plough
from hardpoint.games.frozen_thunder.content.mustering import read_hits
from hardpoint.games.frozen_thunder.content.scenario_specs import FACTIONS, Placement
from hardpoint.games.frozen_thunder.content.setup import NO_UNITS, Gathering, read_force
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.play.design import Design
from hardpoint.plugin.content import plain_number
from hardpoint.plugin.game import Source, Verdict
from hardpoint.plugin.hex_maps.spec import place
from hardpoint.plugin.problems import Problem, inside, merged


def verdict(content: Catalogue, source: Source, budget: int | None, allow_paths: bool) -> Verdict:
    """The cost is the dry one. A budget must also cover ammunition and drones."""
    spec, where, folder = read_force(content, source, allow_paths)
    if isinstance(spec, UnitSpec):
        assembly = content.workshop.assemble(spec, where) if spec.hull.strip() else None
        design = content.workshop.build(spec, where) if assembly is None else assembly.design
        name, cost, price = spec.name, design.cost, design.price()
        problems = [] if assembly is None else legality.problems(assembly)
        notes = legality.notes(spec, assembly)
    else:
        gathering = Gathering(content, strict=False)
        name, notes = spec.name or where, []
        units = gathering.placements(spec.units, folder, f"{where}: units")
        cost = price = 0
        problems = [] if units else [Problem(NO_UNITS, "units")]
        for number, each in enumerate(units, 1):
            design = _built(gathering, each)
            price += design.price() * each.count
            cost += design.cost * each.count
            faults = gathering.faults.get(each.unit, [])
            problems += [inside(f"units.{number - 1}", f"{design.name}: ", fault) for fault in faults]
            with place(f"{where}: units, item {number}"):
                read_hits(design, each.hits)
    armed = plain_number(price / 100)
    if price > 100 * cost:
        notes.append(f"With its ammunition and drones it costs {armed} CP.")
    if budget is not None and price > 100 * budget:
        problems.append(Problem(f"Over budget: it takes {armed} CP of {budget}.", "cost"))
    return Verdict(name, cost, merged(problems), notes)


def _built(gathering: Gathering, pick: Placement) -> Design:
    spec = gathering.units[pick.unit]
    return gathering.content.workshop.build(with_plough(spec) if pick.plough else spec, spec.name)


def designs_of(content: Catalogue, source: Source) -> list[Design]:
    """What to draw for a force that is named over HTTP. For a faction, or for "auto", some of its tanks."""
    if isinstance(source, str) and folded(source) in (*FACTIONS, "auto"):
        keys = content.roster(None if folded(source) == "auto" else folded(source))
        return [content.workshop.design(key) for key in keys[:3]]
    spec, where, folder = read_force(content, source, False)
    if isinstance(spec, UnitSpec):
        key = source if isinstance(source, str) else None
        return [content.workshop.design(folded(key)) if key else content.workshop.build(spec, where)]
    gathering = Gathering(content, strict=False)
    return [_built(gathering, each) for each in gathering.placements(spec.units, folder, where)]
