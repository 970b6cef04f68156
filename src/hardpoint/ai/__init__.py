"""What a game's bots are built from: judges, policies, networks and observations."""
