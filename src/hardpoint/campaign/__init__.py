"""Linked battles with a roster, for any game. All of its rules are house rules: see docs/campaigns.md."""
