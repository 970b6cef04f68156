"""The kinds of content that Mobile Frame Zero has, and finding what a company names."""

from pathlib import Path

from hardpoint.base.errors import InputError, unknown
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.references import Found, Wanted
from hardpoint.content.shelves import Kind
from hardpoint.content.sources import Source, id_of
from hardpoint.games.frame_zero.content import specs
from hardpoint.games.frame_zero.content.ground import make_ground
from hardpoint.games.frame_zero.content.notation import loadout_of
from hardpoint.games.frame_zero.play.model.systems import Design

GAME_ID = "frame-zero"


def _lay_out(content: "FrameZeroCatalogue", field: specs.BattlefieldSpec, where: str) -> None:
    make_ground(field, list(content.structures.values()), specs.Settings(), where)


class FrameZeroCatalogue(Catalogue):
    game_id = GAME_ID
    stock_folder = Path(__file__).parents[1] / "data"
    stock_files = ("*.toml",)
    brought = ("company",)

    loadouts = Kind("loadout", specs.LoadoutSpec)
    structures = Kind("structure", specs.StructureSpec)
    companies = Kind(
        "company", specs.CompanySpec, alone=True, file_name_replaces=True, fills_source="in a pack"
    )
    scenarios = Kind("scenario", specs.ScenarioSpec, alone=True)
    battlefields = Kind(
        "battlefield",
        specs.BattlefieldSpec,
        alone=True,
        setting="battlefield",
        vet=_lay_out,
        file_name_replaces=True,
        fills_source="in a pack",
    )

    def company(self, source: Wanted, allow_paths: bool = True) -> specs.CompanySpec:
        return self.spelt_out(self.find(self.companies, source, allow_paths))

    def spelt_out(self, company: Found[specs.CompanySpec]) -> specs.CompanySpec:
        """With the systems of each stock loadout."""
        numbered = enumerate(company.spec.frames, 1)
        frames = [self._frame(frame, f"{company.where}: frames, item {n}") for n, frame in numbered]
        return company.spec.model_copy(update={"frames": frames})

    def _frame(self, frame: specs.FrameSpec, where: str) -> specs.FrameSpec:
        if frame.loadout is None:
            return frame
        if id_of(frame.loadout) not in self.loadouts:
            raise InputError(f"{where}: {unknown('loadout', frame.loadout, self.loadouts)}")
        stock = self.loadouts[id_of(frame.loadout)]
        name = frame.name if "name" in frame.model_fields_set else stock.name
        return specs.FrameSpec(name=name, systems=stock.systems, rockets=frame.rockets)

    def written_out(self, force: Source) -> Source:
        return self.company(force, allow_paths=False).model_dump(mode="json")


def designs(company: specs.CompanySpec) -> list[Design]:
    return [Design(frame.name, loadout_of(frame.systems), frame.rockets) for frame in company.frames]


catalogue = FrameZeroCatalogue.current
