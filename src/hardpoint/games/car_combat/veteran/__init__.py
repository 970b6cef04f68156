"""The veteran bot."""
