"""Editing, keeping and trying out the user's designs, for any game."""
