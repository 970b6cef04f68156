"""The game's side of a campaign: step losses and replacements. All of it is house rules."""
