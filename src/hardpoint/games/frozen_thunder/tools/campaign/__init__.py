"""The game's part in a campaign."""
