"""From data files to the cards and Missions that the rules use."""
