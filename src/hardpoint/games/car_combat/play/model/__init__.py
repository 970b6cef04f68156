"""What the rules work on: the pieces, the state and a seat's view of it."""
