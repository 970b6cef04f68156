"""Whether a company may be fielded."""

from dataclasses import dataclass

from hardpoint.content.problems import Problem, inside
from hardpoint.games.frame_zero.play.model.systems import (
    BANDS,
    MOST_OF_A_TYPE,
    MOST_SYSTEMS,
    SPLITS,
    SYSTEM_NAMES,
    SYSTEMS,
    WEAPON_FOR,
    Design,
    System,
)
from hardpoint.games.frame_zero.play.model.terms import COMPANY_SIZES


@dataclass(eq=False)
class Limits:
    players: int
    sizes: list[str]  # a company may be of any: "skirmish", "battle" or both
    rockets: int
    split_range: bool
    hazards: bool

    def __post_init__(self) -> None:
        self.fewest = min([COMPANY_SIZES[size][self.players][0] for size in self.sizes])
        self.most = max([COMPANY_SIZES[size][self.players][1] for size in self.sizes])


def frame_problems(design: Design, limits: Limits) -> list[str]:
    loadout = design.loadout
    found: list[str] = []
    if len(loadout.systems) > MOST_SYSTEMS:
        found.append(f"it has {len(loadout.systems)} systems, and a frame carries at most {MOST_SYSTEMS}.")
    for kind in SYSTEMS:
        splits = sum([loadout.splits(band) for band in BANDS if WEAPON_FOR[band] is kind])
        count = loadout.count(kind) + splits / 2.0
        if count > MOST_OF_A_TYPE:
            halves = " (a split weapon is half of each of its ranges)" if splits else ""
            name = kind.value
            text = f"it has {count:g} {name} systems{halves}, and the most of one type is {MOST_OF_A_TYPE}."
            found.append(Problem(text, *[other for other in SYSTEM_NAMES if name in other]))
    if not limits.split_range and any(kind in SPLITS for kind in loadout.kinds):
        text = "a split-range weapon needs the setting split_range."
        found.append(Problem(text, *[kind.value for kind in SPLITS]))
    if not limits.hazards and loadout.sealed:
        text = "an environmental system needs the setting hazardous_terrain."
        found.append(Problem(text, System.ENVIRONMENTAL.value))
    return found


def problems(company: list[Design], limits: Limits) -> list[str]:
    found: list[str] = []
    if not limits.fewest <= len(company) <= limits.most:
        text = (
            f"Company size: a {' or '.join(limits.sizes)} for {limits.players} players takes "
            f"{limits.fewest} to {limits.most} frames, not {len(company)}."
        )
        found.append(Problem(text, "frames"))
    rockets = sum([design.rockets for design in company])
    if rockets != limits.rockets:
        text = f"Rockets: a company has exactly {limits.rockets} single-shot rockets, not {rockets}."
        found.append(Problem(text, "rockets"))
    for at in range(len(company)):
        heading = f"Frame {at + 1} ({company[at].name}): "
        found += [inside(f"frames.{at}", heading, problem) for problem in frame_problems(company[at], limits)]
    return found
