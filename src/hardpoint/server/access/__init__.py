"""Who may ask what: the guard, the host's key and the limits."""
