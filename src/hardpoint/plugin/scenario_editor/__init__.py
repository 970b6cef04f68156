"""The scenario editor that every game shares, and what it has in common with other editors of a board."""
