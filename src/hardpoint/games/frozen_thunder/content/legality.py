"""The rules of design (chapter 8). Each problem names the cells at fault."""

from collections.abc import Iterable, Iterator

from hardpoint.base.english import count
from hardpoint.content.problems import Problem, merged, places_of
from hardpoint.games.frozen_thunder.content.assembly import REAR, Assembly
from hardpoint.games.frozen_thunder.content.specs import UnitSpec
from hardpoint.games.frozen_thunder.play.model.design import Design
from hardpoint.games.frozen_thunder.play.model.parts import MAGAZINE_SPACE, Ammo
from hardpoint.games.frozen_thunder.play.model.template import CENTRE, FRONT, RADIUS, exposed, pieces
from hardpoint.geometry.hexes import distance

LARGEST_HULL = 161
DIRECTED_SPACES = 10
DRONE_SPACE = 10
CELLS_NAMED = 12


def name_cells(design: Design, indexes: Iterable[int]) -> str:
    cells = [design.cells[index] for index in indexes]
    named = [
        f"{cell.label or cell.part.code} at {cell.q},{cell.r} ({cell.place})" for cell in cells[:CELLS_NAMED]
    ]
    more = f"; and {len(cells) - CELLS_NAMED} more" if len(cells) > CELLS_NAMED else ""
    return "; ".join(named) + more


def problems(assembly: Assembly) -> list[str]:
    found = []
    for check in (_shape, _externals, _needs, _suitability, _fittings, _weapons, _fire_control, _loads):
        for cause, cells in check(assembly):
            text = f"{cause}: {name_cells(assembly.design, cells)}." if cells else f"{cause}."
            found.append(Problem(text, *_places(assembly.design, cells), *places_of(cause)))
    return merged(found)


def _places(design: Design, indexes: list[int]) -> list[str]:
    """The cells, and then the layers that they lie on."""
    cells = [("turret" if cell.turret else "hull", cell) for cell in (design.cells[at] for at in indexes)]
    return [f"{layer} {cell.q},{cell.r}" for layer, cell in cells] + [f"layer.{layer}" for layer, _ in cells]


def notes(spec: UnitSpec, assembly: Assembly | None) -> list[str]:
    """What is legal, but should be known."""
    if assembly is None:
        return (
            [] if spec.source in ("book", "house") else ["No design rule prices a unit that has no template."]
        )
    design, found = assembly.design, []
    if spec.reconstruction:
        found.append("Reconstruction: the book's picture of it is lost, and this layout is ours.")
    if 0 < design.least_control < assembly.table_control():
        found.append(
            f"Departure: it states a minimum of {count(design.least_control, 'control space')}, "
            f"where the hull table asks for {assembly.table_control()}."
        )
    if 0 < len(design.drives) <= design.least_drives // 2:
        found.append("Low power: its top speed is halved, and it runs one high-energy device a round.")
    dry = [w.cells[0] for w in design.weapons if w.family != "hangar" and not w.feeds]
    if dry:
        found.append(f"No ammunition is loaded for: {name_cells(design, dry)}.")
    return found


Faults = Iterator[tuple[str, list[int]]]


def _body(design: Design, turret: bool) -> dict[int, int]:
    layer = design.turret_layer if turret else design.hull_layer
    return {spot: index for spot, index in layer.items() if not design.cells[index].part.external}


def _shape(assembly: Assembly) -> Faults:
    design = assembly.design
    if beyond := [index for index, cell in enumerate(design.cells) if distance(CENTRE, cell.spot) > RADIUS]:
        yield "Off the template, which reaches 9 cells from its middle", beyond
    if not 2 <= design.hull <= LARGEST_HULL:
        text = f"The hull has {count(design.hull, 'space')}, and must have 2 to {LARGEST_HULL}"
        yield Problem(text, "hull"), []
    for turret, what in ((False, "hull"), (True, "turret")):
        body = _body(design, turret)
        if adrift := [body[spot] for piece in pieces(list(body))[1:] for spot in piece]:
            yield f"Not joined to the rest of the {what}", adrift
        if (design.turret_layer or not turret) and CENTRE not in body:
            text = f"The {what} must cover the middle of the template, cell 0,0"
            yield Problem(text, f"{what} 0,0", f"layer.{what}"), []
    cells = [design.cells[index] for index in _body(design, turret=False).values()]
    q, r = sum(cell.q for cell in cells), sum(cell.r for cell in cells)
    if max(abs(q), abs(r), abs(q + r)) > len(cells):
        furthest = sorted(design.hull_layer.items(), key=lambda item: -distance(CENTRE, item[0]))
        where = f"{q / len(cells):.1f},{r / len(cells):.1f}"
        yield f"The hull's centre of mass is at {where}, over a cell from 0,0. Furthest out", [furthest[0][1]]
    mounts = assembly.with_role("turret-mount")
    if design.turret_layer and not any(not design.cells[mount].turret for mount in mounts):
        yield "A turret needs a turret mount (TM) in the hull", list(design.turret_layer.values())


def _externals(assembly: Assembly) -> Faults:
    design = assembly.design
    for turret in (False, True):
        body = _body(design, turret)
        for index in assembly.with_trait("external"):
            cell = design.cells[index]
            if cell.turret != turret:
                continue
            if not any(design.cells[near].spot in body for near in cell.neighbours):
                yield "An external component must touch a component of its own layer", [index]
            elif index not in exposed({**body, cell.spot: index}):
                yield "An external component must be on the outside", [index]


def _needs(assembly: Assembly) -> Faults:
    design = assembly.design
    if len(design.controls) < design.least_control:
        needed = count(design.least_control, "control space")
        text = f"A hull of {design.hull} needs {needed}, and it has {len(design.controls)}"
        yield Problem(text, "control"), design.controls
    drives, least = len(design.drives), design.least_drives
    if drives < least and not 0 < drives <= least // 2:
        what = count(least, "power system" if design.move_type.fixed else "drive")
        low = f" (or {least // 2} at most, for half power)" if least > 1 else ""
        text = f"A hull of {design.hull} needs {what}{low}, and it has {drives}"
        yield Problem(text, "drives"), design.drives
    if assembly.with_trait("combustion") and not assembly.with_role("fuel"):
        yield "Conventional drives need a fuel tank (FL)", assembly.with_trait("combustion")
    for cells, what in ((design.ghosts, "ghost field"), (design.thrusters, "thruster pod")):
        if 0 < len(cells) < design.one_in_ten():
            yield (
                f"A hull of {design.hull} takes {count(design.one_in_ten(), what)}, and it has {len(cells)}",
                cells,
            )
    drills = assembly.with_role("burrowing")
    lanes = sum(bool(lane) for lane in design.hull_lanes(FRONT))
    if 0 < len(drills) < lanes:
        yield f"A hull {lanes} lanes wide takes {lanes} drills, and it has {len(drills)}", drills
    coating = assembly.with_role("stealth")
    if coating and (
        bare := [index for index in exposed(_body(design, turret=False)) if index not in coating]
    ):
        yield "A stealth coating must enclose the whole hull. Left bare", bare


def _suitability(assembly: Assembly) -> Faults:
    kind = assembly.spec.type
    for code in dict.fromkeys(part.code for part in assembly.parts):
        cells = [index for index, part in enumerate(assembly.parts) if part.code == code]
        part = assembly.parts[cells[0]]
        if part.only and kind not in part.only:
            yield f"{part.name} is for the type {' or '.join(part.only)}, and this is a {kind}", cells
        elif kind == "building" and part.role in ("weapon", "point-defence", "deflector"):
            yield f"A building is passive: with a {part.name} it is a base", cells


def _fittings(assembly: Assembly) -> Faults:
    for index, (part, fitting) in enumerate(zip(assembly.parts, assembly.fittings, strict=True)):
        cells = assembly.labelled(label) if (label := assembly.design.cells[index].label) else [index]
        if ("tuned" in part.traits) != (fitting.tuned is not None):
            yield "An advanced shield is `tuned` to a family of weapons, and nothing else is", cells
        if fitting.directs and part.role != "fire-control":
            yield "Only a fire control computer `directs` weapons", cells
        if fitting.arc is not None and part.role != "weapon":
            yield "Only a weapon has an `arc`", cells
        if part.family == "mine" and part.range and fitting.arc not in (None, REAR):
            yield "A mine launcher points to the rear", cells


def _weapons(assembly: Assembly) -> Faults:
    design = assembly.design
    for cells in assembly.groups():
        if len({design.cells[index].turret for index in cells}) > 1:
            yield "A weapon group lies on one layer, the hull or the turret", cells
        elif len(pieces([design.cells[index].spot for index in cells])) > 1:
            yield "The cells of a weapon group must touch one another", cells


def _fire_control(assembly: Assembly) -> Faults:
    for computer in assembly.with_role("fire-control"):
        directed = [
            cell
            for label in dict.fromkeys(assembly.fittings[computer].directs)
            for cell in assembly.labelled(label)
        ]
        if others := [cell for cell in directed if assembly.parts[cell].role != "weapon"]:
            yield "A fire control computer directs only weapons", others
        elif len(directed) > DIRECTED_SPACES:
            yield (
                f"A fire control computer directs {DIRECTED_SPACES} spaces at most, not {len(directed)}",
                [computer, *directed],
            )
    for weapon in assembly.design.weapons:
        if len(weapon.computers) > 2:
            yield f"{weapon.name} can gain from two fire control computers at most", weapon.computers


def _loads(assembly: Assembly) -> Faults:
    design = assembly.design
    for index, (part, fitting) in enumerate(zip(assembly.parts, assembly.fittings, strict=True)):
        loads = [(assembly.loads[key], number) for key, number in fitting.load.items() if number]
        cells = assembly.labelled(design.cells[index].label)
        magazine, rack = (
            part.role == "magazine",
            part.family == "missile" and design.cells[index].part.external,
        )
        room, used = MAGAZINE_SPACE if magazine else part.holds, 0
        for load, number in loads:
            if isinstance(load, Ammo):
                used += number * (1 if rack or part.family == "mine" else load.space)
                fits = load.family == part.family
                fed = any(
                    design.stores[store].cell == index
                    for w in design.weapons
                    for f in w.feeds
                    if f.ammo.key == load.key
                    for store in f.stores
                )
                fed = fed or (load.family == "missile" and any(index in w.berths for w in design.weapons))
            else:
                used += number * (DRONE_SPACE if magazine else 1)
                fits = rack or part.family == "hangar"
                fed = any(index in weapon.berths for weapon in design.weapons)
            if not magazine and not fits:
                yield f"{part.name} cannot hold {load.name}", cells
            elif magazine and not fed:
                yield f"Nothing beside this magazine can use its {load.name}", [index]
        if room and used > room:
            yield f"{part.name} has room for {room}, and its load takes {used}", cells
