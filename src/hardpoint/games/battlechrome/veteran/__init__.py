"""The veteran bot. It is handed one seat's view, and nothing more."""
