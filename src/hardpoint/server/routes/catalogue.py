"""What the home page and the set-up screen offer. A shared server shows guests only stock content."""

import base64
import binascii
from collections.abc import Sequence
from functools import partial
from typing import Literal

import segno
from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.errors import InputError
from hardpoint.base.file_text import parse_typed
from hardpoint.base.json_types import Json
from hardpoint.bots.players import BOT_NAMES
from hardpoint.content.sources import MAP_SUFFIXES, stock_only, user_files
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import ScenarioListing, UnitListing, VerdictJson
from hardpoint.plugin.registry import from_each_game
from hardpoint.plugin.table import StandingOrder
from hardpoint.scene.teams import COLOURS, SHAPES
from hardpoint.server.routes.access import Asker, Author, Body, Reader, game_in_path, router
from hardpoint.server.tables import deputy
from hardpoint.workshop.checking import left_out
from hardpoint.workshop.limits import check_design

routes = router("page")


class Force(Body):
    force: str | Json
    team: int = Field(0, ge=0, lt=len(COLOURS))
    settings: Json = {}
    own_limits: bool = False  # true away from a battle, where those saved in a design count too


class Terms(Body):
    settings: Json = {}


class File(Body):
    name: str = Field(max_length=200)
    base64: str

    def content(self) -> bytes:
        try:
            return base64.b64decode(self.base64, validate=True)
        except (binascii.Error, ValueError):
            raise InputError("base64: is not Base64") from None


class Link(Body):
    link: str = Field(min_length=1, max_length=500, pattern="^[ -~]+$")


class Heading(TypedDict):
    id: str
    name: str
    designers: str
    summary: str
    allows_teams: bool
    learning_scenario: str | None


class GameHeading(Heading):
    tracker: bool
    workshop: bool
    sheets: bool
    campaigns: bool


class Server(TypedDict):
    shared: bool
    is_host: bool
    member: dict[Literal["id", "name"], str] | None
    address: str | None
    bots: Sequence[str]
    own_bots: dict[str, list[str]]  # the games that each of the host's plays
    teams: list[dict[Literal["colour", "shape"], str]]
    games: list[GameHeading]
    broken: dict[str, str]


class TermJson(TypedDict):
    name: str
    text: str
    regex: str


class Guide(Heading):
    primer: Sequence[tuple[str, str]]
    glossary: list[TermJson]
    after_lesson: tuple[str, str] | None
    orders: Sequence[StandingOrder]
    veterans_duties: str
    foresees_losses: bool


class Game(Heading):
    most_seats: int
    scenario_files: bool
    units: Sequence[UnitListing]
    forces: Sequence[UnitListing]
    scenarios: Sequence[ScenarioListing]
    settings: Json
    named: dict[str, list[str]]
    packs: dict[str, bool]  # by id, whether it applies only where it is chosen


class CheckedForce(VerdictJson):
    portrait: str


def _heading(game: AnyGame) -> Heading:
    return Heading(
        id=game.id,
        name=game.name,
        designers=game.designers,
        summary=game.summary,
        allows_teams=game.allows_teams,
        learning_scenario=game.learning_scenario,
    )


def _with_tools(game: AnyGame) -> GameHeading:
    tracker, workshop, sheets, campaigns = map(game.tools.has, ("tracker", "designer", "printer", "campaign"))
    return {
        **_heading(game),
        "tracker": tracker,
        "workshop": workshop,
        "sheets": sheets,
        "campaigns": campaigns,
    }


@routes.get("/server")
def describe_server(caller: Asker) -> Server:
    caller.count_as_stranger()
    hosting, member = caller.services.hosting, caller.member
    games, faults = from_each_game(lambda game: (game, game.tools))
    return {
        "shared": hosting.shared,
        "is_host": caller.is_host,
        "member": None if member is None else {"id": member.id, "name": member.name},
        "address": hosting.address,
        "bots": BOT_NAMES,
        "own_bots": {name: own.games for name, own in caller.battle_cache.thinkers.own_bots.items()},
        "teams": [{"colour": colour, "shape": shape} for colour, shape in zip(COLOURS, SHAPES, strict=True)],
        "games": [_with_tools(game) for game, _ in games.values()],
        "broken": faults if caller.is_host else {},
    }


@routes.get("/games/{game_id}/cover")
def cover(game_id: str, caller: Asker) -> dict[Literal["svg"], str]:
    caller.count_as_stranger()
    with stock_only():
        return {"svg": game_in_path(game_id).table.cover()}


@routes.get("/games/{game_id}/guide")
def guide(game_id: str, caller: Asker) -> Guide:
    """What the table needs. It reads none of the user's files, so a broken one cannot stop a battle."""
    caller.count_as_stranger()
    game = game_in_path(game_id)
    table = game.table
    return {
        **_heading(game),
        "primer": table.primer,
        "glossary": [{"name": term.name, "text": term.text, "regex": term.regex} for term in table.glossary],
        "after_lesson": table.after_lesson,
        "orders": deputy.orders_in(game),
        "veterans_duties": table.deputy.duties,
        "foresees_losses": deputy.foresees_losses(game),
    }


@routes.get("/games/{game_id}")
def describe_game(game_id: str, caller: Reader) -> Game:
    caller.count_as_stranger()
    game = game_in_path(game_id)
    return {
        **_heading(game),
        "most_seats": game.most_seats,
        "scenario_files": "scenario" in game.catalogue.files(),
        "units": game.units(),
        "forces": game.forces(),
        "scenarios": game.scenarios(),
        "settings": game.settings.model_json_schema(),
        "named": {key: list(ids) for key, ids in game.catalogue.current().named_settings().items()},
        "packs": {id: pack.optional for id, pack in game.catalogue.current().packs.items()},
    }


@routes.get("/games/{game_id}/left-out")
def list_left_out(game_id: str, author: Author) -> dict[Literal["causes"], Sequence[str]]:
    """The files in the caller's library that cannot be used, each with the cause."""
    game = game_in_path(game_id)
    try:
        return {"causes": left_out(game) if user_files(game.id, MAP_SUFFIXES) else []}
    except InputError as faulty_pack:
        return {"causes": [str(faulty_pack)]}


@routes.post("/games/{game_id}/force")
def describe_force(game_id: str, body: Force, caller: Reader) -> CheckedForce:
    caller.count_as_stranger()
    game = game_in_path(game_id)
    caller.may_name(game, body.force)
    check = partial(check_design, game) if body.own_limits else game.check
    verdict = check(body.force, body.settings, allow_paths=False)
    return {**verdict.to_json(), "portrait": game.table.portrait(body.force, body.team)}


@routes.post("/games/{game_id}/prices")
def list_prices(game_id: str, body: Terms, caller: Reader) -> dict[Literal["prices"], dict[str, float]]:
    """The costs that these settings give, in place of the listed ones."""
    caller.count_as_stranger()
    return {"prices": dict(game_in_path(game_id).prices(body.settings))}


@routes.post("/files")
def read_file(body: File, caller: Asker) -> dict[Literal["content"], Json]:
    """A TOML or JSON file from the user's device, as content that other routes take."""
    caller.count_as_stranger()
    return {"content": parse_typed(body.content(), body.name)}


@routes.post("/qr")
def qr_code(body: Link, author: Author) -> dict[Literal["svg"], str]:
    """The link comes in the body, where no log will see it."""
    code = segno.make(body.link, error="m", micro=False)
    return {"svg": code.svg_inline(omitsize=True, light="#fff", svgclass=None, lineclass=None)}
