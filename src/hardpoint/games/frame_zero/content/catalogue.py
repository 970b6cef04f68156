"""The kinds of content that Mobile Frame Zero has, and finding what a company names."""

from collections.abc import Mapping
from pathlib import Path

from hardpoint.base.errors import InputError, unknown
from hardpoint.base.models import key_spelling, validate
from hardpoint.content.campaigns import campaign_kind
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.references import Found, Reference, Wanted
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
    stock_files = ("*.toml", "campaigns/*.toml")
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
    campaigns = campaign_kind()

    def company(self, source: Wanted, allow_paths: bool = True) -> specs.CompanySpec:
        return self.spelt_out(self.find(self.companies, source, allow_paths))

    def spelt_out(self, company: Found[specs.CompanySpec]) -> specs.CompanySpec:
        """With the systems of each stock loadout."""
        numbered = enumerate(company.spec.frames, 1)
        frames = [self._frame(frame, f"{company.where}: frames, item {n}") for n, frame in numbered]
        return company.spec.model_copy(update={"frames": frames})

    def lone_frame(self, unit: Reference) -> tuple[specs.FrameSpec, str]:
        """A loadout's id, a frame's table, or a company of one. Also what errors should call it."""
        written, where = unit.source, unit.where or "the frame"
        if isinstance(written, str):
            is_company = unit.path() is not None or id_of(written) in self.companies
            written = written if is_company and id_of(written) not in self.loadouts else {"loadout": written}
        if isinstance(written, Mapping) and "frames" not in map(key_spelling, written):
            return self._frame(validate(specs.FrameSpec, dict(written), where), where), where
        found = self.find(self.companies, unit)
        if len(frames := self.spelt_out(found).frames) != 1:
            raise InputError(
                f"{where}: a roster takes one frame at a time, and this company has {len(frames)}"
            )
        return frames[0], found.where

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
