"""The veteran bot, which plays for the score."""
