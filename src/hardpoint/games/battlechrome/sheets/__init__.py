"""BattleChrome on paper."""
