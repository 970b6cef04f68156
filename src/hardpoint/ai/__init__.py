"""What a game's bots are built from: judges, networks, observations and advice."""
