"""What a seat sees, as shapes and panels. Knows no game."""
