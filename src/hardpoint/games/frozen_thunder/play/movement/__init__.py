"""Movement (chapter 3) and the terrain (chapter 5)."""
