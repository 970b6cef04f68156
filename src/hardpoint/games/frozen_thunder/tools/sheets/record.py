"""Record sheets: a large unit's templates with all that it can use up, and the roster of small units."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from hardpoint.base.english import count, listed
from hardpoint.content.sources import plain_number
from hardpoint.games.frozen_thunder.play.model.design import MAY, NEVER, Design, Weapon
from hardpoint.games.frozen_thunder.play.model.parts import ALL_ROUND, FIXED
from hardpoint.games.frozen_thunder.play.model.template import CENTRE, RADIUS
from hardpoint.games.frozen_thunder.play.model.unit import Unit
from hardpoint.games.frozen_thunder.scene.notes import range_of
from hardpoint.games.frozen_thunder.tools.sheets.forces import Member
from hardpoint.games.frozen_thunder.tools.sheets.template import Layer
from hardpoint.geometry.hexes import disc
from hardpoint.scene.paper import flow
from hardpoint.scene.paper.flow import GUTTER, Block, Heading, Paragraph, Table, Tally
from hardpoint.scene.paper.page import DARK, Box, Page, Paper
from hardpoint.scene.paper.parts import figures, head

KIND = "Record sheet"
LARGEST_CELL, SMALLEST_SHARED = 7.5, 4.6  # radii; below the second, hull and turret get a page each
TALLEST = 168.0
HOW_TO_READ = (
    "Nose up. Faces run clockwise from 1, the front. A dark tag names the two opposite faces that share a "
    "scale of lanes. Fill a circle for each point: one disables a component, and all destroy it. Grey is "
    "armour. A cell's small number is its line below."
)
TURNED = " A turret that is turned n faces clockwise is struck on the hull's face less n."


def record_sheet(paper: Paper, member: Member) -> Iterator[Page]:
    design = member.design
    page = Page(paper, f"{KIND}: {member.name}")
    room = _top(page, member.name, _subtitle(member), _figures(member))
    numbers = _numbers(design)
    spots = {"Hull": design.hull_layer, "Turret": design.turret_layer}
    layers = {name: Layer(list(layer)) for name, layer in spots.items() if layer}
    shared = _radius(room, list(layers.values())) >= SMALLEST_SHARED
    for index, names in enumerate([list(layers)] if shared else [[name] for name in layers]):
        if index:
            yield page
            page = Page(paper, page.caption)
            room = head(page, member.name, f"{KIND}, continued")
        radius = _radius(room, [layers[name] for name in names])
        width = sum(layers[name].bounds.width for name in names)
        band = room.band(0, max(layers[name].bounds.height for name in names) * radius + 2)
        across = 0.0
        for name in names:
            box = band.part(across, band.width * layers[name].bounds.width / width)
            cells = {
                s: (design.cells[i], numbers.get(i, ""), member.unit.hits[i]) for s, i in spots[name].items()
            }
            layers[name].draw(page, box, radius, cells)
            if len(layers) > 1:
                page.write(name.upper(), (box.centre[0], band.bottom + 1.5), 9, "middle", bold=True)
            across += box.width
        room = room.below(band.height + (5 if len(layers) > 1 else 1))
    page.fit(HOW_TO_READ + TURNED * (len(layers) > 1), room.band(0, 10), 7.5, ink=DARK, down=0)
    yield from _tables(page, room.below(10.5 if len(layers) > 1 else 8), member, numbers)


def _subtitle(member: Member) -> str:
    design = member.design
    kind = {"grav": "grav tank"}.get(design.move_type.name, design.move_type.name)
    told = [KIND, f"unit {member.number}", kind, design.name * (design.name != member.name), member.commander]
    return " · ".join(filter(None, told))


def _top(page: Page, name: str, subtitle: str, named: Mapping[str, object]) -> Box:
    room = head(page, name, subtitle)
    figures(page, room.band(0, 11), list(named.items()), 13)
    return room.below(13)


def _figures(member: Member) -> dict[str, object]:
    """As it takes the field, with any damage from an earlier battle."""
    design, unit = member.design, member.unit
    return {
        "Cost": design.cost,
        "Armed cost": plain_number(design.price() / 100),
        "Hull": design.hull,
        "Top speed": unit.top_speed(),
        "Control / needs": f"{unit.control} / {design.least_control}",
        "Drives / needs": f"{unit.drives} / {design.least_drives}",
        "Point defence": unit.working(design.batteries),
    }


def _radius(room: Box, layers: Sequence[Layer]) -> float:
    across = room.width / sum(layer.bounds.width for layer in layers)
    return min(LARGEST_CELL, across, TALLEST / max(layer.bounds.height for layer in layers))


def _numbers(design: Design) -> dict[int, str]:
    """What ties a cell to its line in the tables. The cells of one weapon share a number."""
    numbers = {cell: str(n) for n, weapon in enumerate(design.weapons, 1) for cell in weapon.cells}
    others = [
        *(store.cell for store in design.stores),
        *(cell for cell, _ in design.drones),
        *design.generators,
    ]
    others += [cell for weapon in design.weapons for cell in weapon.computers]
    fresh = [cell for cell in dict.fromkeys(others) if cell not in numbers]
    return numbers | {cell: str(n) for n, cell in enumerate(fresh, len(design.weapons) + 1)}


def _tables(page: Page, room: Box, member: Member, numbers: dict[int, str]) -> Iterator[Page]:
    """The weapons go right across the page, and the rest in two columns."""
    name, unit = member.name, member.unit
    rows = [[n, *_weapon(unit, weapon, numbers)] for n, weapon in enumerate(unit.design.weapons, 1)]
    table = [Table(["No.", "Weapon", "Arc", "Range", "Damage", "Notes"], rows)] if rows else []
    strips = flow.strips_of(table, room.width, 8.5)
    while True:
        rest = flow.pour(page, [room], strips)
        if not rest:
            room = room.below(flow.height_of(strips) + 2)
            break
        yield page
        page = Page(page.paper, page.caption)
        room, strips = head(page, name, f"{KIND}, continued"), rest
    columns = room.columns(2, GUTTER)
    strips = flow.largest_type(list(_stores(member, numbers)), columns, 8.5, 7.5)
    yield from flow.continued(
        page, flow.pour(page, flow.balanced(columns, strips, 20), strips), name, KIND, 2
    )


def _arc(weapon: Weapon) -> str:
    if weapon.arc == ALL_ROUND:
        return "360°"
    width = "Fixed" if weapon.arc == FIXED else "120°"
    return f"{width}, {'turret ' * weapon.turret}face {weapon.direction + 1}"


def _damage(weapon: Weapon, cells: int) -> str:
    if not weapon.attacks or not weapon.feeds:
        return "–"
    shots = [f"{cells * feed.ammo.damage} {' or '.join(feed.profiles)}" for feed in weapon.feeds]
    return "; ".join(dict.fromkeys(shots))


def _notes(weapon: Weapon) -> list[str]:
    notes = {
        "may fire indirect" if weapon.indirect is MAY else "indirect only": weapon.indirect is not NEVER,
        f"salvo of {weapon.salvo}": weapon.salvo > 1,
        f"once in {weapon.rate} rounds": weapon.rate > 1,
        f"{weapon.critical} effect": weapon.critical,
        "high energy": weapon.high_energy,
    }
    return [note for note, applies in notes.items() if applies]


def _weapon(unit: Unit, weapon: Weapon, numbers: dict[int, str]) -> list[object]:
    design, working = unit.design, unit.working(weapon.cells)
    sources = [design.stores[store].cell for feed in weapon.feeds for store in feed.stores] + weapon.berths
    cells = {
        "fed by": [numbers[cell] for cell in sources if cell in numbers and cell not in weapon.cells],
        "fire control": [numbers[cell] for cell in weapon.computers],
        "rock blocks face": [str(side + 1) for side in range(6) if weapon.blind >> side & 1],
    }
    notes = _notes(weapon) + [
        f"{what} {listed([*dict.fromkeys(each)])}" for what, each in cells.items() if each
    ]
    if working < len(weapon.cells):
        notes.insert(0, f"{count(working, 'cell')} working" if working else "out of action")
    name = weapon.name + (f" ({len(weapon.cells)} cells)" if weapon.cells[1:] else "")
    return [
        name,
        _arc(weapon),
        range_of(weapon),
        _damage(weapon, working or len(weapon.cells)),
        "; ".join(notes),
    ]


def _stores(member: Member, numbers: dict[int, str]) -> Iterator[Block]:
    """What was spent, or lost with a cell, in an earlier battle is ticked off already."""
    unit, design = member.unit, member.design
    if design.generators:
        yield Heading("Shields")
        for place, index in enumerate(design.generators):
            cell = design.cells[index]
            also = (
                ", on one face"
                if place < design.deflectors
                else f", tuned to {cell.tuned}" * bool(cell.tuned)
            )
            points = cell.part.points
            yield Tally(
                f"{numbers[index]}: {cell.part.code}{also}", points, 0 if unit.works(index) else points
            )
    rounds, lost = Counter[str](), Counter[str]()
    for store, left in zip(design.stores, unit.ammo, strict=True):
        shared = [n for n in numbers.values() if n == numbers[store.cell]][1:]
        label = f"{numbers[store.cell]}: {store.ammo.name}{', in all' * bool(shared)}"
        rounds[label] += store.count
        lost[label] += store.count - left * unit.survives(store.cell)
    for (berth, drone), carried in Counter(design.drones).items():
        label = f"{numbers[berth]}: {drone.name}"
        rounds[label] += carried
        lost[label] += carried - member.drones.count((berth, drone)) * unit.survives(berth)
    if rounds:
        yield Heading("Ammunition and drones" if design.drones else "Ammunition")
        yield from (Tally(label, held, lost[label]) for label, held in rounds.items())
    for drone in {drone.name: drone for _, drone in design.drones}.values():
        yield Paragraph(f"{drone.name}: {_small_unit(drone)}")
    yield Heading("Components")
    parts = Counter((cell.part.code, cell.part.name) for cell in design.cells)
    yield Paragraph(" · ".join(f"{code} {name} ×{n}" for (code, name), n in sorted(parts.items())))


def _small_unit(design: Design) -> str:
    facts = [f"Cost {design.cost}, top speed {design.top_speed}, {design.points} to destroy."]
    for weapon in design.weapons:
        arc = "" if weapon.arc == ALL_ROUND else _arc(weapon)
        told = [f"range {range_of(weapon)}", _damage(weapon, len(weapon.cells)), arc, *_notes(weapon)]
        facts.append(f"{weapon.name}: {', '.join(filter(None, told))}.")
    abilities = {
        "Paints targets.": design.paints,
        "Has point defence.": design.batteries,
        "Carries a squad.": design.bays,
    }
    return " ".join([*facts, *(words for words, has in abilities.items() if has)])


def small_units(paper: Paper, name: str, members: Sequence[Member]) -> Iterator[Page]:
    page = Page(paper, f"Small units: {name}")
    columns = head(page, name, "Small units").columns(2, GUTTER)
    strips = []
    for member in members:
        design = member.design
        blocks: list[Block] = [
            Heading(f"{member.number}. {member.name}"),
            Paragraph(f"Type: {design.move_type.name.replace('-', ' ')}. {_small_unit(design)}"),
            Tally("Damage", design.points, member.unit.wounds),
            *(
                Tally(store.ammo.name, store.count, store.count - left)
                for store, left in zip(design.stores, member.unit.ammo, strict=True)
            ),
        ]
        strips += flow.together(flow.strips_of(blocks, columns[0].width, 9))
    return flow.continued(
        page, flow.pour(page, flow.balanced(columns, strips), strips), name, "Small units", 2
    )


def blank_record(paper: Paper) -> Page:
    page = Page(paper, "Blank record sheet")
    names = ["Cost", "Armed cost", "Hull", "Top speed", "Control / needs", "Drives / needs", "Point defence"]
    room = _top(page, "", KIND, dict.fromkeys(names, ""))
    layer = Layer(list(disc(CENTRE, RADIUS)))
    radius = _radius(room, [layer])
    layer.draw(page, room.band(0, layer.bounds.height * radius), radius, {})
    room = room.below(layer.bounds.height * radius + 2)
    header = ["No.", "Weapon or shield", "Arc", "Range", "Damage", "Ammunition or charge"]
    table = Table(header, [[""] * 6] * int((room.height - 6) // 6), 6, (1, 5, 2, 1.5, 3, 7))
    flow.pour(page, [room], flow.strips_of([table], room.width, 8.5))
    return page
