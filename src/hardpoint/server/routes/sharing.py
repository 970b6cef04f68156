"""Bundles, made from the caller's library and put into it."""

from pydantic import Field
from typing_extensions import TypedDict

from hardpoint.bundles import importing
from hardpoint.bundles.bundle_file import MOST_FILES, read_bundle, text_of
from hardpoint.bundles.gathering import make_bundle
from hardpoint.bundles.naming import own_things, things_named
from hardpoint.plugin.registry import find_game
from hardpoint.server.routes.access import Author, Body, game_in_path, router
from hardpoint.server.routes.catalogue import File
from hardpoint.workshop.library import file_stem

routes = router("page")


class SharedItem(Body):
    kind: str = Field(max_length=60)
    id: str = Field(max_length=200)


class Sharing(Body):
    items: list[SharedItem] = Field(min_length=1, max_length=MOST_FILES)


class Unpacking(File):
    replace: bool = Field(default=False, description="Whether it replaces the files that have its ids.")
    dry_run: bool = Field(default=False, description="True to learn what it would do, and change nothing.")


class Shareable(TypedDict):
    kind: str
    id: str
    name: str


class Shared(TypedDict):
    name: str
    text: str
    holds: list[str]
    notes: list[str]


@routes.get("/games/{game_id}/shareable")
def list_shareable(game_id: str, author: Author) -> list[Shareable]:
    return [{"kind": kind, "id": id, "name": name} for kind, id, name in own_things(game_in_path(game_id))]


@routes.post("/games/{game_id}/bundle")
def share(game_id: str, body: Sharing, author: Author) -> Shared:
    game = game_in_path(game_id)
    things = [thing for item in body.items for thing in things_named(game, item.id, item.kind.lower())]
    bundle, notes = make_bundle(game, things)
    holds = [f"{file.kind} {file.id}" for file in bundle.files]
    name = f"{file_stem(bundle.items[0].id)}.bundle.toml"
    return {"name": name, "text": text_of(bundle), "holds": holds, "notes": notes}


@routes.post("/bundles")
def unpack(body: Unpacking, author: Author) -> importing.Unpacked:
    bundle = read_bundle(body.content(), body.name)
    game = find_game(bundle.game)
    return importing.import_bundle(game, bundle, body.name, replace=body.replace, dry_run=body.dry_run)
