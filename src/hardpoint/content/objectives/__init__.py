"""A scenario's objectives, in one house vocabulary for every game. See docs/objectives.md."""
