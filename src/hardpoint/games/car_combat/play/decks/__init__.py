"""The damage decks. They know nothing of driving or of a map: what reaches the road is a `Consequence`."""
