"""A table set up by hand, and played with scripted dice."""

import pytest

import hardpoint
from hardpoint.engine.battle import Battle, referee_of
from hardpoint.engine.dice import ScriptedDice
from hardpoint.games.frame_zero.content.notation import loadout_of, read_notation
from hardpoint.games.frame_zero.play.model.state import Stage, Station
from hardpoint.games.frame_zero.play.model.systems import Design
from hardpoint.games.frame_zero.play.score import rescore

SOLDIER = "WWBYGRdRd"
BARE_FIELD = {"name": "Bare", "size": 30}
TARGET = 1
TOUGH = "2B"  # four hits, with never a choice of what to lose


def company(frames, systems=4, name="Company"):
    """A legal company's file, whose frames each have that many of a Soldier's systems."""
    kit = ["direct", "defense", "spotting", "movement"][:systems]
    return {"name": name, "frames": [{"systems": kit, "rockets": 0 if n else 3} for n in range(frames)]}


def wall(x, y, **more):
    """North to south, 3 long and half a unit thick. It lasts two hits unless told otherwise."""
    return {"kind": "wall", "at": [x, y], "angle": 90, "length": 3, "width": 0.5, **more}


class Scripted:
    def __init__(self, battle):
        self.battle = battle

    @property
    def state(self):
        return referee_of(self.battle).state

    @property
    def seat(self):
        return self.battle.waiting[0]

    @property
    def asked(self):
        """The kind of decision, and the frame that it is about or else the seat."""
        decision = referee_of(self.battle).decision
        if decision is None:
            return "", None
        return type(decision).__name__, getattr(decision, "frame", decision.seat)

    def forms(self, kind):
        forms = [option.to_json() for option in self.battle.options(self.seat)]
        return [form for form in forms if form["type"] == kind]

    def play(self, kind, *rolls, **keys):
        """Fails unless the action takes exactly these rolls."""
        action = {"type": kind, **keys}
        self.battle = Battle(referee_of(self.battle).with_rolls(self.seat, action, list(rolls)))
        return self

    def refuses(self, why, kind, **keys):
        before = self.battle.view(0)
        with pytest.raises(hardpoint.IllegalAction, match=why):
            self.battle.play(self.seat, {"type": kind, **keys})
        assert self.battle.view(0) == before

    def frame(self, index):
        return self.battle.view(0)["frames"][index]

    def owners(self):
        return [station["owner"] for station in self.battle.view(0)["stations"]]

    def scores(self):
        return [company["score"] for company in self.battle.view(0)["companies"]]

    def events(self, kind):
        return [event for event in self.battle.events(0) if event["kind"] == kind]

    def begin(self, frame, *rolls, defend=None, **aim):
        """Activate, declare, roll and set the defense. Dice come as W W B G G8 R R8 Y."""
        if self.asked[0] == "Offer":
            self.play("activate", frame=frame)
        assert self.asked == ("Designate", frame)
        self.play("declare", *rolls, **aim)
        return self.play("defend", die=defend) if self.asked == ("SetDefense", frame) else self

    def lower(self):
        """Each hit on a structure comes off its top."""
        while self.asked[0] == "ChooseBricks":
            self.cut("top")
        return self

    def cut(self, side, *rolls):
        return self.play("remove-bricks", *rolls, **{"from": side})

    def stand(self, frame, defense, spot=0):
        """As if it had had its turn."""
        target = self.state.frames[frame]
        target.acted, target.defense, target.spot = True, defense, spot
        return self


def table(*frames, pieces=(), zones=(), stations=(), rolls=None, ruler=8, **settings):
    """The first round. Frames are (seat, notation, x, y) in order of seat; stations (owner, x, y).

    Seat 0 leads, since each of its assets is worth more.
    """
    players = frames[-1][0] + 1
    field = {"name": "Bare", "size": 30 if ruler == 8 else 24, "ruler": ruler}
    field |= {"pieces": list(pieces), "zones": list(zones)}
    settings = {"players": players, "battlefield": field, **settings}
    battle = hardpoint.new("frame-zero", seed=1, settings=settings)
    referee = referee_of(battle)
    state = referee.state
    companies = [[] for _ in range(players)]
    for seat, written, _, _ in frames:
        systems, rockets = read_notation(written)
        companies[seat].append(Design("Frame", loadout_of(systems), rockets))
    state.muster(companies)
    for frame, (_, _, x, y) in zip(state.frames, frames, strict=True):
        frame.put((float(x), float(y)))
    state.stations = [Station(n, (float(x), float(y)), owner) for n, (owner, x, y) in enumerate(stations)]
    state.in_hand, state.per_asset = [0] * players, [70, 6, 5, 4, 3][:players]
    state.stage, state.defender, state.order = Stage.BATTLE, 0, list(range(players))
    rescore(state)
    referee.flow.stack.clear()
    if rolls is not None:
        referee.flow.dice = ScriptedDice(referee.flow.dice.words(), rolls)
    referee.advance()
    return Scripted(battle)


def volley(faces, *others, target=TOUGH, x=11, band="direct", own="Rd Rh", **more):
    """Frame 0, at (5, 5), attacks frame 1, whose defense leaves one damage die for each of `faces`."""
    game = table((0, own, 5, 5), (1, target, x, 5), *others, **more).stand(TARGET, 6 - len(faces))
    game.begin(0, 1, 1, 6, 1, target=TARGET, range=band)
    return game.play("attack", *faces, die=2)


def damage(game, frame=TARGET):
    return len([event for event in game.events("loss") if event["frame"] == frame])
