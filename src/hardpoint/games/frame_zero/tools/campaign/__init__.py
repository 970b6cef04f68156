"""The game's side of a campaign, in which lost systems stay lost. All of it is house rules."""
