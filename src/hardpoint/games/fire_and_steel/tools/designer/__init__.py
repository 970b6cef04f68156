"""The designers of forces and counters, and the pickers of the odds page."""
