"""The club: its members, and what they do together over days."""
