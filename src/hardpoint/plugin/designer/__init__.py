"""What a game needs to describe its designer and its odds page."""
