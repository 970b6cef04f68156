"""The BattleFrame designer, and the pickers of the odds page."""

from functools import lru_cache
from itertools import compress
from typing import Any

from hardpoint.base.json_types import Json
from hardpoint.content.problems import newly_broken
from hardpoint.content.sources import Content, Source
from hardpoint.engine.modifiers import signed
from hardpoint.games.battlechrome.content.catalogue import catalogue
from hardpoint.games.battlechrome.content.making import make_frame, make_system
from hardpoint.games.battlechrome.content.setup import limits_of
from hardpoint.games.battlechrome.content.specs import Settings
from hardpoint.games.battlechrome.play.legality import CARRY_MARGIN, Limits, money, part_price, problems
from hardpoint.games.battlechrome.play.model.parts import Design, FrameType, System, kinds, names
from hardpoint.games.battlechrome.play.model.table import Bonus
from hardpoint.games.battlechrome.scene import faces
from hardpoint.games.battlechrome.scene.figures import SIZES, portrait, size_of
from hardpoint.games.battlechrome.words.card_text import ranges, system_rules
from hardpoint.plugin.designer import Designer, content_of, heading
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.plugin.widgets.form import Form
from hardpoint.plugin.widgets.parts import Bench, Gauge, Group, Note, Part, Tile, Tiles
from hardpoint.scene.draw import document

SHELVES = {"frames": "Frames", "weapons": "Weapons", "defences": "Defences", "passives": "Passive"}
BY_SIZE = [*SIZES[:2], "medium", *SIZES[2:]]


class FrameDesigner(Designer):
    limits = ("budget", "generation", "prices")

    def blanks(self) -> dict[str, Json]:
        frames = [spec.name for spec in catalogue().frames.values()]
        frame = "Medium Normal" if "Medium Normal" in frames else frames[0]
        return {"Frame": {"name": "New Frame", "frame": frame}}

    def stock(self, unit: str) -> Json:
        return content_of(catalogue().unit(unit, allow_paths=False))

    def saved_limits(self, unit: Source, allow_paths: bool) -> Json:
        return catalogue().unit(unit, allow_paths).limits

    def read(self, content: Json, where: str) -> Json:
        return content_of(catalogue().unit(Content(content, where)), "systems")

    def bench(self, design: Json, form: Form, settings: Json, verdict: Verdict) -> Bench:
        built, limits = catalogue().design(design), limits_of(Settings.read(settings))
        frame = built.frame
        fitted = [
            Tile(
                f"Remove {system.name}",
                _face(system),
                Edit("remove", ("systems", at)),
                detail=_small_print(system),
                badge=money(part_price(system, frame, limits.generation_prices)),
                place=f"systems.{at}",
            )
            for at, system in enumerate(built.systems)
        ]
        swap = Tile(
            f"Change the Frame, now {frame.name}",
            document(*faces.SYSTEM, faces.frame_face(frame, 0)),
            Edit("look", ("shelf",), "frames"),
            detail=f"Gen {frame.generation}",
            badge=money(part_price(frame, frame, limits.generation_prices)),
            place="frame",
        )
        slots = Tiles([swap, *fitted], spare=max(0, frame.hardpoints - len(fitted)))
        hint = "Pick Systems from the palette. Click one here to take it off."
        shelf = form.choice("shelf", "Cards", SHELVES, "weapons", tabs=True)
        offers = _frames(built, limits, form) if shelf == "frames" else _systems(built, limits, shelf)
        return Bench(
            [
                Gauge("Cost", verdict.cost, limits.budget, "cost"),
                Gauge("Hardpoints", len(fitted), frame.hardpoints, "hardpoints"),
            ],
            [heading(design, "note"), Group("Frame and Systems", [slots], hint)],
            [*form.take(), Tiles(offers)],
            {
                "Control": frame.control,
                "Silhouette": signed(frame.silhouette),
                "Integrity": built.integrity,
                "Heaviest Mass": built.integrity + CARRY_MARGIN,
                "Generation": max(part.generation for part in [frame, *built.systems]),
            },
        )

    def odds(self, form: Form) -> tuple[list[Part], dict[str, Any]]:
        content = catalogue()
        designs = {key: content.design(key) for key in content.usable_units()}
        armed = {key: design for key, design in designs.items() if _weapons(design)}
        attacker = form.choice("attacker", "Frame", {key: one.name for key, one in armed.items()}, "phoenix")
        form.show(portrait(designs[attacker], 0))
        weapons = {system.name: system.weapon for system in _weapons(designs[attacker])}
        name = form.choice("weapon", "Weapon", weapons.keys(), [*weapons][-1])
        weapon = weapons[name]
        assert weapon is not None
        parts: list[Part] = [form.group("Attacker")]

        target = form.choice("target", "Frame", {key: one.name for key, one in designs.items()}, "barbarian")
        form.show(portrait(designs[target], 1))
        guards = [system for system in designs[target].systems if system.defence is not None]
        switches = [form.switch(f"{target}.{at}", f"Engages {guard.name}") for at, guard in enumerate(guards)]
        engaged = [guard.name for guard in compress(guards, switches)]
        parts.append(form.group("Target"))

        reach = f"{name} fires at Range {ranges(weapon)}."
        distance = form.number(f"range.{name}", "Range", 0, weapon.ranges[-1] + 1, weapon.ranges[-1], reach)
        bonus = None
        if distance == 0:
            bonuses = {bonus.value: bonus.value.capitalize() for bonus in Bonus}
            bonus = Bonus(form.choice("bonus", "Point Blank bonus", bonuses, tabs=True))
        form.parts.append(Note("Passive Systems count. Terrain and Action cards do not."))
        flags = {"attacker": attacker, "weapon": name, "target": target, "distance": distance}
        choices = {"defense": engaged or None, "point_blank": bonus}
        return [*parts, form.group("Circumstances")], {**flags, **choices}


def _weapons(design: Design) -> list[System]:
    return [system for system in kinds(design.systems) if system.weapon is not None]


@lru_cache(maxsize=512)
def _face(system: System) -> str:
    return document(*faces.SYSTEM, faces.system_face(system))


def _small_print(system: System) -> str:
    return f"Mass {system.mass} · Gen {system.generation}"


def _systems(design: Design, limits: Limits, shelf: str) -> list[Tile]:
    carried = dict(zip(names(design.systems), design.systems, strict=True))
    tiles = []
    for spec in catalogue().systems.values():
        kind = {"weapons": spec.weapon, "defences": spec.defence, "passives": spec.passive}[shelf]
        if kind is None:
            continue
        system = carried.get(spec.name) or make_system(spec)
        tried = Design(design.name, design.frame, [*design.systems, system])
        tiles.append(
            Tile(
                f"Add {system.name}. {'. '.join(system_rules(system))}",
                _face(system),
                Edit("add", ("systems",), system.name),
                detail=_small_print(system),
                badge=money(part_price(system, design.frame, limits.generation_prices)),
                warning=newly_broken(problems(design, limits), problems(tried, limits)),
            )
        )
    return tiles


def _frames(design: Design, limits: Limits, form: Form) -> list[Tile]:
    frames = [make_frame(spec) for spec in catalogue().frames.values()]
    sizes = {size: size.capitalize() for size in BY_SIZE if any(size_of(one) == size for one in frames)}
    size = form.choice("size", "Size", sizes, size_of(design.frame), tabs=True)
    return [_frame_tile(frame, design, limits) for frame in frames if size_of(frame) == size]


def _frame_tile(frame: FrameType, design: Design, limits: Limits) -> Tile:
    return Tile(
        f"Use {frame.name}",
        document(*faces.SYSTEM, faces.frame_face(frame, 0)),
        Edit("set", ("frame",), frame.name),
        detail=f"{frame.hardpoints} Hardpoints · Int {frame.integrity} · Gen {frame.generation}",
        badge=money(part_price(frame, frame, limits.generation_prices)),
        warning=newly_broken(problems(design, limits), problems(Design("", frame, design.systems), limits)),
        chosen=frame.name == design.frame.name,
    )
