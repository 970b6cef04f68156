"""BattleChrome at the table: the board, the cards, and what can be clicked."""
