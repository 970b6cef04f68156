"""What a game tells the campaign engine. See docs/adding-a-game.md."""
