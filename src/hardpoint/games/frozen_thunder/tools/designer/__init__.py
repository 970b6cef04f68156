"""The designers of units and forces, and the pickers of the odds page."""
