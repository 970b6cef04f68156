"""The hex grid and the free-measure plane. Knows no game."""
