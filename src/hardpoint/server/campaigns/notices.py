"""Telling a member that a campaign waits for them. Its battles give their own notices."""

import sqlite3

from hardpoint.server.campaigns.company import Running
from hardpoint.server.club.notices.channels import quoted
from hardpoint.server.club.notices.outbox import Notices


def tell_who_is_wanted(
    notices: Notices, sql: sqlite3.Connection, before: Running | None, now: Running
) -> None:
    """Only between rivals, since anyone else is waited for because of what their own side has just done."""
    people, name = now.company.people, quoted(now.war.plan.name)
    for number, person in enumerate(people):
        if before is None:
            text = f"You have a place in the campaign {name}." if number else ""
        elif len(now.company.sides) > 1 and now.waits_for(person.side) and not before.waits_for(person.side):
            text = f"The campaign {name} is waiting for you."
        else:
            text = ""
        if text and person.member:
            notices.tell(person.member, text, f"campaign/{now.id}", sql)
