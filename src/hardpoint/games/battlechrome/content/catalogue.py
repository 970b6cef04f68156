"""The kinds of content that BattleChrome has, and finding what a unit names."""

from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import TypeVar, cast

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import folded
from hardpoint.content.campaigns import campaign_kind
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.references import Wanted
from hardpoint.content.shelves import Kind
from hardpoint.content.sources import Source, bare_name
from hardpoint.games.battlechrome.content import specs
from hardpoint.games.battlechrome.content.card_specs import CardSpec
from hardpoint.games.battlechrome.content.making import make_frame, make_system
from hardpoint.games.battlechrome.play.model.parts import Design

GAME_ID = "battlechrome"

P = TypeVar("P", bound=specs.FrameSpec | specs.SystemSpec)


def _find(what: str, name: str, known: Iterable[P]) -> P:
    spellings: dict[str, P] = {}
    for spec in known:
        spellings.update(dict.fromkeys([*spec.aliases, spec.name], spec))
    wanted = bare_name(name)
    for written in reversed(spellings):  # the user's files come last, and win
        if bare_name(written) == wanted:
            return spellings[written]
    raise unknown(what, name, spellings)


def _with_aliases(old: P, new: P) -> P:
    """Units may use the replaced card's other names."""
    return cast(P, new.model_copy(update={"aliases": [*old.aliases, *new.aliases]}))


class BattleChromeCatalogue(Catalogue):
    game_id = GAME_ID
    stock_folder = Path(__file__).parents[1] / "data"
    stock_files = ("*.toml", "campaigns/*.toml")
    brought = ("unit",)

    frames = Kind("Frame", specs.FrameSpec, spelling=folded, merge=_with_aliases)
    systems = Kind("System", specs.SystemSpec, spelling=folded, merge=_with_aliases)
    cards = Kind("card", CardSpec, spelling=folded, dealt=True)
    terrain = Kind("Terrain", specs.TerrainSpec, spelling=folded, dealt=True)
    units = Kind("unit", specs.UnitSpec, alone=True)
    scenarios = Kind("scenario", specs.ScenarioSpec, alone=True)
    campaigns = campaign_kind()

    def frame(self, name: str) -> specs.FrameSpec:
        return _find("Frame", name, self.frames.values())

    def system(self, name: str) -> specs.SystemSpec:
        return _find("System", name, self.systems.values())

    def unit(self, source: Wanted, allow_paths: bool = True) -> specs.UnitSpec:
        """The unit, with each card under its own name."""
        found = self.find(self.units, source, allow_paths)
        unit, where = found.spec, found.where
        named, errors = [], []
        for number, name in enumerate([unit.frame, *unit.systems]):
            try:
                named.append(self.system(name).name if number else self.frame(name).name)
            except InputError as error:
                errors.append(f"{where}: {f'systems, item {number}' if number else 'frame'}: {error}")
        if errors:
            raise InputError("\n".join(errors))
        return unit.model_copy(update={"frame": named[0], "systems": named[1:]})

    def design(self, source: Wanted, allow_paths: bool = True) -> Design:
        return self.build(self.unit(source, allow_paths))

    def build(self, unit: specs.UnitSpec) -> Design:
        systems = {name: make_system(self.systems[folded(name)]) for name in unit.systems}
        frame = make_frame(self.frames[folded(unit.frame)])
        return Design(unit.name, frame, [systems[name] for name in unit.systems])

    def written_out(self, force: Source) -> Source:
        return self.unit(force, allow_paths=False).model_dump(mode="json")

    def least_forces(self) -> Sequence[Source]:
        frames = sorted(self.frames.values(), key=lambda frame: frame.cost)
        return [{"name": "Bare Frame", "frame": frame.name} for frame in frames if frame.source != "user"]


catalogue = BattleChromeCatalogue.current
