"""The rules in play. Plain classes only, since this package is compiled."""
