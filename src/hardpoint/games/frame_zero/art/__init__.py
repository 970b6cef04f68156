"""Frames, terrain and dice, seen from above."""
