"""A game's side of a campaign: its designs, and the way into a battle and out of it."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from hardpoint.base.json_types import Json
from hardpoint.content.references import Reference
from hardpoint.plugin.campaigns.designs import Damage, Design, Edge, Fighter, Outcome

if TYPE_CHECKING:
    from hardpoint.plugin.tracker import TrackerState
    from hardpoint.scene.paper.page import Page, Paper

R = TypeVar("R")

Forces = Sequence[Sequence[Fighter]]  # the two teams', in the scenario's order
Outcomes = list[list[Outcome]]  # in the same order


class CampaignRules(ABC, Generic[R]):
    """R is the game's rules.

    Only `design` and `terms` read the catalogue. What they give is stored in the campaign with all the
    content that it needs, and the other methods must take it in every later release.
    """

    money = "credits"  # in the plural
    unit_word = "unit"
    pilot_word = "pilot"
    kinds: Sequence[str] = ()  # whose ids `design` takes, if not the kinds that a seat may bring
    edges: Sequence[Edge] = ()
    secret_forces = False  # true if a side's designs are hidden from the other
    credit = ""  # a sentence on whose idea this game's campaign is, if it is not ours

    @abstractmethod
    def design(self, unit: Reference) -> Json:
        """One legal unit, from its id, its file or a `Design.file`. Raises `InputError`."""

    @abstractmethod
    def open_design(self, stored: Json) -> Design:
        """Raises `InputError`."""

    @abstractmethod
    def terms(self, scenario: Reference) -> Json:
        """A scenario of two sides, ready for any forces. Raises `InputError`."""

    def bars(self, terms: Json, team: int, design: Design) -> str:
        """Why such a unit cannot take part, in a few words."""
        return ""

    @abstractmethod
    def set_up(self, terms: Json, forces: Forces, names: Sequence[str]) -> R:
        """The battle, whose teams are 0 and 1 and have these `names`. It applies no budget.

        It takes any fighters that are fit and not barred. Raises `InputError` only for too many or too few.
        """

    @abstractmethod
    def outcomes(self, rules: R, state: Any, events: Sequence[Any], forces: Forces) -> Outcomes:
        """How each fighter stands at any decision, or at the end. Without `events`, nobody has kills."""

    def field_repairs(self, force: Sequence[tuple[Design, Damage]]) -> list[Damage]:
        """The damage that is left to each of a side's survivors, once they have mended what they can."""
        return [damage for _, damage in force]

    def sheets(self, rules: R, team: int, paper: Paper) -> Iterable[Page]:
        """A team's record sheets as the battle begins, to follow its printed briefing."""
        return ()

    def tracker(self, rules: R, forces: Forces) -> tuple[Json, Json]:
        """If the game has a tracker: a set-up for it, and its dump with the damage that is carried in."""
        raise NotImplementedError

    def tracked(self, state: TrackerState, forces: Forces) -> Outcomes:
        """What that tracker now shows. It need not know the kills."""
        raise NotImplementedError
