"""The editors of its other kinds of content."""
