"""What the editors of cards and parts share."""
