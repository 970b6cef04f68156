"""The table: what a seat sees and can click."""
