"""The editors, the caller's library and the odds page. The page holds the design, and the server no state."""

from typing import Any, Literal

from fastapi import Request
from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.base.file_text import parse_typed
from hardpoint.base.json_types import Json
from hardpoint.plugin.listings import UnitListing
from hardpoint.plugin.widgets.edits import Edit
from hardpoint.server.long_odds import LongOdds
from hardpoint.server.routes.access import Asker, Author, Body, game_in_path, router
from hardpoint.server.routes.catalogue import File
from hardpoint.workshop import work
from hardpoint.workshop.library import LibraryFile, Opened, Readable, Unreadable
from hardpoint.workshop.odds_page import OddsPage
from hardpoint.workshop.pack_library import kind_of_file, library_of
from hardpoint.workshop.schemas import schema

routes = router("page")


class Change(Body):
    op: str
    path: list[int | str] = Field([], max_length=32)
    value: Any = None
    then: Json = {}

    def as_edit(self) -> Edit:
        return Edit(self.op, tuple(self.path), self.value, self.then)


class OfKind(Body):
    kind: str = Field(work.UNIT, description="Which of the game's editors it is for.")


class Design(OfKind):
    design: Json
    settings: Json = {}


class Match(Design):
    rival: str | None = None


class Work(Design):
    view: Json = {}
    edit: Change | None = None


class Document(OfKind):
    design: Json
    id: str | None = None
    text: str = Field("", description="The file as it was opened, if it came from one.")
    settings: Json | None = Field(None, description="Its Limits, in place of any that the design holds.")


class Saving(Document):
    over: str | None = Field(None, description="The file that it replaces, if `text` is another's.")


class Named(OfKind):
    id: str


class Deleting(Named):
    used_by: list[str] = Field([], description="The files that may be left without it.")


class Sitter(OfKind):
    design: str | Json = Field(description="The id of a listed thing, or a design.")


class Answers(Body):
    answers: Json = {}


class EditorHeading(TypedDict):
    kind: str
    title: str
    screen: str


class Workshop(TypedDict):
    stock: list[UnitListing]
    blanks: dict[str, Json]
    folder: str  # empty for a member
    library: list[Readable | Unreadable]


class Imported(Opened):
    kind: str
    twin: LibraryFile | None


@routes.get("/games/{game_id}/editors")
def list_editors(game_id: str, author: Author) -> list[EditorHeading]:
    game = game_in_path(game_id)
    editors = {kind: work.editor_of(game, kind) for kind in work.editor_kinds(game)}
    return [{"kind": kind, "title": each.title, "screen": each.screen} for kind, each in editors.items()]


@routes.get("/games/{game_id}/editors/{kind}")
def describe_editor(game_id: str, kind: str, author: Author) -> Workshop:
    game = game_in_path(game_id)
    editor, library = work.editor_of(game, kind), library_of(game, kind)
    own = library.shelf()
    return {
        "stock": editor.listed(),
        "blanks": editor.blanks(),
        "folder": str(library.folder) if author.is_host else "",
        "library": own,
    }


@routes.get("/games/{game_id}/workshop")
def describe_workshop(game_id: str, author: Author) -> Workshop:
    return describe_editor(game_id, work.UNIT, author)


@routes.post("/games/{game_id}/workshop/work")
def work_on(game_id: str, body: Work, author: Author) -> work.Worked:
    edit = body.edit.as_edit() if body.edit else None
    return work.work(game_in_path(game_id), body.design, body.view, body.settings, edit, body.kind)


@routes.post("/games/{game_id}/workshop/copy")
def copy_unit(game_id: str, body: Named, author: Author) -> dict[Literal["design"], Json]:
    return {"design": work.copy_of(game_in_path(game_id), body.id, body.kind)}


@routes.post("/games/{game_id}/workshop/portrait")
def draw_portrait(game_id: str, body: Sitter, author: Author) -> dict[Literal["portrait"], str]:
    editor = work.editor_of(game_in_path(game_id), body.kind)
    content = work.stock_of(editor, body.design) if isinstance(body.design, str) else body.design
    return {"portrait": editor.portrait(editor.read(content, work.WHERE))}


@routes.post("/games/{game_id}/workshop/match")
def find_match(game_id: str, body: Match, author: Author) -> work.Matched:
    return work.match(game_in_path(game_id), body.design, body.settings, body.rival)


@routes.post("/games/{game_id}/workshop/stage")
def stage_scenario(game_id: str, body: Design, author: Author) -> work.Staged:
    return work.stage(game_in_path(game_id), body.design)


@routes.post("/games/{game_id}/workshop/playable")
def name_by_id(game_id: str, body: Design, author: Author) -> dict[Literal["design"], Json]:
    """The design, with an id wherever it names a file of the library by its path."""
    return {"design": work.playable(game_in_path(game_id), body.design, body.kind)}


@routes.post("/games/{game_id}/workshop/try")
def try_entry(game_id: str, body: Design, author: Author) -> work.Tried:
    return work.try_out(game_in_path(game_id), body.design, body.kind)


@routes.post("/games/{game_id}/workshop/import")
def import_design(game_id: str, body: File, author: Author) -> Imported:
    game = game_in_path(game_id)
    kind = kind_of_file(game, parse_typed(body.content(), body.name)) or work.UNIT
    library = library_of(game, kind)
    file = library.opened(body.content(), body.name)
    return {**file, "kind": kind, "twin": library.twin_of(file["design"], body.name)}


@routes.post("/games/{game_id}/workshop/export")
def export_design(game_id: str, body: Document, author: Author) -> dict[Literal["name", "text"], str]:
    name, text = library_of(game_in_path(game_id), body.kind).export(body.design, body.settings, body.text)
    return {"name": name, "text": text}


@routes.post("/games/{game_id}/library/open")
def open_design(game_id: str, body: Named, author: Author) -> LibraryFile:
    return library_of(game_in_path(game_id), body.kind).open(body.id)


@routes.post("/games/{game_id}/library/save")
def save_design(game_id: str, body: Saving, author: Author) -> LibraryFile:
    library = library_of(game_in_path(game_id), body.kind)
    return library.save(body.design, body.id, body.text, body.settings, body.over)


@routes.post("/games/{game_id}/library/delete")
def delete_design(game_id: str, body: Deleting, author: Author) -> None:
    library_of(game_in_path(game_id), body.kind).delete(body.id, body.used_by)


@routes.post("/games/{game_id}/odds")
def work_out_odds(game_id: str, body: Answers, author: Author, request: Request) -> OddsPage:
    """While the reply has `progress`, ask again."""
    long_odds: LongOdds = request.app.state.long_odds
    return long_odds.ask(game_in_path(game_id), body.answers)


@routes.post("/games/{game_id}/odds/cancel")
def cancel_odds(game_id: str, body: Answers, author: Author, request: Request) -> None:
    long_odds: LongOdds = request.app.state.long_odds
    long_odds.cancel(game_in_path(game_id), body.answers)


@routes.get("/games/{game_id}/schemas/{kind}")
def file_schema(game_id: str, kind: str, caller: Asker) -> Json:
    caller.count_as_stranger()
    return schema(game_in_path(game_id), kind.removesuffix(".json"))
