"""The tracker: the bid, each frame's systems, the stations, the score, the turn order and the clock."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from hardpoint.base.english import count, listed
from hardpoint.base.json_types import Json
from hardpoint.content.sources import Source
from hardpoint.engine.log import Narration
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.frame_zero.content.catalogue import GAME_ID
from hardpoint.games.frame_zero.play import damage, order
from hardpoint.games.frame_zero.play.model.state import Frame, Stage, State
from hardpoint.games.frame_zero.play.model.systems import System
from hardpoint.games.frame_zero.play.rounds import EndRound, verdict
from hardpoint.games.frame_zero.play.score import assets, rescore
from hardpoint.games.frame_zero.play.set_up.bid import companies_of, make_bid, points_per_asset
from hardpoint.games.frame_zero.rules import FrameZeroRules
from hardpoint.games.frame_zero.scene.panels import CARD, card_art, tracks
from hardpoint.games.frame_zero.words.loadouts import crew_notes, dice_note
from hardpoint.plugin.registry import find_game
from hardpoint.plugin.request import Request
from hardpoint.plugin.tracker import Act, Entry, Outcome, Page, Players, Section, Tracker, TrackerState
from hardpoint.plugin.widgets.parts import Note, Picture
from hardpoint.scene.draw import document


class CompanyTracker(Tracker):
    summary = "The bid, each frame's systems, stations, the score, turn order and the doomsday clock."
    fewest = 2
    most = 5
    first_forces = ("line-company", "iron-wall")
    settings = ("size", "clock", "rockets", "split_range", "dropping_whites")

    def set_up(self, forces: Sequence[Source], settings: Mapping[str, Any]) -> Json:
        request = Request(forces=tuple(forces), settings=dict(settings), allow_paths=False)
        return find_game(GAME_ID).prepare(request).setup_json()

    def open(self, setup: Json, dumped: Json | None) -> TrackerState:
        rules = find_game(GAME_ID).reopen(setup)
        assert isinstance(rules, FrameZeroRules)
        if dumped is None:
            return Companies(rules, rules.initial_state())
        state = rules.restore(dumped["state"])
        for index in dumped["acted"]:
            state.frames[index].acted = True
        return Companies(rules, state)


def _headed(upshot: str, lines: list[Narration], to_do: list[str]) -> Outcome:
    """The page's bar quotes the first line, which must not be a number that later lines change."""
    return Outcome([Narration(upshot), *lines], to_do)


class Companies(TrackerState):
    """With no map, no station is ever placed: each counts for the seat that has it `in_hand`."""

    def __init__(self, rules: FrameZeroRules, state: State) -> None:
        self._rules = rules
        self.state = state
        self._names = rules.names
        state.progress = []  # a campaign's objectives need a map, so the players judge them
        for frame in state.frames:
            frame.active = frame.whites > 0

    def dump(self) -> Json:
        acted = [frame.index for frame in self.state.frames if frame.acted]
        return {"state": self._rules.dump(self.state), "acted": acted}

    def page(self) -> Page:
        state = self.state
        sections = [
            Section(name, [self._company(seat), *map(self._frame, state.company(seat))], seat)
            for seat, name in enumerate(self._names)
        ]
        return Page(sections, self._table(), [] if state.stage is Stage.MUSTER else tracks(state))

    def _table(self) -> Entry:
        state, names = self.state, self._names
        if state.stage is Stage.MUSTER:
            return Entry("The bid", acts=[Act("Make the bid", self._bid, main=True)])
        if state.stage is Stage.OVER:
            winners = listed([names[seat] for seat in verdict(state).winners])
            return Entry("Doomsday", [Note(f"{winners} wins." if winners else "It is a draw.")])
        waiting = [names[seat] for seat in state.order if order.unused(state, seat)]
        lines = [f"Turn order: {', then '.join(waiting)}." if waiting else "Every frame has had its turn."]
        if contested := self._contested():
            lines.append(f"{count(contested, 'station')} contested.")
        end = Act("End the round", self._end_round, main=not waiting)
        return Entry(parts=list(map(Note, lines)), acts=[end])

    def _contested(self) -> int:
        terms = self.state.terms
        placed = (
            terms.stations * terms.players
            if terms.position is None
            else sum(map(len, terms.position.stations))
        )
        return placed - sum(self.state.in_hand)

    def _company(self, seat: int) -> Entry:
        state = self.state
        bid = points_per_asset(companies_of(state))[seat]
        lines = [
            f"Points per asset: {arithmetic(bid.terms)}.",
            f"{count(assets(state, seat), 'asset')}, with {count(state.in_hand[seat], 'station')}.",
        ]
        if state.stage is not Stage.BATTLE:
            return Entry(parts=list(map(Note, lines)))
        acts = [
            Act(f"Seize a station from {name}", partial(self._seize, seat, other))
            for other, name in enumerate(self._names)
            if other != seat and state.in_hand[other]
        ]
        if self._contested():
            acts.append(Act("Seize a contested station", partial(self._seize, seat, None)))
        if state.in_hand[seat] and len(self._names) > 2:
            acts.append(Act("One of its stations is contested", partial(self._seize, None, seat)))
        return Entry(parts=list(map(Note, lines)), acts=acts)

    def _frame(self, frame: Frame) -> Entry:
        art = card_art(
            frame.name, frame.design.loadout, frame.loadout, frame.whites, frame.rockets, frame.seat
        )
        picture = Picture(document(*CARD, art), frame.name)
        if not frame.whites:
            return Entry("", [picture, Note("Destroyed.")])
        lines = [dice_note(frame.loadout, frame.whites), *crew_notes(frame.design)]
        lines += ["It has had its turn."] * frame.acted
        if self.state.stage is not Stage.BATTLE:
            return Entry("", [picture, *map(Note, lines)])
        acts = [] if frame.acted else [Act("Turn taken", partial(self._take_turn, frame), main=True)]
        for loss in damage.possible_losses(self.state, frame):
            acts.append(Act(f"Lose {loss or 'a white die'}", partial(self._lose, frame, loss)))
        acts += [Act("Fire a rocket", partial(self._fire_rocket, frame))] * bool(frame.rockets)
        return Entry("", [picture, *map(Note, lines)], acts)

    def _bid(self, players: Players) -> Outcome:
        state = self.state
        make_bid(state, players.flow, 0)
        lines = players.settle(self._rules, state)
        state.stage, state.round = Stage.BATTLE, 1
        scores = ", ".join(f"{name} {score}" for name, score in zip(self._names, state.scores, strict=True))
        to_do = [f"Set up the table, with {self._names[state.order[0]]} defending."]
        if state.terms.position is not None:
            to_do = ["Set up the table as the scenario shows it."]
        return _headed(f"The bid is settled: {scores}.", lines, to_do)

    def _end_round(self, players: Players) -> Outcome:
        players.flow.push(EndRound())
        lines = players.settle(self._rules, self.state)
        if self.state.stage is Stage.OVER:
            return _headed(lines[-1].text, lines[:-1], [])
        self.state.round += 1
        heading = f"Round {self.state.round} begins, with the clock at {self.state.clock}."
        return _headed(heading, lines, ["Clear away the defense and spot dice."])

    def _seize(self, seat: int | None, loser: int | None, players: Players) -> Outcome:
        state = self.state
        state.in_hand = [held + (at == seat) - (at == loser) for at, held in enumerate(state.in_hand)]
        rescore(state)
        if seat is None:
            assert loser is not None
            return Outcome([Narration(f"A station of {self._names[loser]}'s is contested.")])
        taken = "a contested station" if loser is None else f"a station from {self._names[loser]}"
        return Outcome([Narration(f"{self._names[seat]} seizes {taken}.")])

    def _lose(self, frame: Frame, system: System | None, players: Players) -> Outcome:
        damage.lose(self.state, players.flow, frame, system)
        return Outcome(players.settle(self._rules, self.state))

    def _take_turn(self, frame: Frame, players: Players) -> Outcome:
        frame.acted = True
        return Outcome([Narration(f"{frame.name} has had its turn.")])

    def _fire_rocket(self, frame: Frame, players: Players) -> Outcome:
        frame.rockets -= 1
        return Outcome([Narration(f"{frame.name} fires a rocket, and has {frame.rockets} left.")])
