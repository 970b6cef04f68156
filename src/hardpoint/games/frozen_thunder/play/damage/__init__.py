"""What hits do to a unit (4.4 to 4.7)."""
