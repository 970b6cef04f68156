"""Checking a file as the kind that it is, and finding the files of the user's that cannot be used."""

import os
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from hardpoint.base.errors import IllegalForce, InputError
from hardpoint.base.file_text import read_table
from hardpoint.campaign.planning import Planner, find_campaign
from hardpoint.content.campaigns import CAMPAIGN
from hardpoint.content.catalogue import Catalogue
from hardpoint.content.packs import PACK, Choice
from hardpoint.content.references import asked
from hardpoint.content.sources import id_of, stamp_of
from hardpoint.plugin.game import AnyGame
from hardpoint.plugin.listings import Verdict
from hardpoint.plugin.request import Request
from hardpoint.workshop.limits import check_design


def left_out(game: AnyGame) -> list[str]:
    """The user's files that cannot be used, each with the cause."""
    game.units()  # a design's parts are looked for only when it is listed
    return game.catalogue.current().faults.causes


def check_any(game: AnyGame, source: str, settings: Mapping[str, Any]) -> Verdict:
    """A design is priced, a scenario or a campaign is set up, and a pack is read as if it were chosen."""
    content, reference = game.catalogue.current(), asked(source, allow_paths=True)
    kind = None
    if content.kinds and content.listed_id(reference) is None:
        if os.path.isfile(source):  # noqa: PTH113 (Path raises on long names)
            kind = content.plain_kind_of(read_table(source))
        else:
            alone = [name for name, shelf in content.shelves.items() if shelf.kind.alone]
            kind = next((name for name in alone if content.listed_id(reference, name)), None)
            if kind is None and id_of(source) in content.packs:
                kind, source = PACK, str(content.packs[id_of(source)].path)
    if kind is None or kind in content.brought:
        return replace(
            check_design(game, source, settings, allow_paths=True), kind=_brought_as(content, source)
        )
    if kind == PACK:
        return _check_pack(content, Path(source))
    if kind == CAMPAIGN:
        return _check_campaign(game, source, settings)
    name = content.find(content.shelves[kind], source).spec.name
    try:
        if kind == "scenario":
            game.prepare(Request(source, settings=settings))
    except IllegalForce as error:
        return Verdict(name, 0, str(error).splitlines()[1:] or [str(error)], kind=kind)
    return Verdict(name, 0, [], kind=kind)


def _check_campaign(game: AnyGame, source: str, settings: Mapping[str, Any]) -> Verdict:
    found = find_campaign(game, source, allow_paths=True)
    if settings:
        raise InputError(f"{found.where}: a campaign takes no settings. A mission's `changes` give them")
    planner = Planner(game, found)
    planner.plan()
    if not all(isinstance(fault, IllegalForce) for fault in planner.faults):
        raise InputError("\n".join(map(str, planner.faults)))
    problems = [" ".join(line.strip(" -") for line in str(it).splitlines()) for it in planner.faults]
    return Verdict(found.spec.name, 0, problems, kind=CAMPAIGN)


def _brought_as(content: Catalogue, source: str) -> str:
    if not content.brought:
        return "unit"
    if thing := content.ids.thing(source):
        return thing[0]
    spec = content.find_force(source).spec
    return next(name for name in content.brought if isinstance(spec, content.shelves[name].kind.model))


def _check_pack(content: Catalogue, path: Path) -> Verdict:
    """As if it were chosen, after those that usually apply."""
    usual = [it.path for it in content.packs.values() if not it.optional and not it.path.samefile(path)]
    others = [file for file in content.user if os.path.realpath(file) != os.path.realpath(path)]
    with_it = type(content)(others, Choice(tuple(stamp_of(str(it)) for it in [*usual, path]), stock=False))
    with_it.usable_units()
    if causes := [cause for cause in with_it.faults.causes if cause.startswith(f"{path}:")]:
        raise InputError("\n".join(causes))
    return Verdict(path.name, 0, [], kind=PACK)
