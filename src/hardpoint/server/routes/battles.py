"""The public routes: start a battle, see it, act in it, preview an action, and concede."""

from typing import NotRequired

from pydantic import Field, StrictInt
from typing_extensions import TypedDict

from hardpoint.base.errors import IllegalAction, MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.base.shown_names import ShownName
from hardpoint.engine.battle import Battle
from hardpoint.plugin.opening import team_of_each_seat
from hardpoint.plugin.registry import find_game
from hardpoint.server.routes.access import Asker, Body, Host, Services, draft_for, router
from hardpoint.server.tables import conceding, table_setup
from hardpoint.server.tables.clock_state import Terms
from hardpoint.server.tables.playback import PreviewJson, preview_json
from hardpoint.server.tables.table import Result, Table
from hardpoint.server.tables.table_state import Plan

routes = router("public")


class NewBattle(Body):
    game: str
    seats: list[str] = Field(["human", "veteran"], max_length=16)
    scenario: str | Json | None = None
    forces: list[str | Json] | None = Field(None, max_length=16)
    teams: list[int] | list[list[int]] | None = Field(None, max_length=16)
    settings: Json | None = None
    seed: int | None = None
    real_dice: bool = False
    names: list[ShownName | None] = Field([], max_length=16)
    title: ShownName | None = None
    clock: Terms | None = None

    def plan(self) -> Plan:
        teams = team_of_each_seat(self.teams)
        return Plan(scenario=self.scenario, forces=self.forces, teams=teams, settings=self.settings or {})

    def table(self, services: Services, stock: bool = False) -> Table:
        """With `stock`, nobody's library applies to it."""
        plan = self.plan().model_copy(update={"stock": stock})
        with plan.content():
            return table_setup.new_table(
                find_game(self.game),
                plan,
                self.seats,
                self.seed,
                services.hosting.shared,
                self.real_dice,
                self.names,
                title=self.title or "",
                members=services.members,
                clock=self.clock,
                own_bots=services.battle_cache.thinkers.own_bots,
            )


class Wanted(Body):
    option: StrictInt | str | None = None
    action: Json | None = None

    def at(self, table: Table, seat: int) -> object:
        if (self.option is None) == (self.action is None):
            raise MalformedAction('Give either an "option" or an "action".')
        options = table.options(seat)
        if self.option is None or not options:  # with none, the referee says whose turn it is
            return self.action
        for number, option in enumerate(options):
            if str(number) == str(self.option):
                return option
        raise IllegalAction(f"There is no such option: this seat's are 0 to {len(options) - 1}.")


class Submission(Wanted):
    version: int


class Previewed(Wanted):
    version: int | None = None


class Option(TypedDict):
    id: int
    label: str
    action: Json
    quits: bool


class Standing(TypedDict):
    """`view` is null until the battle has started. `held_up` says which absent bot it waits for, if any."""

    version: int
    waiting: list[int]
    view: Json | None
    options: list[Option]
    result: Result | None
    held_up: NotRequired[str]


class ActionPreview(PreviewJson):
    label: str


def standing(table: Table, seat: int | None) -> Standing:
    return {
        "version": 0 if seat is None else table.seats[seat].version,
        "waiting": table.waiting,
        "view": None if table.referee is None else Battle(table.referee).view(seat),
        "options": [
            {"id": number, "label": option.label(), "action": option.to_json(), "quits": option.quits}
            for number, option in enumerate(table.options(seat))
        ],
        "result": table.result_json(),
    }


@routes.post("/battles")
def start_battle(body: NewBattle, host: Host) -> table_setup.StartedBattle:
    """Each seat is "human", a bot's name, "player:ID" for a member, or "guest": a person who joins, with a
    force, before it starts. "guest:ID" is a member who does so.
    """
    return table_setup.admit(host.battle_cache, body.table(host.services))


@routes.get("/battles/{battle}")
def see_battle(battle: str, caller: Asker) -> Standing:
    with caller.watching(battle) as (cached, seat):
        seen = standing(cached.table, seat)
        if held_up := caller.battle_cache.thinkers.held_up(cached.table):
            seen["held_up"] = held_up
        return seen


@routes.post("/battles/{battle}/actions")
def act(battle: str, body: Submission, caller: Asker) -> Standing:
    """The action is on the disk before this answers."""
    with caller.seated(battle) as (cached, seat):
        draft = draft_for(cached, seat, body.version)
        draft.play(seat, body.at(draft, seat))
        caller.battle_cache.commit(cached, draft)
        return standing(draft, seat)


@routes.post("/battles/{battle}/concede")
def concede(battle: str, caller: Asker) -> Standing:
    """The seat has lost, whoever's turn it is. If the battle goes on, the veteran plays its force."""
    with caller.seated(battle) as (cached, seat):
        draft = draft_for(cached, seat, None)
        conceding.concede(draft, seat)
        caller.battle_cache.commit(cached, draft)
        return standing(draft, seat)


@routes.post("/battles/{battle}/preview")
def preview(battle: str, body: Previewed, caller: Asker) -> ActionPreview:
    """What an action would do. It changes nothing."""
    with caller.seated(battle) as (cached, seat):
        table = cached.table
        if body.version is not None:
            table.check_version(seat, body.version)
        action = table.check(seat, body.at(table, seat))
        shown = table.game.table.preview(table.under_way().view(seat), action)
        return {"label": action.label(), **preview_json(shown)}
