"""Car combat: a set of damage decks, and a house game to use them in."""
