"""What the game offers away from the table."""
