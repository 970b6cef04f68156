"""What a game has for a campaign: designs, scenarios and their ground. Each is worked out once."""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar

from hardpoint.base.errors import InputError
from hardpoint.base.json_types import Json
from hardpoint.base.models import key_spelling
from hardpoint.campaign.war import campaign_rules
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.references import Reference
from hardpoint.plugin.campaigns.designs import Design
from hardpoint.plugin.editor import content_of
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.request import Request
from hardpoint.plugin.scenario_editor.editor import AREAS, ScenarioEditor
from hardpoint.plugin.settings import packs_for

T = TypeVar("T")

SCENARIO = ScenarioEditor.kind
MOST_REMEMBERED = 600


@lru_cache(maxsize=8)
def _memory(content: Catalogue) -> dict[str, Any]:
    """The catalogue is another once a file has changed."""
    return {}


class Supplies:
    def __init__(self, game: AnyGame, playable: Callable[[Json], Json]) -> None:
        self.game, self.rules, self._playable = game, campaign_rules(game), playable
        self.content = game.catalogue.current()
        if len(_memory(self.content)) > MOST_REMEMBERED:
            _memory.cache_clear()
        self.memory = _memory(self.content)

    def _once(self, key: object, work: Callable[[], T]) -> T | None:
        """None if it is refused. Where that matters, it is among the problems."""
        if (text := repr(key)) not in self.memory:
            try:
                self.memory[text] = work()
            except InputError:
                self.memory[text] = None
        made: T | None = self.memory[text]
        return made

    def design(self, unit: Any) -> Design | None:
        named = Reference(self._playable({"unit": unit})["unit"])
        return self._once(("design", unit), lambda: self.rules.open_design(self.rules.design(named)))

    def picture(self, unit: Any, team: int) -> str | None:
        if (design := self.design(unit)) is None:
            return None
        return self._once(("picture", unit, team), lambda: design.picture({}, team))

    def units(self) -> Iterator[tuple[str, str, int]]:
        """The id, the name and the cost of each that can be on a roster."""
        kinds = self.rules.kinds or self.content.brought
        for id in dict.fromkeys(id for kind in kinds for id in self.content.shelves[kind]):
            if design := self.design(id):
                yield id, design.name, design.cost

    def scenarios(self) -> Iterator[tuple[str, str]]:
        """The id and the name of each that a mission can use as it is."""
        for id, spec in self.content.shelves[SCENARIO].items():
            if self._once(("scenario", id), partial(self._has_terms, Reference(id))):
                yield id, spec.name or id

    def _has_terms(self, scenario: Reference) -> bool:
        with packs_for(self.game.catalogue, Request(scenario)):
            return bool(self.rules.terms(scenario))

    @cached_property
    def _editor(self) -> ScenarioEditor | None:
        editor = self.game.tools.editor(SCENARIO) if SCENARIO in self.game.tools.editors else None
        return editor.of(self.game) if isinstance(editor, ScenarioEditor) else None

    def written_out(self, mission: Json) -> Json:
        """Its scenario, before any changes. Raises `InputError`."""
        named = self._playable({SCENARIO: mission[SCENARIO]})[SCENARIO]
        spec = self.content.find(self.content.shelves[SCENARIO], named, allow_paths=False).spec
        return {key: value for key, value in content_of(spec).items() if key not in ("id", "source")}

    def _of_scenario(self, what: str, mission: Json, work: Callable[[ScenarioEditor, Json], T]) -> T | None:
        if (editor := self._editor) is None:
            return None
        changes = {key_spelling(key): value for key, value in mission.get("changes", {}).items()}
        return self._once(
            (what, mission[SCENARIO], changes),
            lambda: work(editor, editor.whole(self.written_out(mission) | changes)),
        )

    def ground(self, mission: Json) -> str | None:
        return self._of_scenario("ground", mission, lambda editor, scenario: editor.portrait(scenario))

    def areas(self, mission: Json) -> list[str]:
        """All that an objective may name."""
        return self._of_scenario(AREAS, mission, lambda editor, scenario: editor.area_names(scenario)) or []

    def with_an_area(self, mission: Json) -> Json:
        """The `areas` of its scenario, with a new one last."""

        def areas(editor: ScenarioEditor, scenario: Json) -> Json:
            return {**scenario[AREAS], editor.free_area_name(scenario): editor.new_area(scenario)}

        if (made := self._of_scenario("new area", mission, areas)) is None:
            raise InputError("This objective needs an area. Give the mission's scenario one first.")
        return dict(made)

    def round_word(self) -> str:
        if (editor := self._editor) is None:
            return "round"
        return self._once("round", lambda: editor.cast(editor.blanks()[SCENARIO]).round_word) or "round"
