"""Every route of a shared server, against every role. A new route fails here until it has a line."""

from dataclasses import dataclass, field

import pytest
from fastapi.routing import iter_route_contexts

from hardpoint.server.access import limits
from tests.campaign.little_war import little_war
from tests.club.in_process import Club
from tests.server.running import KEY

# The guest, the spectator and the member belong to the battle or campaign in the path. The fellow is
# another member.
ANYONE = {"stranger", "revoked", "spectator", "guest", "member", "fellow", "host"}
HOST = {"host"}
MEMBERS = {"member", "fellow"}
CLUB = MEMBERS | HOST
SEATED = {"guest", "member"}
AT_TABLE = SEATED | {"spectator"}
NOBODY = set()


@dataclass
class Admits:
    """All other roles get 401 or 403. Those admitted may get any other answer below 500, such as 404 or 422.

    A route that asks who is calling only after it has read its body needs a `body` that it can read.
    """

    roles: set[str]
    body: dict = field(default_factory=dict)
    query: str = ""
    when_over: set[str] | None = None  # the roles once the battle has ended, if those differ
    challenge: bool = False  # the battle is a challenge in its lobby


ROUTES = {
    "GET /": Admits(ANYONE),
    "GET /openapi.json": Admits(ANYONE),
    "GET /static": Admits(ANYONE),
    "GET /api/battles": Admits(HOST),
    "POST /api/battles": Admits(HOST),
    "DELETE /api/battles/{battle}": Admits(HOST),
    "GET /api/battles/{battle}": Admits(AT_TABLE),
    "POST /api/battles/{battle}/actions": Admits(SEATED, {"version": 0}),
    "POST /api/battles/{battle}/branch": Admits(NOBODY, {"move": 0, "seats": []}),
    "POST /api/battles/{battle}/call-off": Admits({"member"}, challenge=True),
    "POST /api/battles/{battle}/chat": Admits(SEATED, {"text": "Hello"}),
    "POST /api/battles/{battle}/chore": Admits(SEATED, {"version": 0}),
    "POST /api/battles/{battle}/claim": Admits(SEATED),
    "GET /api/battles/{battle}/clock": Admits(AT_TABLE),
    "POST /api/battles/{battle}/concede": Admits(SEATED),
    "GET /api/battles/{battle}/debrief": Admits(NOBODY, query="seat=9", when_over=AT_TABLE | HOST),
    "POST /api/battles/{battle}/join": Admits(SEATED, {"name": "Gil"}),
    "POST /api/battles/{battle}/links": Admits(HOST),
    "WS /api/battles/{battle}/live": Admits(AT_TABLE),
    "POST /api/battles/{battle}/look": Admits(AT_TABLE),
    "GET /api/battles/{battle}/order": Admits(SEATED),
    "POST /api/battles/{battle}/order": Admits(SEATED),
    "DELETE /api/battles/{battle}/pause": Admits(HOST),
    "POST /api/battles/{battle}/pause": Admits(SEATED, {"seconds": 0}),
    "POST /api/battles/{battle}/players": Admits(HOST),
    "POST /api/battles/{battle}/preview": Admits(SEATED),
    "GET /api/battles/{battle}/record": Admits(NOBODY, when_over=AT_TABLE | HOST),
    "POST /api/battles/{battle}/rematch": Admits(SEATED),
    "POST /api/battles/{battle}/review": Admits(NOBODY, {"move": 0}, when_over=AT_TABLE | HOST),
    "POST /api/battles/{battle}/rolls": Admits(SEATED, {"version": 0}),
    "POST /api/battles/{battle}/table/actions": Admits(SEATED, {"version": 0, "action": {}}),
    "POST /api/battles/{battle}/stand-in": Admits(SEATED),
    "GET /api/battles/{battle}/status": Admits(AT_TABLE),
    "POST /api/battles/{battle}/suggestion": Admits(SEATED),
    "POST /api/battles/{battle}/table": Admits(AT_TABLE),
    "POST /api/battles/{battle}/undo": Admits(SEATED, {"version": 0}),
    "POST /api/battles/{battle}/unready": Admits(SEATED),
    "POST /api/battles/{battle}/withdrawal": Admits(SEATED, {"withdraws": True}),
    "POST /api/bundles": Admits(CLUB),
    "GET /api/campaigns": Admits(HOST),
    "POST /api/campaigns": Admits(CLUB),
    "POST /api/saved-campaigns": Admits(CLUB),
    "DELETE /api/campaigns/{campaign}": Admits({"member", "host"}),
    "GET /api/campaigns/{campaign}": Admits(SEATED),
    "POST /api/campaigns/{campaign}/actions": Admits(SEATED, {"version": -1}),
    "GET /api/campaigns/{campaign}/briefing": Admits(SEATED),
    "GET /api/campaigns/{campaign}/file": Admits(SEATED),
    "POST /api/campaigns/{campaign}/links": Admits({"member", "host"}, {"person": 0}),
    "GET /api/campaigns/{campaign}/missions/{number}": Admits(SEATED),
    "GET /api/campaigns/{campaign}/pictures/{side}/{shelf}/{number}": Admits(SEATED),
    "GET /api/campaigns/{campaign}/pulse": Admits(SEATED),
    "POST /api/campaigns/{campaign}/refits/{unit}": Admits(SEATED),
    "GET /api/campaigns/{campaign}/report": Admits(SEATED),
    "POST /api/campaigns/{campaign}/report": Admits(SEATED, {"version": -1, "report": {}}),
    "POST /api/campaigns/{campaign}/tracker": Admits(HOST),
    "POST /api/challenges": Admits(MEMBERS),
    "DELETE /api/challenges/{challenge}": Admits(MEMBERS),
    "POST /api/challenges/{challenge}/accept": Admits(MEMBERS),
    "GET /api/channels": Admits(HOST),
    "POST /api/files": Admits(ANYONE),
    "GET /api/games/{game_id}": Admits(ANYONE),
    "POST /api/games/{game_id}/bundle": Admits(CLUB),
    "GET /api/games/{game_id}/campaigns": Admits(CLUB),
    "GET /api/games/{game_id}/cover": Admits(ANYONE),
    "GET /api/games/{game_id}/editors": Admits(CLUB),
    "GET /api/games/{game_id}/editors/{kind}": Admits(CLUB),
    "POST /api/games/{game_id}/force": Admits(ANYONE, {"force": "phoenix"}),
    "GET /api/games/{game_id}/guide": Admits(ANYONE),
    "GET /api/games/{game_id}/left-out": Admits(CLUB),
    "POST /api/games/{game_id}/library/delete": Admits(CLUB),
    "POST /api/games/{game_id}/library/open": Admits(CLUB),
    "POST /api/games/{game_id}/library/save": Admits(CLUB),
    "POST /api/games/{game_id}/maps/art": Admits(CLUB),
    "POST /api/games/{game_id}/maps/chart": Admits(CLUB),
    "POST /api/games/{game_id}/maps/design": Admits(CLUB),
    "POST /api/games/{game_id}/maps/flip": Admits(CLUB),
    "POST /api/games/{game_id}/maps/generate": Admits(CLUB),
    "GET /api/games/{game_id}/maps/kit": Admits(CLUB),
    "POST /api/games/{game_id}/maps/mirror": Admits(CLUB),
    "POST /api/games/{game_id}/maps/resize": Admits(CLUB),
    "POST /api/games/{game_id}/maps/sight": Admits(CLUB),
    "POST /api/games/{game_id}/odds": Admits(CLUB, {"answers": 0}),
    "POST /api/games/{game_id}/odds/cancel": Admits(CLUB, {"answers": 0}),
    "POST /api/games/{game_id}/prices": Admits(ANYONE),
    "GET /api/games/{game_id}/schemas/{kind}": Admits(ANYONE),
    "GET /api/games/{game_id}/shareable": Admits(CLUB),
    "GET /api/games/{game_id}/sheets": Admits(CLUB),
    "POST /api/games/{game_id}/sheets": Admits(CLUB, {"forces": 0}),
    "GET /api/games/{game_id}/trackers": Admits(HOST),
    "POST /api/games/{game_id}/trackers": Admits(HOST),
    "GET /api/games/{game_id}/workshop": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/copy": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/export": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/import": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/match": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/playable": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/portrait": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/stage": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/try": Admits(CLUB),
    "POST /api/games/{game_id}/workshop/work": Admits(CLUB),
    "GET /api/health": Admits(ANYONE),
    "GET /api/lab": Admits(HOST),
    "DELETE /api/lab/jobs/{job}": Admits(CLUB),
    "GET /api/lab/jobs/{job}": Admits(CLUB),
    "POST /api/lab/jobs/{job}/cancel": Admits(CLUB),
    "POST /api/lab/jobs/{job}/resume": Admits(HOST),
    "GET /api/lab/games/{game_id}": Admits(HOST),
    "POST /api/lab/optimize": Admits(HOST),
    "POST /api/lab/price": Admits(CLUB),
    "POST /api/lab/price/wares": Admits(HOST),
    "POST /api/lab/rank/values": Admits(HOST),
    "POST /api/lab/what-if": Admits(HOST),
    "POST /api/lab/what-if/values": Admits(HOST),
    "GET /api/lab/jobs/{job}/csv": Admits(HOST),
    "GET /api/lab/jobs/{job}/page": Admits(HOST),
    "GET /api/lab/jobs/{job}/report": Admits(HOST),
    "POST /api/lab/entrants": Admits(HOST),
    "POST /api/lab/rank": Admits(HOST),
    "GET /api/lab/report.css": Admits(ANYONE),
    "POST /api/lab/sim": Admits(CLUB),
    "GET /api/leagues": Admits(CLUB),
    "POST /api/leagues": Admits(HOST),
    "DELETE /api/leagues/{league}": Admits(HOST),
    "GET /api/leagues/{league}": Admits(CLUB),
    "DELETE /api/leagues/{league}/results/{fixture}": Admits(HOST),
    "POST /api/leagues/{league}/results/{fixture}": Admits(HOST),
    "POST /api/leagues/{league}/withdrawals": Admits(HOST),
    "GET /api/me": Admits(MEMBERS),
    "GET /api/me/battles": Admits(MEMBERS),
    "GET /api/me/campaigns": Admits(MEMBERS),
    "GET /api/me/channels": Admits(MEMBERS),
    "POST /api/me/channels": Admits(MEMBERS),
    "POST /api/me/channels/test": Admits(MEMBERS),
    "GET /api/me/fellows": Admits(MEMBERS),
    "GET /api/members": Admits(HOST),
    "POST /api/members/{member}/name": Admits(HOST),
    "POST /api/players": Admits(HOST),
    "DELETE /api/players/{player}/link": Admits(HOST),
    "POST /api/players/{player}/link": Admits(HOST),
    "POST /api/qr": Admits(CLUB),
    "POST /api/records": Admits(HOST),
    "POST /api/records/players": Admits(HOST),
    "GET /api/server": Admits(ANYONE),
    "GET /api/trackers": Admits(HOST),
    "DELETE /api/trackers/{tracker}": Admits(HOST),
    "GET /api/trackers/{tracker}": Admits(HOST),
    "POST /api/trackers/{tracker}/acts": Admits(HOST),
    "POST /api/trackers/{tracker}/undo": Admits(HOST),
    "POST /api/trial": Admits(CLUB),
}


class Unknown(dict):
    """A part of a path that is not given names nothing, so nothing is changed."""

    def __missing__(self, key):
        return "0"


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    folder = tmp_path_factory.mktemp("roles")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HARDPOINT_DATA", str(folder))
        patch.setattr(limits.Throttle, "spend", lambda self, key: None)
        patch.setattr(limits, "MEMBER_CAMPAIGNS", len(ROUTES))
        patch.setattr(limits, "UNFINISHED_BATTLES", 2 * len(ROUTES))
        with Club(folder) as running:
            running.http.event_hooks = {}  # other tests check the replies, which takes time
            revoked = [running.invite(name) for name in ("Member", "Fellow", "Rival", "Revoked")][-1]
            running.ask("DELETE", f"players/{revoked.id}/link")
            running.untouched = running.start(seats=[running.people[0], "human"])
            yield running


def scene(club, route, over):
    """The parts of the route's path, and each role's token."""
    member, fellow, rival, revoked = club.people
    changes = "{battle}" in route and (over or not route.startswith("GET"))
    battle = club.start(seats=[member, "human"]) if changes else club.untouched
    if over:
        battle.post("concede", 0)
    parts = Unknown(battle=battle.id, game_id="battlechrome", kind="unit", shelf="units")
    if ROUTES[route].challenge:
        club.post("challenges", member.token, {"game": "battlechrome", "seats": ["human", rival.seat]})
        (challenge,) = club.get("me", rival.token)["challenges"]
        parts["battle"] = club.post(f"challenges/{challenge['id']}/accept", rival.token)["battle"]
    guest = battle.tokens[1]
    if "{campaign}" in route:
        terms = {"game": "fire-and-steel", "campaign": little_war(), "friend": "guest"}
        started = club.post("campaigns", member.token, terms)
        parts["campaign"], guest = started["id"], started["tokens"][1]
    people = {"member": member.token, "fellow": fellow.token, "revoked": revoked.token, "host": KEY}
    return parts, {"stranger": None, "spectator": battle.tokens[None], "guest": guest, **people}


def is_admitted(club, route, parts, token):
    method, path = route.format_map(parts).split()
    if method == "WS":
        with club.listen(parts["battle"], token) as socket:
            first = socket.receive_json()
        return "detail" not in first
    line = ROUTES[route]
    body = None if method in ("GET", "DELETE") else line.body
    reply = club.call(method, f"http://127.0.0.1{path}?{line.query}", token, body)
    assert reply.status_code < 500 and reply.status_code not in (405, 429), reply.text
    return reply.status_code not in (401, 403)


def admitted(club, route, expected, over=False):
    """Those who should be refused go first, and find the battle as it began."""
    parts, tokens = scene(club, route, over)
    roles = sorted(ANYONE, key=lambda role: (role in expected, role))
    return {role for role in roles if is_admitted(club, route, parts, tokens[role])}


def test_every_route_has_a_line(club):
    served = set()
    for route in iter_route_contexts(club.app.routes):
        is_socket = "WebSocket" in type(route.original_route).__name__
        methods = {"WS"} if is_socket else set(route.methods or ["GET"]) - {"HEAD"}
        served |= {f"{method} {route.path or route.original_route.path}" for method in methods}
    assert sorted(served - ROUTES.keys()) == [], "add these to ROUTES"
    assert sorted(ROUTES.keys() - served) == [], "these are gone"


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_admits_its_roles_and_no_others(club, route):
    line = ROUTES[route]
    assert admitted(club, route, line.roles) == line.roles
    if line.when_over is not None:
        assert admitted(club, route, line.when_over, over=True) == line.when_over
