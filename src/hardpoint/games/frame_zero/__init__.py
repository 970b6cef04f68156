"""Mobile Frame Zero: Rapid Attack."""

COMMAND_SUMMARIES = {"bid": "Work out a Mobile Frame Zero bid."}
