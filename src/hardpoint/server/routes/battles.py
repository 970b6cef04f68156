"""The public routes: start a battle, see it, act in it, preview an action, and concede."""

from typing import Any

from pydantic import BaseModel, Field, StrictInt

from hardpoint.base.errors import IllegalAction, MalformedAction
from hardpoint.base.json_types import Json
from hardpoint.engine.battle import Battle
from hardpoint.plugin.opening import team_of_each_seat
from hardpoint.plugin.registry import find_game
from hardpoint.server.routes.access import Asker, Body, Host, Reply, draft_for, router
from hardpoint.server.tables import conceding, table_setup
from hardpoint.server.tables.playback import preview_json
from hardpoint.server.tables.table import Table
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


class StartedBattle(BaseModel):
    id: str
    tokens: list[str | None]
    spectator: str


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


class Option(BaseModel):
    id: int
    label: str
    action: Json
    quits: bool


class Standing(BaseModel):
    """`view` is null until the battle has started."""

    version: int
    waiting: list[int]
    view: Json | None
    options: list[Option]
    result: Json | None


def standing(table: Table, seat: int | None) -> dict[str, Any]:
    return {
        "version": 0 if seat is None else table.table_state.seats[seat].version,
        "waiting": table.waiting,
        "view": None if table.referee is None else Battle(table.referee).view(seat),
        "options": [
            {"id": number, "label": option.label(), "action": option.to_json(), "quits": option.quits}
            for number, option in enumerate(table.options(seat))
        ],
        "result": table.result_json(),
    }


@routes.post("/battles", response_model=StartedBattle)
def start_battle(body: NewBattle, host: Host) -> Reply:
    """Each seat is "human", a bot's name, or "guest": a person who joins, with a force, before it starts."""
    teams = team_of_each_seat(body.teams)
    plan = Plan(scenario=body.scenario, forces=body.forces, teams=teams, settings=body.settings or {})
    shared = host.services.hosting.shared
    table = table_setup.new_table(find_game(body.game), plan, body.seats, body.seed, shared, body.real_dice)
    return Reply(table_setup.admit(host.battle_cache, table))


@routes.get("/battles/{battle}", response_model=Standing)
def see_battle(battle: str, caller: Asker) -> Reply:
    with caller.watching(battle) as (cached, seat):
        return Reply(standing(cached.table, seat))


@routes.post("/battles/{battle}/actions", response_model=Standing)
def act(battle: str, body: Submission, caller: Asker) -> Reply:
    """The action is on the disk before this answers."""
    with caller.seated(battle) as (cached, seat):
        draft = draft_for(cached, seat, body.version)
        draft.play(seat, body.at(draft, seat))
        caller.battle_cache.commit(cached, draft)
        return Reply(standing(draft, seat))


@routes.post("/battles/{battle}/concede", response_model=Standing)
def concede(battle: str, caller: Asker) -> Reply:
    """The seat has lost, whoever's turn it is. If the battle goes on, the veteran plays its force."""
    with caller.seated(battle) as (cached, seat):
        draft = draft_for(cached, seat, None)
        conceding.concede(draft, seat)
        caller.battle_cache.commit(cached, draft)
        return Reply(standing(draft, seat))


@routes.post("/battles/{battle}/preview")
def preview(battle: str, body: Previewed, caller: Asker) -> Reply:
    """What an action would do. It changes nothing."""
    with caller.seated(battle) as (cached, seat):
        table = cached.table
        if body.version is not None:
            table.check_version(seat, body.version)
        action = table.check(seat, body.at(table, seat))
        shown = table.game.table.preview(table.under_way().view(seat), action)
        return Reply({"label": action.label(), **preview_json(shown)})
