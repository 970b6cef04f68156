"""The designers, the host's library and the odds page. The page holds the design, and the server no state."""

import threading
from typing import Any, Literal

from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.json_types import Json
from hardpoint.content.limits import typed_limits, with_limits
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.server.routes.access import Asker, Body, Host, game_in_path, router
from hardpoint.server.routes.catalogue import File
from hardpoint.workshop import work
from hardpoint.workshop.library import Library, LibraryFile, Opened, Readable, Unreadable, file_stem, opened
from hardpoint.workshop.limits import checked_limits
from hardpoint.workshop.odds_page import OddsPage, odds_page
from hardpoint.workshop.schemas import schema
from hardpoint.workshop.writing.files import WRITERS, suffix_of

routes = router("page")
_working_out_odds = threading.Lock()  # one at a time, so that battles keep their share of the processor


class Change(Body):
    op: str
    path: list[int | str] = Field([], max_length=12)
    value: Any = None
    then: Json = {}


class Design(Body):
    design: Json
    settings: Json = {}


class Match(Design):
    rival: str | None = None


class Work(Design):
    view: Json = {}
    edit: Change | None = None


class Document(Body):
    design: Json
    id: str | None = None
    text: str = Field("", description="The file as it was opened, if it came from one.")
    settings: Json | None = Field(None, description="Its Limits, in place of any that the design holds.")


class Saving(Document):
    over: str | None = Field(None, description="The file that it replaces, if `text` is another's.")


class Named(Body):
    id: str


class Deleting(Named):
    used_by: list[str] = Field([], description="The files that may be left without it.")


class Answers(Body):
    answers: Json = {}


class Workshop(TypedDict):
    blanks: dict[str, Json]
    folder: str
    library: list[Readable | Unreadable]


class Imported(Opened):
    twin: LibraryFile | None


@routes.get("/games/{game_id}/workshop")
def describe_workshop(game_id: str, host: Host) -> Workshop:
    game = game_in_path(game_id)
    designer, library = work.designer_of(game), Library(game)
    return {"blanks": designer.blanks(), "folder": str(library.folder), "library": list(library.shelf())}


@routes.post("/games/{game_id}/workshop/work")
def work_on(game_id: str, body: Work, host: Host) -> work.Worked:
    change = body.edit
    edit = None if change is None else Edit(change.op, tuple(change.path), change.value, change.then)
    return work.work(game_in_path(game_id), body.design, body.view, body.settings, edit)


@routes.post("/games/{game_id}/workshop/copy")
def copy_unit(game_id: str, body: Named, host: Host) -> dict[Literal["design"], Json]:
    return {"design": work.copy_of(game_in_path(game_id), body.id)}


@routes.post("/games/{game_id}/workshop/match")
def find_match(game_id: str, body: Match, host: Host) -> work.Matched:
    return work.match(game_in_path(game_id), body.design, body.settings, body.rival)


@routes.post("/games/{game_id}/workshop/import")
def import_design(game_id: str, body: File, host: Host) -> Imported:
    game = game_in_path(game_id)
    file = opened(game, body.content(), body.name)
    return {**file, "twin": Library(game).twin_of(file["design"], body.name)}


@routes.post("/games/{game_id}/workshop/export")
def export_design(game_id: str, body: Document, host: Host) -> dict[Literal["name", "text"], str]:
    game = game_in_path(game_id)
    designer = work.designer_of(game)
    design = designer.read(body.design, work.WHERE)
    limits = typed_limits(body.design) if body.settings is None else body.settings
    design, suffix = with_limits(design, checked_limits(game, limits, work.WHERE)), suffix_of(body.text)
    text = WRITERS[suffix](game.id, designer, design, body.text)
    return {"name": f"{file_stem(design['name'])}{suffix}", "text": text}


@routes.post("/games/{game_id}/library/open")
def open_design(game_id: str, body: Named, host: Host) -> LibraryFile:
    return Library(game_in_path(game_id)).open(body.id)


@routes.post("/games/{game_id}/library/save")
def save_design(game_id: str, body: Saving, host: Host) -> LibraryFile:
    return Library(game_in_path(game_id)).save(body.design, body.id, body.text, body.settings, body.over)


@routes.post("/games/{game_id}/library/delete")
def delete_design(game_id: str, body: Deleting, host: Host) -> None:
    Library(game_in_path(game_id)).delete(body.id, body.used_by)


@routes.post("/games/{game_id}/odds")
def work_out_odds(game_id: str, body: Answers, host: Host) -> OddsPage:
    with _working_out_odds:
        return odds_page(game_in_path(game_id), body.answers)


@routes.get("/games/{game_id}/schemas/{kind}")
def file_schema(game_id: str, kind: str, caller: Asker) -> Json:
    caller.count_as_stranger()
    return schema(game_in_path(game_id), kind.removesuffix(".json"))
