"""The ending: the war, and what became of each on a side's roster."""

from typing_extensions import TypedDict

from hardpoint.base.english import count, listed
from hardpoint.campaign.model import Fought, Pilot, Unit
from hardpoint.campaign.war import War


class Chapter(TypedDict):
    title: str
    text: str


class Story(TypedDict):
    headline: str
    ending: str
    chapters: list[Chapter]  # one for each battle
    honours: list[Chapter]


def story_of(war: War, side: int) -> Story:
    result, sides = war.result, war.plan.sides
    assert result is not None
    won, lost = result.scores[side], result.scores[1 - side]
    drawn = f", {war.battles - won - lost} drawn" * (war.battles > won + lost)
    tally = f"{count(war.battles, 'battle')}: {won} won{drawn} and {lost} lost."
    if result.winners:
        winner = sides[result.winners[0]]
        headline, ending = f"Victory for {winner.name}", f"{winner.victory} {tally}".strip()
    else:
        headline, ending = "A stalemate", f"Neither side could end it. {tally}"
    chapters = [_chapter(war, side, fought) for fought in war.state.fought]
    return {"headline": headline, "ending": ending, "chapters": chapters, "honours": _honours(war, side)}


def _chapter(war: War, side: int, fought: Fought) -> Chapter:
    report, army = fought.report, fought.fielded[side]
    if report.winner is None:
        verdict = "A draw."
    elif report.winner == side:
        verdict = "A victory: the enemy withdrew." if report.withdrew else "A victory."
    else:
        verdict = "A withdrawal." if report.withdrew else "A defeat."
    own, lent = [it.name for it in army if it.unit is not None], sum(it.unit is None for it in army)
    went = listed([*own, *[f"{count(lent, war.rules.unit_word)} on loan"] * bool(lent)])
    lines = [verdict, f"{went} went in.", *fought.news[side]]
    return {"title": war.plan.missions[fought.mission].name, "text": " ".join(lines)}


def _honours(war: War, side: int) -> list[Chapter]:
    roster, honours = war.state.rosters[side], list[Chapter]()

    def honour(title: str, who: Unit | Pilot | None, number: int, noun: str) -> None:
        if who is not None and number:
            honours.append({"title": title, "text": f"{who.name}, with {count(number, noun)}"})

    ace = max(roster.pilots, key=lambda pilot: pilot.kills, default=None)
    honour("Most kills", ace, ace.kills if ace else 0, "kill")
    oldest = max(roster.units, key=lambda unit: unit.battles, default=None)
    honour("Longest service", oldest, oldest.battles if oldest else 0, "battle")
    scarred = max((roster.units[id] for id in roster.active()), key=lambda it: len(it.scars), default=None)
    honour("Hardest to kill", scarred, len(scarred.scars) if scarred else 0, "scar")
    if fallen := [pilot.name for pilot in roster.pilots if not pilot.alive]:
        honours.append({"title": "The fallen", "text": listed(fallen)})
    for rival in (pilot for pilot in war.state.rosters[1 - side].pilots if pilot.rival):
        end = "still at large" if rival.alive else "killed in the last battle"
        met = f"met {count(rival.battles, 'time')}, {count(rival.kills, 'kill')}"
        honours.append({"title": "The rival", "text": f"{rival.name}: {met}, {end}"})
    return honours
