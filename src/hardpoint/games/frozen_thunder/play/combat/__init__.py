"""Fire (chapter 4), from its declaration to its hits."""
