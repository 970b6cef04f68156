"""`hardpoint bid`"""

import json
from typing import Annotated

import typer

from hardpoint.base.english import count
from hardpoint.base.errors import InputError
from hardpoint.base.terminal import say, tell
from hardpoint.engine.modifiers import arithmetic
from hardpoint.games.frame_zero.content.catalogue import catalogue, designs
from hardpoint.games.frame_zero.play.model.terms import COMPANY_SIZES, MOST_PLAYERS, STATIONS
from hardpoint.games.frame_zero.play.set_up.bid import points_per_asset
from hardpoint.games.frame_zero.play.set_up.legality import Limits, problems


def bid(
    files: Annotated[list[str], typer.Argument(metavar="FILE...", help="Company files, or stock ids.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Mobile Frame Zero: each company's points per asset and starting score. Ties are left unbroken."""
    if not 2 <= len(files) <= MOST_PLAYERS:
        raise InputError(f"a bid takes 2 to {MOST_PLAYERS} companies, not {len(files)}")
    specs = [catalogue().company(file) for file in files]
    companies, stations = [designs(spec) for spec in specs], STATIONS[len(files)]
    bids = points_per_asset(companies)
    scores = [(len(company) + stations) * worth.total for company, worth in zip(companies, bids, strict=True)]
    rows = list(zip(specs, companies, bids, scores, strict=True))
    for spec, company, _, _ in rows:
        rockets = sum(design.rockets for design in company)  # they play no part in the bid
        limits = Limits(len(files), list(COMPANY_SIZES), rockets, split_range=True, hazards=True)
        for problem in problems(company, limits):
            tell(f"Warning: {spec.name}: {problem}")
    if as_json:
        listed = [{"name": s.name, "per_asset": worth.total, "score": score} for s, _, worth, score in rows]
        say(json.dumps(listed))
        return
    for spec, company, worth, score in rows:
        systems = sum(len(design.loadout.systems) for design in company)
        say(f"{spec.name}: {score} points, {_role(score, scores)}")
        say(f"  {count(len(company), 'frame')} with {count(systems, 'system')}; {count(stations, 'station')}")
        say(f"  Per asset: {arithmetic(worth.terms)}")


def _role(score: int, scores: list[int]) -> str:
    tied = scores.count(score) > 1
    if score == max(scores):
        return "tied for defender" if tied else "defender"
    if score == min(scores):
        return "tied for point attacker" if tied else "point attacker"
    return "attacker"


COMMANDS = {"bid": bid}
