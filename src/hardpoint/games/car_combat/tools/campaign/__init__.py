"""What carries over from one battle to the next. See docs/games/car-combat-campaign.md."""
