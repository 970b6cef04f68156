"""A link that has been replaced opens nothing, by any way in."""

import pytest

from tests.server.running import KEY, Remote, hear

TWO = ["human", "human"]


def rematch_of(battle):
    battle.post("concede", 1)
    battle.post("rematch", 1)
    again = Remote(battle.server, {"id": battle.post("rematch", 0)["rematch"], "tokens": [], "spectator": ""})
    again.tokens = battle.tokens
    return again


@pytest.mark.parametrize("seat", [None, 1])
@pytest.mark.parametrize("kind", ["server", "shared"])
def test_a_new_link_shuts_out_the_old_one_and_no_other(request, kind, seat):
    battle = request.getfixturevalue(kind).start(seats=TWO)
    with battle.listen(seat) as old:
        hear(old)
        token = battle.as_host("links", {"seat": seat})["token"]
        assert battle.call("GET", "", seat).status_code == 401
        assert "replaced" in hear(old, lambda news: "detail" in news)["detail"]
    battle.tokens[seat] = token
    assert [battle.post("table", other)["seat"] for other in (0, 1, None)] == [0, 1, None]


@pytest.mark.parametrize("seat", [None, 1])
@pytest.mark.parametrize("issued_in", [0, 2])
def test_a_new_link_holds_for_a_whole_run_of_rematches(shared, issued_in, seat):
    run = [shared.start(seats=TWO)]
    run += [second := rematch_of(run[0]), rematch_of(second)]
    with run[2 - issued_in].listen(seat) as old:
        hear(old)
        token = run[issued_in].as_host("links", {"seat": seat})["token"]
        assert [battle.call("GET", "", seat).status_code for battle in run] == [401] * 3
        assert "replaced" in hear(old, lambda news: "detail" in news)["detail"]
    run[0].tokens[seat] = token
    assert [battle.post("table", seat)["seat"] for battle in run] == [seat] * 3


def test_the_host_watches_without_the_spectators_link(shared):
    battle = shared.start(seats=TWO)
    own = battle.as_host("links", {"seat": None, "own": True})["token"]
    assert battle.call("GET", "", None).status_code == 200
    battle.as_host("links", {"seat": None})
    assert shared.call("GET", f"battles/{battle.id}/status", own).json()["seat"] is None
    battle.as_host("links", {"seat": 1, "own": True}, expect=409)


def test_deleting_a_battle_closes_its_sockets(shared):
    battle = shared.start(seats=TWO)
    with battle.listen(0) as socket:
        hear(socket)
        shared.call("DELETE", f"battles/{battle.id}", KEY)
        assert hear(socket, lambda news: "detail" in news)["detail"]


def test_no_link_is_given_to_a_bots_seat(server):
    server.start().as_host("links", {"seat": 1}, expect=409)
