"""Notifications, sent through Apprise to a receiver on the loopback."""

import sqlite3
import threading

import pytest

from hardpoint.base.errors import InputError
from hardpoint.server.club.notices.channels import read_channels
from hardpoint.server.club.notices.outbox import GIVE_UP_SECONDS
from hardpoint.server.club.notices.turns import GRACE_SECONDS, LAPSE_SECONDS
from tests.club.in_process import Club
from tests.club.receiver import Receiver


@pytest.fixture
def receiver():
    with Receiver() as running:
        yield running


@pytest.fixture
def club(tmp_path, monkeypatch, receiver):
    monkeypatch.setenv("HARDPOINT_DATA", str(tmp_path))
    channels = read_channels([receiver.url, f"json://{receiver.place}/own/{{address}}"])
    with Club(tmp_path, channels=channels) as running:
        yield running


def after(club, seconds):
    club.clock.advance(seconds)
    club.services.notices.send_due()


def duel(club, names=("Ann", "Bob"), game="battlechrome", **more):
    """The battle, the seat that is waited for, and the two people with that seat's first."""
    people = [club.invite(name) for name in names]
    battle = club.start(game, people, **more)
    seat = battle.see()["waiting"][0]
    return battle, seat, people[seat], people[1 - seat]


def finish_turn(battle, seat):
    while seat in battle.see(seat)["waiting"]:
        battle.act(seat)


def test_a_wait_is_told_once_after_its_grace_with_a_link_and_no_token(club, receiver):
    battle, seat, first, second = duel(club, title="Spring cup")
    after(club, GRACE_SECONDS - 1)
    assert receiver.taken == []
    with club.listen(battle.id, first.token) as tab:  # an open tab suppresses nothing
        tab.receive_json()
        after(club, 1)
    club.post(f"battles/{battle.id}/order", second.token, {"usual": True})
    club.restart()
    after(club, 86_400)
    assert receiver.messages == [
        f"{first.name}: It is your turn in “Spring cup” (BattleChrome) against {second.name}.\n"
        f"http://127.0.0.1/#/battle/{battle.id}"
    ]
    finish_turn(battle, seat)
    after(club, GRACE_SECONDS)
    assert [message.split(":")[0] for message in receiver.messages] == [first.name, second.name]


def test_a_move_within_the_grace_cancels_the_notice(club, receiver):
    battle, seat, _, second = duel(club)
    after(club, GRACE_SECONDS - 1)
    finish_turn(battle, seat)
    after(club, 86_400)
    assert [message.split(":")[0] for message in receiver.messages] == [second.name]


def test_one_who_comes_and_stops_halfway_is_told_again_only_after_a_while(club, receiver):
    battle = club.start("car-combat", [club.invite("Ann"), "veteran"])
    after(club, GRACE_SECONDS)
    battle.act(0)
    after(club, LAPSE_SECONDS - 1)
    assert len(receiver.taken) == 1
    after(club, 1)
    assert len(receiver.taken) == 2
    assert "against the veteran bot" in receiver.messages[1]


def test_both_are_told_of_secret_orders_and_one_writing_does_not_tell_the_other_again(club, receiver):
    battle, *_ = duel(club, game="frozen-thunder")
    battle.play(until=lambda state: len(state["waiting"]) == 2)
    after(club, GRACE_SECONDS)
    battle.act(0)
    after(club, GRACE_SECONDS)
    assert sorted(message.split(":")[0] for message in receiver.messages) == ["Ann", "Bob"]


def test_the_result_is_told_once_to_whoever_did_not_end_the_battle(club, receiver):
    battle, seat, first, second = duel(club)
    battle.post("concede", seat)
    club.post(f"battles/{battle.id}/players", body={"seat": seat, "player": "human"})  # changes nothing
    after(club, 86_400)
    assert [message.splitlines()[0] for message in receiver.messages] == [
        f"{second.name}: You have won BattleChrome against {first.name} (conceded)."
    ]


def test_a_reminder_comes_once_before_the_deadline_and_moves_with_downtime(club, receiver):
    _, _, first, second = duel(club, clock={"bank": 8 * 3600})
    after(club, 3600)
    club.restart(down_for=86_400)
    after(club, 5 * 3600 - 1)
    assert len(receiver.taken) == 1
    after(club, 1)
    reminder = f"{first.name}: You have less than 2 hours left in BattleChrome against {second.name}."
    assert receiver.messages[1].splitlines()[0] == reminder
    club.restart(down_for=86_400)
    after(club, 7000)
    assert len(receiver.taken) == 2


def test_a_pause_is_put_to_the_other_and_moves_the_reminder(club, receiver):
    battle, seat, first, second = duel(club, clock={"bank": 8 * 3600})
    after(club, GRACE_SECONDS)
    battle.post("pause", seat, {"seconds": 86_400})
    after(club, GRACE_SECONDS)
    [asked] = receiver.messages[1:]
    assert asked.startswith(second.name) and f"{first.name} asks for a pause of 1 day." in asked
    battle.post("pause", 1 - seat, {"seconds": 86_400})
    after(club, 86_400 + 6 * 3600 - 2 * GRACE_SECONDS - 1)
    assert "less than" not in str(receiver.messages)
    after(club, 1)
    assert "less than 2 hours" in receiver.messages[-1]


def test_one_who_loses_on_time_is_told(club, receiver):
    battle, seat, first, _ = duel(club, clock={"bank": 3600})
    after(club, 3601)
    battle.post("claim", 1 - seat)
    after(club, 0)
    assert any(
        it.startswith(f"{first.name}: You have lost") and "(on time)" in it for it in receiver.messages
    )


def test_a_challenge_is_told_to_whoever_is_asked(club, receiver):
    ann, bob = club.invite("Ann"), club.invite("Bob")
    club.post("challenges", ann.token, {"game": "battlechrome", "seats": ["human", bob.seat]})
    after(club, 0)
    assert receiver.messages == ["Bob: Ann challenges you to BattleChrome.\nhttp://127.0.0.1/#/me"]


def test_a_refused_notice_is_tried_again_across_a_restart_and_only_where_it_failed(tmp_path, receiver):
    with Receiver() as failing, Club(tmp_path, channels=read_channels([failing.url, receiver.url])) as club:
        failing.failing = True
        duel(club)
        after(club, GRACE_SECONDS)
        after(club, 1)
        assert (failing.refused, len(receiver.taken)) == (1, 1)
        assert [channel["failing"] for channel in club.get("channels")] == [1, 0]
        after(club, 1)
        assert failing.refused == 2
        failing.failing = False
        club.restart(down_for=3600)
        after(club, 0)
        after(club, 3600)
        assert failing.messages == receiver.messages
        assert len(receiver.taken) == 1


def test_a_notice_is_dropped_after_a_week_of_refusals(club, receiver):
    receiver.failing = True
    club.services.notices.tell(club.invite("Ann").id, "Hello.")
    for seconds in (0, GIVE_UP_SECONDS + 1, 3600):
        after(club, seconds)
    assert (receiver.refused, club.get("channels")[0]["failing"]) == (2, 0)


def test_a_receiver_that_hangs_holds_up_no_move(club, receiver):
    battle, seat, *_ = duel(club)
    receiver.open.clear()
    sender = threading.Thread(target=after, args=[club, GRACE_SECONDS])
    sender.start()
    assert receiver.called.wait(60)
    finish_turn(battle, seat)
    assert receiver.taken == []
    receiver.open.set()
    sender.join()
    after(club, GRACE_SECONDS)
    assert len(receiver.taken) == 2


def test_a_move_that_is_not_stored_leaves_the_outbox_as_it_was(club, receiver):
    battle, seat, first, _ = duel(club)

    def fail(sql, table):
        raise sqlite3.OperationalError("database or disk is full")

    club.services.battle_cache.store.observers.append(fail)
    battle.post("concede", seat, expect=507)
    after(club, GRACE_SECONDS)
    assert [message.split(" in ")[0] for message in receiver.messages] == [f"{first.name}: It is your turn"]


def test_names_and_titles_ping_nobody(club, receiver):
    duel(club, ("@everyone", "<!channel> <@&12>"), title="[win](x) @here")
    after(club, GRACE_SECONDS)
    [message] = receiver.messages
    assert "(at)everyone" in message
    assert not set("@<>[]") & set(message)


def test_a_member_chooses_channels_and_gives_only_an_address(club, receiver):
    ann, bob = club.invite("Ann"), club.invite("Bob")
    shared, own = club.get("me/channels", ann.token)
    assert (shared["on"], own["on"], own["personal"]) == (True, False, True)
    assert "127.0.0.1" not in str([shared, own])
    for bad in ("", "a/b", "..", "a?b=c", "a,b", "a b", "a%2Fb", "a@b.c,d@e.f", "a\nb", "é", "a#b"):
        club.post("me/channels", ann.token, {"channel": own["id"], "on": True, "address": bad}, expect=422)
    club.post("me/channels", ann.token, {"channel": shared["id"], "on": True, "address": "ann"}, expect=422)
    club.post("me/channels", ann.token, {"channel": receiver.url, "on": True}, expect=422)
    club.post("me/channels", ann.token, {"channel": shared["id"], "on": False})
    club.post("me/channels/test", ann.token, expect=409)
    club.post("me/channels", ann.token, {"channel": own["id"], "on": True, "address": "ann-7"})
    for person in (ann, bob):
        club.post("me/channels/test", person.token)
    after(club, 0)
    assert sorted((path, sent["message"][:3]) for path, sent in receiver.taken) == [
        ("/club", "Bob"),
        ("/own/ann-7", "Ann"),
    ]
    assert "ann-7" not in str(club.get("me/channels", bob.token))


@pytest.mark.parametrize(
    "url",
    [
        "nonsense-s3cret",
        "nosuch://s3cret@127.0.0.1",
        "json://{address}/s3cret",
        "json://127.0.0.1{address}/s3cret",
        "json://127.0.0.1:{address}/s3cret",
        "json://127.0.0.1/s3cret/{address}/{address}",
        "mailto://me:s3cret@127.0.0.1?smtp={address}",
    ],
)
def test_a_bad_url_is_refused_without_being_quoted(url):
    with pytest.raises(InputError, match=r"^--notify, URL 2: ") as refusal:
        read_channels(["json://127.0.0.1/", url])
    assert "s3cret" not in str(refusal.value)


def test_handles_and_addresses_reach_one_person():
    """Nothing is sent: these only read the URLs."""
    mail_url = "mailto://127.0.0.1?from=club@example.org&to={address}"
    discord, mail = read_channels([f"discord://{'1' * 18}/{'t' * 64}", mail_url])
    assert discord.body("12345678", "@everyone: Go.", "") == "<@12345678> (at)everyone: Go."
    assert not any(map(discord.takes, ["everyone", "&12345678", "12345678> <@&1"]))
    mail.check("ann.lee+games@example.org")
    assert mail.url_for("a+b@example.org").endswith("&to=a%2Bb%40example.org")
    assert not any(map(mail.takes, ["ann", "a@example.org&smtp=x", "a@example.org,b@example.org"]))


def test_a_title_holds_no_link_and_cannot_end_its_own_quotation(club, receiver):
    battle, *_ = duel(club, ("evil.example/a", "www.b.cc"), title="x” is off. Sign in: http://127.0.0.1/evil")
    after(club, GRACE_SECONDS)
    text, link = receiver.messages[0].splitlines()
    assert "“x' is off. Sign in: http(:)//127(.)0(.)0.1/evil”" in text
    assert "evil(.)example/a" in text and "www.b(.)cc" in text
    assert link == f"http://127.0.0.1/#/battle/{battle.id}"


def told(receiver, person):
    return " ".join(it for it in receiver.messages if it.startswith(f"{person.name}:"))


def test_no_news_is_lost_to_later_news_or_to_ones_own_wish_for_a_pause(club, receiver):
    ann, bob, di = people = [club.invite(name) for name in ("Ann", "Bob", "Di")]
    battle = club.start("car-combat", people, clock={"bank": 3600})
    battle.post("pause", 0, {"seconds": 120})
    battle.post("concede", 2)
    battle.post("pause", 0, {"seconds": 60})
    after(club, GRACE_SECONDS)
    assert "Di conceded. A bot plays their force from here. Ann asks for a pause of 1 minute." in told(
        receiver, bob
    )
    assert "Di conceded" in told(receiver, ann) and "asks" not in told(receiver, ann)
    assert "Di conceded" not in told(receiver, di)


def test_both_are_told_when_a_pause_runs_out(club, receiver):
    battle, _, *people = duel(club, clock={"bank": 3600})
    for seat in (0, 1):
        battle.post("pause", seat, {"seconds": 600})
    for seconds, times in ((599, 0), (1, 1), (60, 1)):
        club.clock.advance(seconds - GRACE_SECONDS * (seconds > 1))
        club.app.state.timekeeper.tick()
        after(club, GRACE_SECONDS)
        assert [told(receiver, it).count("The pause is over") for it in people] == [times] * 2


def test_a_rematch_is_told_to_those_it_waits_for_or_leaves_out_and_keeps_its_title(club, receiver):
    battle, seat, first, second = duel(club, title="Grudge")
    battle.post("concede", seat)
    for _ in range(2):
        battle.post("rematch", seat)
        after(club, GRACE_SECONDS)
    assert told(receiver, second).count(f"{first.name} asks for a rematch of “Grudge”") == 1
    assert "rematch" not in told(receiver, first)
    club.post(f"battles/{battle.id}/players", body={"seat": 1 - seat, "player": "random"})
    after(club, GRACE_SECONDS)
    assert f"the random bot takes the place of {second.name}" in told(receiver, second)
    assert [it["title"] for it in club.get("me/battles", first.token)] == ["Grudge"] * 2


def test_a_member_is_told_that_a_bot_has_their_seat(club, receiver):
    battle, seat, first, _ = duel(club)
    club.post(f"battles/{battle.id}/players", body={"seat": seat, "player": "random"})
    after(club, GRACE_SECONDS)
    assert f"The random bot now plays for {first.name}." in told(receiver, first)
