"""Pricing and checking a design, or a whole force, away from any battle."""

from hardpoint.base.english import count, listed
from hardpoint.content.hex_maps.spec import place
from hardpoint.content.problems import Problem, inside, merged
from hardpoint.content.sources import Source, plain_number
from hardpoint.games.frozen_thunder.content import legality
from hardpoint.games.frozen_thunder.content.carried import read_hits, read_spent, unfit
from hardpoint.games.frozen_thunder.content.catalogue import AUTO, FrozenThunderCatalogue
from hardpoint.games.frozen_thunder.content.making import with_plough
from hardpoint.games.frozen_thunder.content.mustering import (
    can_fight,
    forbidden,
    squads_and_room,
)
from hardpoint.games.frozen_thunder.content.scenario_specs import (
    FACTION_NAMES,
    MOST_UNITS,
    Placement,
    SideSpec,
)
from hardpoint.games.frozen_thunder.content.setup import NO_UNITS, Gathering
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.plugin.listings import SideListing, UnitListing, Verdict

FAVOURED = {
    "unef": "Shields, turrets and fire control",
    "sand": "Armour, deflectors and gauss cannon",
    "unity": "Beams, ghost fields and exotic shields",
    "mechnation": "Robots with missiles and drones",
    "kinsect": "Plasma and claws",
    "raiders": "Anyone's designs up to hull 35",
}
BOUGHT = {
    AUTO: ("The scenario's force", "The scenario's own units, or a force bought to fit its budget."),
    **{key: (name, f"{FAVOURED[key]}, bought to fit the budget.") for key, name in FACTION_NAMES.items()},
}


def force_listings(content: FrozenThunderCatalogue) -> list[UnitListing]:
    """Forces that are bought, the user's own, and the designs that could make a force by themselves."""
    ids = content.ids
    listings = [
        UnitListing(ids.id("faction", key), name, 0, "house", summary)
        for key, (name, summary) in BOUGHT.items()
    ]
    for key, force in content.forces.items():
        listings.append(
            UnitListing(
                ids.id("force", key),
                force.name or key,
                0,
                str(force.source),
                force.summary or "Your own force.",
            )
        )
    for key, spec in content.units.items():
        design = content.workshop.design(key)
        if design.move_type.vehicle and design.reach >= 0 and "scenario-only" not in spec.traits:
            summary = f"As many as the budget buys. {spec.summary}"
            listings.append(
                UnitListing(
                    ids.id("unit", key),
                    spec.name,
                    plain_number(design.price() / 100),
                    str(spec.source),
                    summary,
                )
            )
    return listings


def verdict(
    content: FrozenThunderCatalogue, source: Source, budget: int | None, allow_paths: bool
) -> Verdict:
    """The cost is the dry one. A budget must also cover ammunition and drones."""
    if (faction := content.ids.key("faction", source)) is not None:
        name, summary = BOUGHT[faction]
        return Verdict(name, budget or 0, [], [summary])
    found = content.find_force(source, allow_paths)
    spec, where = found.spec, found.where
    if isinstance(spec, UnitSpec):
        assembly = content.workshop.assemble(spec, where) if spec.hull.strip() else None
        design = content.workshop.build(spec, where) if assembly is None else assembly.design
        name, cost, price = spec.name, design.cost, design.price()
        problems = [] if assembly is None else legality.problems(assembly)
        notes = legality.notes(spec, assembly)
    else:
        gathering = Gathering(content, strict=False)
        name, force = spec.name or found.id or where, []
        units = gathering.placements(spec.units, found)
        cost = price = 0
        problems = [] if units else [Problem(NO_UNITS, "units")]
        for number, each in enumerate(units, 1):
            design = _built(gathering, each)
            price += design.price() * each.count
            cost += design.cost * each.count
            faults = [*gathering.faults.get(each.unit, []), *not_for_sale(gathering.units[each.unit])]
            with place(f"{where}: units, item {number}"):
                read_spent(design, each.spent)
                if why := unfit(design, read_hits(design, each.hits), each.wounds):
                    faults.append(f"It {why}.")
            problems += [inside(f"units.{number - 1}", f"{design.name}: ", fault) for fault in faults]
            force += [(design, each.stranded)] * each.count
        if len(force) > MOST_UNITS:
            problems.append(Problem(f"A force has at most {MOST_UNITS} units, not {len(force)}.", "units"))
        if force and not problems and not any(can_fight(design) for design, _ in force):
            problems.append(Problem("A force needs a unit that can fight.", "units"))
        notes = _turned_away(content, [gathering.units[each.unit] for each in units], force)
    armed = plain_number(price / 100)
    if price > 100 * cost:
        notes.append(f"With its ammunition and drones it costs {armed} CP.")
    if budget is not None and price > 100 * budget:
        problems.append(Problem(f"Over budget: it takes {armed} CP of {budget}.", "cost"))
    return Verdict(name, cost, merged(problems), notes)


def _turned_away(
    content: FrozenThunderCatalogue, specs: list[UnitSpec], force: list[tuple[Design, bool]]
) -> list[str]:
    """The stock scenarios whose own rules refuse a force that is otherwise legal, and why."""
    squads, room = squads_and_room(force)
    refusing: dict[str, list[str]] = {}
    for scenario in content.scenarios.values():
        if scenario.source == "user":
            continue
        reasons = [f"{spec.name} is {what}" for spec in specs if (what := forbidden(scenario, spec))]
        if scenario.carry_infantry and not scenario.generated and squads > room:
            reasons.append(f"it has {count(squads, 'infantry unit')}, and its vehicles carry {room}")
        for reason in dict.fromkeys(reasons):
            refusing.setdefault(reason, []).append(scenario.name)
    return [f"It cannot play {listed(names, 'or')}: {reason}." for reason, names in refusing.items()]


def not_for_sale(spec: UnitSpec) -> list[str]:
    """Why no force may list this unit, in any battle."""
    if "scenario-only" in spec.traits or spec.type == "object":
        return ["Only a scenario can bring one."]
    return ["A drone is bought as the load of a hangar."] if spec.type == "drone" else []


def _built(gathering: Gathering, pick: Placement) -> Design:
    spec = gathering.units[pick.unit]
    return gathering.content.workshop.build(with_plough(spec) if pick.plough else spec, spec.name)


def side_listing(side: SideSpec) -> SideListing:
    units = [{"unit": each.unit, "count": each.count} for each in side.units if isinstance(each.unit, str)]
    return SideListing(side.name, {"units": units} if units else None)


def designs_of(content: FrozenThunderCatalogue, source: Source) -> list[Design]:
    """What to draw for a force that is named over HTTP. For a faction, or for "auto", some of its tanks."""
    if (faction := content.ids.key("faction", source)) is not None:
        keys = ["lancer", "tempest", "corona"] if faction == AUTO else content.roster(faction)
        return [content.workshop.design(key) for key in keys[:3]]
    found = content.find_force(source, allow_paths=False)
    if isinstance(found.spec, UnitSpec):
        return [
            content.workshop.design(found.id) if found.id else content.workshop.build(found.spec, found.where)
        ]
    gathering = Gathering(content, strict=False)
    return [_built(gathering, each) for each in gathering.placements(found.spec.units, found)]
