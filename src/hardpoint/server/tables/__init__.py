"""Live battles, the people and bots at them, and their playback."""
