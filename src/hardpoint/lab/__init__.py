"""Studying games by playing many battles: simulation and statistics. Knows no game."""
