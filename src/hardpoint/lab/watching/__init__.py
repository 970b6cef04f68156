"""Looking inside battles: their events as rows, their records, and the survey that a report draws."""
