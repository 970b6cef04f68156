"""The editors of content other than units."""
