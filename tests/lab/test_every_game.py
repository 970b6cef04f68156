"""What a game gets from the lab by registering, and the few hooks that it fills in."""

import re
from base64 import b64decode
from collections import Counter
from dataclasses import replace
from html.parser import HTMLParser

import pytest
from msgspec.structs import fields

import hardpoint
from hardpoint.base.errors import InputError
from hardpoint.engine.battle import referee_of
from hardpoint.engine.events import classes_of
from hardpoint.lab.matchup import Watch, arrange
from hardpoint.lab.report.battle_report import battle_report
from hardpoint.lab.report.markup import page
from hardpoint.lab.running.runner import Runner
from hardpoint.lab.simulation import Simulation
from hardpoint.lab.values import changed, listing
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from tests.lab.helpers import cursed, matchup


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags, self.attributes, self.text = Counter(), [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.tags[tag] += 1
        self.attributes += attributes

    def handle_data(self, data):
        self.text.append(data)

    def values(self, *names):
        return [value for name, value in self.attributes if name in names]


def report_of(duel, battles):
    simulation, runner = (
        Simulation(replace(duel, detailed=True, watch=Watch(surveyed=battles)), battles),
        Runner(),
    )
    simulation.run(runner)
    return simulation, Page(page("<i>", battle_report(simulation, runner, {})))


@pytest.fixture(scope="module", params=hardpoint.game_ids())
def duel(request):
    return arrange(request.param, None, [], [], {}, 1)


def test_a_report_stands_alone_and_its_figures_are_the_battles(duel, tmp_path):
    simulation, shown = report_of(duel, 1)
    assert shown.tags["script"] == shown.tags["link"] == 0 and not shown.values("style", "src")
    (record,) = [link for link in shown.values("href") if not link.startswith("#")]
    assert {link[1:] for link in shown.values("href") if link != record} <= set(shown.values("id"))

    (path := tmp_path / "record.json").write_bytes(
        b64decode(record.removeprefix("data:application/json;base64,"))
    )
    battle = hardpoint.load(path)
    assert [seat for seat, won in enumerate(simulation.tally.seat_wins) if won] == battle.result.winners
    assert {event["text"] for event in battle.events(None)} <= set(shown.text)

    game, moves = find_game(duel.game), referee_of(battle).record.moves
    events = [{**event.data, **event.secret, "kind": event.kind} for move in moves for event in move.events]
    headings = [event["text"] for event in battle.events(None) if event["kind"] == game.tools.round_event]
    (lengths,) = simulation.lengths.values()
    assert list(lengths) == [int(re.search(r"\d+", headings[-1])[0])]
    dealt = Counter()
    for seat, weapon, points in game.tools.damage_log([*map(duel.rules(0).read_event, events)]):
        dealt[seat, weapon] += points
    assert dealt.total() > 0 and simulation.damage == dealt
    assert {weapon for (_, weapon), points in dealt.items() if points} <= set(shown.text)


def test_numbers_in_the_set_up_can_be_changed(duel):
    numbers = {label: was for label, was in listing(duel).items() if type(was[0]) is int and was[0] > 0}
    made = 0
    for label in list(numbers)[:: len(numbers) // 6 + 1]:
        try:
            after, found, _ = changed(duel, label, numbers[label][0] + 1)
        except InputError as error:
            assert "cannot be" in str(error)
        else:
            made += 1
            assert (found, listing(after)[label]) == (label, [numbers[label][0] + 1])
    assert made >= 3


def damage_log(game_id, *events):
    """The fields that an event leaves out are None."""
    game = find_game(game_id)
    classes, made = classes_of(game.prepare(Request()).events), []
    for event in events:
        kind = classes[event["kind"]]
        made.append(kind(**{field.name: event.get(field.encode_name) for field in fields(kind)}))
    return list(game.tools.damage_log(made))


def test_damage_goes_to_the_seat_that_dealt_it():
    roll = {"kind": "roll", "seat": 1, "weapon": "Cannon H", "target": 0, "through": [2, 0, 1]}
    assert damage_log("battlechrome", roll, {**roll, "target": None}) == [(1, "Cannon H", 3)]

    dice, loss = {"kind": "damage", "seat": 2, "range": "direct", "rockets": 1}, {"kind": "loss", "seat": 0}
    assert damage_log("frame-zero", dice, loss, loss) == [(2, "Direct, with rockets", 1)] * 2

    assert damage_log("fire-and-steel", {"kind": "armor", "seat": 0, "weapon": "laser", "damage": 2}) == [
        (1, "Laser", 2)
    ]

    shot = {"kind": "shot", "by": 1, "weapon": "Rocket", "damage": 4, "flips": [True]}
    ram = {"kind": "collision", "by": 0, "dealt": 2}
    missed = {**shot, "flips": [True, False]}
    assert damage_log("car-combat", shot, missed, ram) == [
        (1, "Rocket", 4),
        (1, "Rocket", 0),
        (0, "Ramming", 2),
    ]

    mines = {"kind": "damage", "by": 1, "cause": "the mines", "points": 5}
    assert damage_log("frozen-thunder", mines, {**mines, "by": -1}) == [(1, "Mines", 5)]


def test_reading_the_events_changes_no_battle():
    plain = matchup()
    for number in range(4):
        assert replace(replace(plain, detailed=True).outcome(number), rounds=0, damage=[]) == plain.outcome(
            number
        )


def test_damage_and_typical_battles_follow_an_entrant_from_seat_to_seat():
    hostile = {"name": '<i>"Ace" & co</i>', "frame": "Medium Normal NT", "systems": ["Laser M", "Laser M"]}
    duel = matchup([hostile, "phantom"], ["veteran", "veteran"])
    simulation, shown = report_of(duel, 8)
    assert {weapon for side, weapon in simulation.damage if side == 0} == {"Laser M"}
    assert shown.tags["i"] == 0 and f"{hostile['name']} v Phantom" in shown.text

    played = [simulation.matchup.outcome(number) for number in range(8)]
    for side, number in simulation.typical().items():
        lengths = sorted(one.rounds for one in played if one.won_by(side))
        assert played[number].won_by(side) and played[number].rounds == lengths[(len(lengths) - 1) // 2]


def test_a_report_names_each_crash():
    duel = matchup(turn_limit=1)
    _, shown = report_of(cursed(duel), 5)
    assert any(str(duel.battle_seed(3)) in words and "KeyError" in words for words in shown.text)
