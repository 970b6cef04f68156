"""`hardpoint sim --campaign`"""

from collections.abc import Sequence

from hardpoint.base.english import count, percent
from hardpoint.base.terminal import say
from hardpoint.cli.lab.run import Run
from hardpoint.cli.output import say_json, say_table
from hardpoint.lab.campaign_matchup import arrange_campaign
from hardpoint.lab.campaigns import CampaignTally
from hardpoint.lab.statistics import span


def sim_campaigns(
    run: Run, game: str, campaign: str, level: str, bots: Sequence[str], number: int, as_json: bool
) -> None:
    tally = CampaignTally(arrange_campaign(game, campaign, level, bots, run.seed))
    with run.playing(number, "campaign") as runner:
        tally.run(runner, number)
    run.close()
    if as_json:
        say_json(tally.to_json())
    elif tally.campaigns:
        _say_totals(tally)
    run.finish()


def _say_totals(tally: CampaignTally) -> None:
    matchup, played = tally.matchup, tally.campaigns
    plan, generated = matchup.draft
    say(
        f"{'Generated' if generated else plan.name} ({matchup.game}): {count(played, 'campaign')}, "
        f"seed {matchup.seed}\n"
    )
    headings = ["Side", "Wins", "Rate", "95% interval", "Withdrawals"]
    sides = zip(matchup.forces(0), matchup.bots, tally.wins, tally.withdrawals, strict=True)
    rows = [
        (f"{name} ({bot})", won, percent(won / played), span(won, played), out)
        for name, bot, won, out in sides
    ]
    say_table(headings, rows, right=headings[1:])
    if missions := [it for it in tally.missions() if it["battles"]]:
        say()
        table = [
            (it["stage"], it["name"], it["risk"], it["battles"], percent(it["wins"] / it["battles"]))
            for it in missions
        ]
        say_table(["Stage", "Mission", "Risk", "Battles", "Won"], table, right=["Stage", "Battles", "Won"])
    say(f"\nBattles: {tally.battles / played:.1f} a campaign")
    say(f"Won after losing the first battle: {tally.comebacks} of {tally.first_lost}")
    say(f"Left of the first roster at the end: {tally.kept / played:.1f} of {len(plan.sides[0].units)}")
    if tally.crashed:
        say(f"Crashed, and not counted above: {tally.crashed}")
