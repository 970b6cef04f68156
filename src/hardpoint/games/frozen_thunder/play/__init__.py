"""The rules. Plain classes only, since this package is compiled."""
