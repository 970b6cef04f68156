"""BattleChrome 2.0, by Michael Anderson (One Small Step)."""
