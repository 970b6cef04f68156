"""What a learner chooses between: the bid, deployment, the order, targets, defenses, moves and the clock."""

from typing import Final

from hardpoint.ai.advice import Adviser
from hardpoint.ai.observation import columns
from hardpoint.ai.rows import Row, Rows
from hardpoint.engine.actions import Action
from hardpoint.games.frame_zero.play.actions import (
    AddFrame,
    Declare,
    Defend,
    Deploy,
    GiveGround,
    Move,
    Numbered,
)
from hardpoint.games.frame_zero.play.damage import ChooseLoss
from hardpoint.games.frame_zero.play.model.copies import copy_state
from hardpoint.games.frame_zero.play.model.state import Frame, State, Station, View
from hardpoint.games.frame_zero.play.model.systems import ATTACK, MOVE, SPOT, WHITE
from hardpoint.games.frame_zero.play.order import Offer
from hardpoint.games.frame_zero.play.rounds import OfferClock
from hardpoint.games.frame_zero.play.set_up.bid import BreakTie, companies_of, points_per_asset
from hardpoint.games.frame_zero.play.set_up.deployment import Place
from hardpoint.games.frame_zero.play.set_up.placing import Placing
from hardpoint.games.frame_zero.play.turn import Designate, MoveOrAttack, SetDefense
from hardpoint.games.frame_zero.veteran import prospects as told
from hardpoint.games.frame_zero.veteran.choice import rate, spot_to_use
from hardpoint.games.frame_zero.veteran.estimate import likely_attack
from hardpoint.games.frame_zero.veteran.moves import Plan, Planner
from hardpoint.games.frame_zero.veteran.outlook import OUTLOOK_COLUMNS, Outlook, strongest_rival
from hardpoint.games.frame_zero.veteran.position import Survey
from hardpoint.games.frame_zero.veteran.shots import Shot, chance_of_range
from hardpoint.games.frame_zero.veteran.turn import NEVER, Guard, errand
from hardpoint.geometry.plane import distance

SLOTS: Final = 12
ANY_MARGIN: Final = 1e6  # which leaves out only what is rated `NEVER`
STEPS: Final = {
    Placing.HOME_STATION: "home station",
    Placing.GARRISON: "garrison",
    Placing.POINT: "point",
    Placing.RESERVE: "reserve",
}


class FrameZeroAdviser(Adviser[View]):
    def __init__(self) -> None:
        self.slots = SLOTS
        self.outlook_columns = OUTLOOK_COLUMNS
        self.context_columns = [*told.FRAME_COLUMNS, *columns("defense, errand, drawn in"), *STEPS.values()]
        self.option_columns = [
            *columns("rating, distance, spends white, spot left, chance of range, fires rockets"),
            *columns("die, use of whites, errand, spot to use"),
            *told.CHANGE_COLUMNS,
            *told.SITE_COLUMNS,
            *told.FIGHT_COLUMNS,
            *told.SHOT_COLUMNS,
            *told.FRAME_COLUMNS,
        ]
        self._outlook = Outlook()

    def write_outlook(self, view: View, seat: int, outlook: Row) -> None:
        self._outlook.write(view.state, seat, outlook)

    def advise(
        self, view: View, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> list[Action]:
        state, decision = view.state, view.decision
        if len(options) < 2:
            return []
        advice = Advice(state, seat, options, usual, context, rows)
        if isinstance(decision, MoveOrAttack):
            return advice.moves(state.frames[decision.frame])
        if isinstance(decision, Designate):
            return advice.targets(decision)
        if isinstance(decision, SetDefense):
            return advice.defenses(decision)
        if isinstance(decision, Offer):
            return advice.activations(decision)
        if isinstance(decision, Place):
            return advice.sites(decision)
        if isinstance(decision, ChooseLoss) and decision.retreats:
            return advice.retreats(decision)
        if isinstance(decision, OfferClock) and state.clock > 1:
            return advice.shortlist(rate(state, decision, options), ANY_MARGIN, 2)
        return advice.bids(decision) if isinstance(decision, BreakTie) else []


class Advice:
    """For one decision. Each kind rates the options, takes the shortlist, and describes each entry."""

    def __init__(
        self, state: State, seat: int, options: list[Action], usual: Action, context: Row, rows: Rows
    ) -> None:
        self.state = state
        self.seat = seat
        self.options = options
        self.usual = usual
        self.context = context
        self.rows = rows

    def shortlist(self, ratings: list[float], margin: float, most: int) -> list[Action]:
        """The veteran's choice, then the best that are within the margin of it. Empty if there are none."""
        options, first = self.options, _index(self.options, self.usual)
        if first < 0:
            return []
        least = ratings[first] - margin
        others = [at for at in range(len(options)) if at != first and ratings[at] > max(NEVER, least)]
        if not others:
            return []
        others = sorted(others, key=ratings.__getitem__, reverse=True)[: most - 1]
        for number, at in enumerate(others):
            self.rows.row(number + 1).put("rating", told.squashed(ratings[at] - ratings[first]))
        return [self.usual, *[options[at] for at in others]]

    def _about(self, frame: Frame) -> None:
        told.write_frame(self.context, frame)
        self.context.put("defense", (frame.defense or 0) / 6.0)
        self.context.put("errand", errand(self.state, frame))

    def moves(self, frame: Frame) -> list[Action]:
        """An attack before the move stands for the best plan that begins with it."""
        state, options, turn = self.state, self.options, frame.in_turn()
        if not turn.is_open(MOVE):
            return []
        planner, ratings = Planner(state, frame, options), [NEVER] * len(options)
        plans: dict[int, Plan] = {}
        moves: list[Move | None] = [option for option in options if isinstance(option, Move)]
        moves.append(None)
        for move in moves:
            plan = planner.plan(move)
            assert plan is not None
            at = _index(options, plan.first)
            if at not in plans or plan.value > ratings[at]:
                plans[at], ratings[at] = plan, plan.value
        if _index(options, self.usual) not in plans:
            return []
        listed = self.shortlist(ratings, 14.0, 10)
        if not listed:
            return listed
        self._about(frame)
        contest = told.Contest(state, self.seat)
        for number, action in enumerate(listed):
            row, plan = self.rows.row(number), plans[_index(options, action)]
            contest.write_change(row, told.with_frame_at(state, frame, plan.at))
            told.write_place(row, planner.survey, plan.at)
            row.put("distance", distance(frame.at, plan.at) / 6.0)
            row.mark("spends white", plan.die is not None and plan.die.colour is WHITE)
            row.put("spot left", turn.best(SPOT, plan.die) / 6.0)
            if planner.shot is not None and plan.attack:
                row.put("die", plan.attack / 6.0)
                told.write_shot(
                    row, state, planner.shot, turn.declared().band, float(plan.attack), plan.fires_from
                )
        return listed

    def targets(self, decision: Designate) -> list[Action]:
        """Only frames, at a range that it has some chance to come to."""
        state, frame = self.state, self.state.frames[decision.frame]
        ratings = rate(state, decision, self.options)
        for at, option in enumerate(self.options):
            aim = option.aim if isinstance(option, Declare) else None
            sensible = aim is not None and not aim.at_cover and chance_of_range(state, frame, aim) > 0.2
            if not sensible and option is not self.usual:
                ratings[at] = NEVER
        listed = self.shortlist(ratings, 1.2, 8)
        if listed:
            self._about(frame)
            self.context.mark("drawn in", decision.incoming is not None)
        for number, action in enumerate(listed):
            aim = action.aim if isinstance(action, Declare) else None
            if aim is not None and not aim.at_cover:
                row, shot = self.rows.row(number), Shot(state, frame, state.frames[aim.target])
                told.write_shot(
                    row, state, shot, aim.band, likely_attack(frame, aim.band, aim.rockets), frame.at
                )
                row.put("chance of range", chance_of_range(state, frame, aim))
                row.put("fires rockets", float(aim.rockets))
                row.put("distance", distance(frame.at, shot.target.at) / 12.0)
        return listed

    def defenses(self, decision: SetDefense) -> list[Action]:
        """Whether to spend a white. The options run from the best die down, so any after a blue is worse."""
        state, frame = self.state, self.state.frames[decision.frame]
        guard, ratings, blue = Guard(state, frame, decision.incoming), [NEVER] * len(self.options), False
        for at, option in enumerate(self.options):
            assert isinstance(option, Defend)
            if not blue or option is self.usual:
                ratings[at] = guard.rate(option)
            blue = blue or (option.die is not None and option.die.colour is not WHITE)
        listed = self.shortlist(ratings, 1.2, 3)
        if listed:
            self._about(frame)
            self.context.mark("drawn in", decision.incoming is not None)
        turn = frame.in_turn()
        for number, action in enumerate(listed):
            assert isinstance(action, Defend)
            row, die = self.rows.row(number), action.die
            value = 0 if die is None else die.value
            now, later = float(guard.dice_now(value)), guard.dice_later(value)
            row.put("die", value / 6.0)
            row.mark("spends white", die is not None and die.colour is WHITE)
            row.put("use of whites", told.squashed(guard.use_of_whites(die) / 2.0))
            row.put("danger now", told.squashed(now * guard.hit / 6.0))
            row.put("danger", told.squashed((now + later) * guard.hit / 9.0))
            row.put("peril", min(1.5, (now + later) / (3.0 * frame.hits_left())))
            row.put("distance", turn.best(MOVE, die) / 6.0)
            row.put("spot left", turn.best(SPOT, die) / 6.0)
            row.put("shot", told.squashed(turn.best(ATTACK, die) * guard.attack_pip / 3.0))
        return listed

    def activations(self, decision: Offer) -> list[Action]:
        """When it may pass, or the battle may end with this round. Otherwise the order matters little."""
        state = self.state
        if not decision.lower and state.clock > state.terms.players + 1:
            return []
        ratings = rate(state, decision, self.options)
        if decision.lower and self.usual is not self.options[-1]:
            ratings[-1] = ratings[
                max(0, _index(self.options, self.usual))
            ]  # passing is always worth a thought
        listed = self.shortlist(ratings, ANY_MARGIN, 4)
        contest = told.Contest(state, self.seat)
        for number, action in enumerate(listed):
            if isinstance(action, Numbered):
                row, frame, after = self.rows.row(number), state.frames[action.number], copy_state(state)
                after.frames[frame.index].acted = True
                contest.write_change(row, after)
                told.write_frame(row, frame)
                told.write_place(row, Survey(state, frame), frame.at)
                row.put("errand", errand(state, frame))
                row.put("spot to use", spot_to_use(state, frame) / 6.0)
            else:
                contest.write_change(self.rows.row(number), state)
        return listed

    def sites(self, decision: Place) -> list[Action]:
        """Places for the frame that the veteran would put down, and other frames for its place."""
        state, usual = self.state, self.usual
        assert isinstance(usual, Deploy)
        ratings = rate(state, decision, self.options)
        kinds = [] if usual.frame is None else [_kind(state.frames[usual.frame])]
        for at, option in enumerate(self.options):
            assert isinstance(option, Deploy)
            if option.frame is not None and option.frame != usual.frame:
                if option.at != usual.at or _kind(state.frames[option.frame]) in kinds:
                    ratings[at] = NEVER
                else:
                    kinds.append(_kind(state.frames[option.frame]))
        listed = self.shortlist(ratings, 8.5 if usual.frame is not None else ANY_MARGIN, SLOTS)
        if decision.step in STEPS:
            self.context.mark(STEPS[decision.step])
        contest = told.Contest(state, self.seat)
        for number, action in enumerate(listed):
            assert isinstance(action, Deploy)
            row = self.rows.row(number)
            if action.frame is None:
                after = copy_state(state)
                after.stations = [*state.stations, Station(len(state.stations), action.at, self.seat)]
                told.write_site(row, state, self.seat, None, action.at)
                row.put("distance", 2.0 * distance(action.at, state.field.centre) / state.field.size)
            else:
                after = told.with_frame_at(state, state.frames[action.frame], action.at)
                told.write_frame(row, after.frames[action.frame])
                told.write_place(row, Survey(after, after.frames[action.frame]), action.at)
            contest.write_change(row, after)
        return listed

    def retreats(self, decision: ChooseLoss) -> list[Action]:
        """The loss that it would mind least, against the best two steps."""
        state, frame = self.state, self.state.frames[decision.frame]
        ratings = rate(state, decision, self.options)
        losses = len(self.options) - len(decision.retreats)
        self._keep_best(ratings, 0, losses, 1)
        self._keep_best(ratings, losses, len(ratings), 2)
        listed = self.shortlist(ratings, ANY_MARGIN, 3)
        self._about(frame)
        contest, survey = told.Contest(state, self.seat), Survey(state, frame)
        for number, action in enumerate(listed):
            row, at = self.rows.row(number), action.to if isinstance(action, GiveGround) else frame.at
            contest.write_change(row, told.with_frame_at(state, frame, at))
            told.write_place(row, survey, at)
            left = frame.hits_left() - decision.to_come - (0 if isinstance(action, GiveGround) else 1)
            row.put("hits left", max(0, left) / 6.0)
            row.mark("kill", left <= 0)
        return listed

    def bids(self, decision: BreakTie) -> list[Action]:
        state, seat, options = self.state, self.seat, self.options
        ratings = rate(state, decision, options)
        added = [at for at in range(len(options)) if isinstance(options[at], AddFrame)]
        if added:
            self._keep_best(ratings, 0, added[0], 3)
            self._keep_best(ratings, added[0], added[-1] + 1, 4)
        listed = self.shortlist(ratings, ANY_MARGIN, SLOTS)
        rival = strongest_rival(state, seat)
        for number, action in enumerate(listed):
            row, companies = self.rows.row(number), companies_of(state)
            if isinstance(action, AddFrame):
                companies[seat].append(action.design)
                told.write_frame(row, Frame(0, seat, "", "", action.design))
            elif isinstance(action, Numbered) and action.key == "frame":
                companies[seat] = [it.design for it in state.company(seat) if it.index != action.number]
                told.write_frame(row, state.frames[action.number])
            bids = points_per_asset(companies)
            lead = bids[seat].total * (len(companies[seat]) + state.in_hand[seat])
            lead -= bids[rival].total * (len(companies[rival]) + state.in_hand[rival])
            row.put("gain", lead / 15.0)
            row.mark("winning", lead > 0)
        return listed

    def _keep_best(self, ratings: list[float], start: int, end: int, most: int) -> None:
        """Of the options from `start` to before `end`. The veteran's choice is always among them."""
        ranked = sorted(range(start, end), key=ratings.__getitem__, reverse=True)
        usual = _index(self.options, self.usual)
        others = [at for at in ranked if at != usual]
        for at in others[most - (len(ranked) - len(others)) :]:
            ratings[at] = NEVER


def _index(options: list[Action], action: Action) -> int:
    """By identity, or -1."""
    for at in range(len(options)):
        if options[at] is action:
            return at
    return -1


def _kind(frame: Frame) -> str:
    return f"{frame.loadout.names()} {frame.rockets}"
