"""Battles, steps, dice, actions, events and records. Knows no game."""
