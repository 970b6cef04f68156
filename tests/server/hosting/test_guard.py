"""Keeping other web sites out, and the limits."""

import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from hardpoint.server.access import limits
from hardpoint.server.access.hosting import is_loopback
from tests.server.running import KEY, hear

AS_JSON = {"Content-Type": "application/json"}


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "games.example"},
        {"Host": "127.0.0.1.games.example"},
        {"Origin": "http://games.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
    ],
)
def test_a_private_server_refuses_other_sites(server, headers):
    assert server.call("GET", "battles", headers=headers).status_code == 403


def test_a_private_server_answers_its_own_page(server):
    own = f"localhost:{server.port}"
    assert server.call("GET", "battles", headers={"Host": own, "Origin": f"http://{own}"}).status_code == 200


def test_a_shared_server_answers_under_a_proxys_host_but_not_to_other_sites(shared):
    proxied = {"Host": "upstream", "Origin": shared.url.rstrip("/")}
    assert shared.call("GET", "battles", KEY, headers=proxied).status_code == 200
    assert shared.call("GET", "battles", KEY, headers={"Origin": "http://games.example"}).status_code == 403


def test_a_socket_from_another_site_is_refused(server):
    with pytest.raises(InvalidStatus), server.start().listen(0, origin="http://games.example"):
        pass


def test_the_page_allows_no_script_but_its_own(server):
    policy = server.http.get(server.url).headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "script-src 'self';" in policy
    assert "unsafe" not in policy


@pytest.mark.parametrize(
    ("content", "status", "said"),
    [
        (b" " * (limits.BODY_BYTES + 1), 413, "2 MB"),
        (b"[" * 100_000, 400, "nested"),
        (b"[" + b"[]," * 100_000 + b"1]", 413, "brackets"),
        (b'{"game": ', 422, "not valid JSON"),
        (b'{"game": "\\ud800"}', 422, "game"),
    ],
    ids=["large", "deep", "many", "cut short", "half a character"],
)
def test_a_bad_body_is_refused_with_its_cause(server, content, status, said):
    reply = server.http.post("battles", content=content, headers=AS_JSON)
    assert reply.status_code == status
    assert said in reply.json()["detail"]


def test_a_slip_in_a_request_is_named(server):
    misspelt = server.http.post("battles", json={"game": "battlechrome", "senario": "mission"})
    untyped = server.http.post("battles", content=b'{"game": "battlechrome"}')
    assert (misspelt.status_code, untyped.status_code) == (422, 422)
    assert "Did you mean 'scenario'?" in misspelt.json()["detail"]
    assert "Content-Type: application/json" in untyped.json()["detail"]


def test_a_body_of_undeclared_length_is_limited_too(server):
    chunks = (b" " * 500_000 for _ in range(5))
    assert server.http.post("battles", content=chunks, headers=AS_JSON).status_code == 413


def test_chat_is_limited_in_length_and_rate(server):
    battle = server.start()
    battle.post("chat", 0, {"text": "x" * (limits.CHAT_CHARACTERS + 1)}, expect=422)
    statuses = [battle.call("POST", "chat", 0, {"text": "hello"}).status_code for _ in range(60)]
    assert statuses[:10] == [200] * 10
    assert 429 in statuses


@pytest.mark.parametrize("messages", [["x"] * 200, ["x" * 5000]], ids=["flood", "large"])
def test_a_socket_past_its_limits_is_closed(server, messages):
    with server.start().listen(0) as listener, pytest.raises(ConnectionClosed):
        hear(listener)
        for message in messages:
            listener.send(message)
        hear(listener, lambda news: False)


def test_a_socket_needs_a_token(server):
    battle = server.start()
    battle.tokens[0] = "wrong"
    with battle.listen(0) as listener:
        assert list(json.loads(listener.recv(timeout=60))) == ["detail"]


def test_a_throttle_refills_with_time(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(limits.time, "monotonic", lambda: now[0])
    throttle = limits.Throttle("things", burst=2, rate=1)
    for key in ("a", "a", "b"):
        throttle.spend(key)
    with pytest.raises(limits.TooFast):
        throttle.spend("a")
    now[0] = 1.0
    throttle.spend("a")


def test_tokens_are_stored_hashed_and_never_logged(shared):
    battle = shared.start()
    with battle.listen(0) as listener:
        hear(listener)
        battle.play(2)
    kept = b"".join(path.read_bytes() for path in shared.folder.iterdir() if path.is_file())
    assert battle.id.encode() in kept
    assert [token for token in (KEY, battle.tokens[0], battle.tokens[None]) if token.encode() in kept] == []


def test_only_loopback_counts_as_private():
    assert all(map(is_loopback, ["127.0.0.1", "127.8.8.8", "::1", "localhost"]))
    assert not any(map(is_loopback, ["0.0.0.0", "::", "192.168.1.5", "localhost.games.example", ""]))
