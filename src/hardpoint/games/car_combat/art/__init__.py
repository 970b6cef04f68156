"""Vector art: vehicles, the road and the cards."""
