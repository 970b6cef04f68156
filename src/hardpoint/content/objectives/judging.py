"""Which objectives are met at the end of a round."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from hardpoint.content.objectives.events import ObjectiveMet
from hardpoint.content.objectives.model import Condition, Fate, Objective, Objectives, Survey
from hardpoint.content.objectives.words import title
from hardpoint.engine.log import Rule
from hardpoint.engine.steps import Flow

BY_OBJECTIVE = "objective"  # a result's reason

OBJECTIVE_RULE: Rule = Rule(
    "Scenario objectives",
    "A scenario's objectives are judged at the end of each round, in the order in which it lists them. If "
    "several sides win at once, the highest score among them decides, and a tie is a draw.",
    house=True,
)


@dataclass(frozen=True)
class Judgement:
    """The game keeps the `progress`, adds the `points`, brings on `arrivals`, and ends if it is `over`."""

    progress: list[int]
    points: list[int]  # gained, by team
    arrivals: list[tuple[int, str]]  # each unit with its area
    over: bool
    winners: list[int]  # teams


def judge(objectives: Objectives, progress: Sequence[int], survey: Survey, flow: Flow) -> Judgement:
    """It logs each objective that is met."""
    before, progress = survey.scores, list(progress)
    for slot, (area, team) in enumerate(objectives.streaks, len(objectives.listed)):
        progress[slot] = progress[slot] + 1 if holder(objectives, survey, area) == team else 0
    arrivals: dict[int, str] = {}
    claimants = set[int]()
    for entry in dict.fromkeys(objective.entry for objective in objectives.listed):
        due = [
            each
            for each in objectives.pending(progress)
            if each.entry == entry and each.team not in survey.out
        ]
        scores = list(survey.scores)  # all sides are tested on one entry before any is paid for it
        for objective in [each for each in due if holds(each.when, objectives, progress, survey)]:
            progress[objectives.listed.index(objective)] += 1
            scores[objective.team] += objective.points
            coming = [unit for unit in objective.arrivals if survey.fates[unit] is Fate.WAITING]
            coming = [unit for unit in coming if unit not in arrivals]
            arrivals |= dict.fromkeys(coming, objective.at)
            claimants |= {objective.team} if objective.wins else set()
            if flow.recording:
                flow.emit(OBJECTIVE_RULE, _met(objectives, objective, coming))
        survey = replace(survey, scores=scores)
    best = max((survey.scores[team] for team in claimants), default=0)
    leaders = [team for team in claimants if survey.scores[team] == best]
    points = [now - then for now, then in zip(survey.scores, before, strict=True)]
    return Judgement(
        progress, points, list(arrivals.items()), bool(claimants), leaders if len(leaders) == 1 else []
    )


def _met(objectives: Objectives, objective: Objective, coming: list[int]) -> ObjectiveMet:
    arrivals = [objectives.members[unit].names[0] for unit in coming]
    silent = not (objective.points or objective.wins or objective.name)
    name = "" if silent else title(objectives, objective)
    return ObjectiveMet(objective.team, name, objective.points, objective.wins, arrivals, objective.message)


def holder(objectives: Objectives, survey: Survey, area: str) -> int | None:
    """The one team that has a unit there."""
    units = [unit for unit in survey.inside[area] if unit not in survey.cannot_hold]
    teams = {objectives.members[unit].team for unit in units if survey.fates[unit] is Fate.PRESENT}
    return teams.pop() if len(teams) == 1 else None


def holds(condition: Condition, objectives: Objectives, progress: Sequence[int], survey: Survey) -> bool:
    test, number = condition.test, condition.number
    if condition.parts:
        parts = [holds(part, objectives, progress, survey) for part in condition.parts]
        return all(parts) if test == "all" else any(parts) if test == "any" else not parts[0]
    if test == "round":
        return survey.round >= number
    if test == "score":
        return any(survey.scores[team] >= number for team in condition.teams)
    if test == "held":
        return any(objectives.streak(progress, condition.area, team) >= number for team in condition.teams)
    if test == "in":
        there = [unit for unit in condition.units if unit in survey.inside[condition.area]]
        return sum(survey.fates[unit] is Fate.PRESENT for unit in there) >= number
    return sum(survey.fates[unit] == test for unit in condition.units) >= number
