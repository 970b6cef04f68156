"""`hardpoint bundle` and `hardpoint import`"""

from typing import Annotated

import typer

from hardpoint.base.terminal import say
from hardpoint.cli.flags import AsJson, GameId
from hardpoint.cli.output import say_json

RESULTS = {
    "added": "added",
    "renamed": "added, since the id {was} is taken",
    "replaced": "replaced",
    "unchanged": "already in the library",
}


def bundle(
    game: GameId,
    items: Annotated[list[str], typer.Argument(metavar="ITEM...", help="Ids, or files of any kind.")],
    output: Annotated[str, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")],
    as_json: AsJson = False,
) -> None:
    """Write one file to share: these things, and all that they need."""
    from hardpoint.base.files import write_atomically
    from hardpoint.base.outputs import check_outputs
    from hardpoint.bundles.bundle_file import text_of
    from hardpoint.bundles.gathering import make_bundle
    from hardpoint.bundles.naming import things_named
    from hardpoint.cli.file_kinds import BUNDLE
    from hardpoint.plugin.registry import find_game

    chosen = find_game(game)
    check_outputs([(output, BUNDLE)], items)
    made = make_bundle(chosen, [thing for item in items for thing in things_named(chosen, item)])
    write_atomically(output, text_of(made.bundle).encode())
    files = [{"kind": file.kind, "id": file.id} for file in made.bundle.files]
    if as_json:
        say_json({"file": output, "files": files, "notes": made.notes})
        return
    say(f"Wrote {output}" + (", which holds:" if files else ". All that it names is stock."))
    for line in [*(f"  {file['kind']} {file['id']}" for file in files), *made.notes]:
        say(line)


def import_(
    file: Annotated[str, typer.Argument(metavar="FILE", help="A file that `hardpoint bundle` wrote.")],
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace your files that have its ids, instead of keeping both.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Put what a bundle holds into your library."""
    from hardpoint.base.files import MAX_TYPED_BYTES, read_bytes
    from hardpoint.bundles.bundle_file import read_bundle
    from hardpoint.bundles.importing import import_bundle
    from hardpoint.plugin.registry import find_game

    found = read_bundle(read_bytes(file, MAX_TYPED_BYTES), file)
    done = import_bundle(find_game(found.game), found, file, replace=replace)
    if as_json:
        say_json(done)
        return
    for one in done["files"]:
        say(f"{one['kind']} {one['id']}: {RESULTS[one['result']].format(was=one['was'])}")
    for note in done["notes"] if done["files"] else ["All that it names is stock."]:
        say(note)


import_.__name__ = "import"
