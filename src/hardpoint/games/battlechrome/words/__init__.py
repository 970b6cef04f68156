"""BattleChrome in words: prompts, refusals, the log and the text on cards. All come from a view."""
