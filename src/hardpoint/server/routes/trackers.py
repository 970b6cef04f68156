"""The page's routes for trackers. They are the host's."""

from collections.abc import Sequence
from itertools import count
from typing import Literal, NotRequired

from pydantic import Field, NonNegativeInt
from typing_extensions import TypedDict

from hardpoint.base.json_types import Json
from hardpoint.engine.dice import DiceNeeded, Pool
from hardpoint.engine.real_dice import asking_for
from hardpoint.plugin.tracker import ChoiceNeeded
from hardpoint.plugin.widgets.parts import Group, Picture
from hardpoint.scene.model import Stat
from hardpoint.server.refusals import Conflict
from hardpoint.server.routes.access import Body, Caller, Host, Versioned, game_in_path, router
from hardpoint.server.storage.trackers import STALE, ListedTracker, Saved, ToldAct, Trackers, tracker_of

routes = router("page")


class NewTracker(Body):
    forces: list[str | Json] = Field(max_length=16)
    settings: Json = {}
    seed: int | None = Field(None, ge=0, lt=2**63)


class Acted(Versioned):
    act: NonNegativeInt
    picks: list[NonNegativeInt] = Field([], max_length=16)
    rolls: list[int] | None = Field(None, max_length=1000)  # none leaves the dice to us
    answers: list[int] = Field([], max_length=100)


class TrackerOffer(TypedDict):
    summary: str
    fewest: int
    most: int
    first_forces: Sequence[str]
    settings: Sequence[str]
    saved: list[ListedTracker]


class SheetSection(TypedDict):
    title: str
    team: int | None
    entries: list[Group]


class Sheet(TypedDict):
    game: str
    version: int
    tracks: Sequence[Stat]
    table: Group
    sections: list[SheetSection]
    history: list[ToldAct]
    pictures: NotRequired[Sequence[Picture]]  # of the act just done


class AskedDie(TypedDict):
    sides: int
    purpose: str
    pool: Pool
    asking: str


class AskedChoice(TypedDict):
    prompt: str
    labels: Sequence[str]


def _trackers(caller: Caller) -> Trackers:
    return Trackers(caller.battle_cache.store.database)


def _current(caller: Caller, tracker: str, version: int) -> Saved:
    saved = _trackers(caller).load(tracker)
    if saved.version != version:
        raise Conflict(STALE)
    return saved


def _shown(caller: Caller, tracker: str) -> Sheet:
    saved = _trackers(caller).load(tracker)
    page, numbers = saved.state.page(), count()
    return {
        "game": saved.game,
        "version": saved.version,
        "tracks": page.tracks,
        "table": page.table.group("table", numbers),
        "sections": [
            {"title": it.title, "team": it.team, "entries": [one.group(at, numbers) for one in it.entries]}
            for at, it in enumerate(page.sections)
        ],
        "history": _trackers(caller).history(tracker),
    }


@routes.get("/games/{game_id}/trackers")
def list_trackers(game_id: str, host: Host) -> TrackerOffer:
    game = game_in_path(game_id)
    tracker = tracker_of(game.id)
    return TrackerOffer(
        summary=tracker.summary,
        fewest=tracker.fewest,
        most=tracker.most,
        first_forces=tracker.first_forces,
        settings=tracker.settings,
        saved=_trackers(host).listing(game.id),
    )


@routes.post("/games/{game_id}/trackers")
def start_tracker(game_id: str, body: NewTracker, host: Host) -> dict[Literal["id"], str]:
    game = game_in_path(game_id)
    return {"id": _trackers(host).start(game.id, list(body.forces), body.settings, body.seed)}


@routes.get("/trackers")
def list_all_trackers(host: Host) -> list[ListedTracker]:
    return _trackers(host).listing()


@routes.get("/trackers/{tracker}")
def see_tracker(tracker: str, host: Host) -> Sheet:
    return _shown(host, tracker)


@routes.post("/trackers/{tracker}/acts")
def act_on_tracker(tracker: str, body: Acted, host: Host) -> Sheet | AskedDie | AskedChoice:
    """If the answer asks for a die or a choice, nothing has changed: send it again with that added."""
    saved = _current(host, tracker, body.version)
    try:
        pictures = _trackers(host).act(saved, body.act, body.picks, body.rolls, body.answers)
    except DiceNeeded as needed:
        return AskedDie(
            sides=needed.sides,
            purpose=needed.purpose,
            pool=needed.pool,
            asking=asking_for(needed.pool, needed.purpose),
        )
    except ChoiceNeeded as needed:
        return AskedChoice(prompt=str(needed), labels=needed.labels)
    return {**_shown(host, tracker), "pictures": pictures}


@routes.post("/trackers/{tracker}/undo")
def undo_on_tracker(tracker: str, body: Versioned, host: Host) -> Sheet:
    _trackers(host).undo(_current(host, tracker, body.version))
    return _shown(host, tracker)


@routes.delete("/trackers/{tracker}")
def delete_tracker(tracker: str, host: Host) -> None:
    _trackers(host).delete(tracker)
