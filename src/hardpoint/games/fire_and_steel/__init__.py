"""BattleChrome: Fire and Steel, by Jon Compton: counters on a hex map."""
