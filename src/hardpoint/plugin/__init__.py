"""What a game plugs into: its interface, the registry, content files and odds."""
