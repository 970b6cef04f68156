"""What the lab needs from a game whose forces are bought with points. See docs/prices.md."""
