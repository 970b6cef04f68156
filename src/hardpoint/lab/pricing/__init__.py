"""What things should cost, and buying forces so that a battle can tell. See docs/prices.md."""
