"""Companies, battlefields and scenarios: from files to a set-up."""
