"""Where and when bots think, so that people's requests come first."""
