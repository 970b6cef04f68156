"""What a seat sees at the table."""
