"""The veteran bot. Plain classes only, since this package is compiled."""
