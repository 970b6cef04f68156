"""The files that describe units, forces, scenarios and maps, for any game."""
