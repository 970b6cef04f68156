"""What carries over from one Mission of a campaign to the next. All of it is house rules."""
