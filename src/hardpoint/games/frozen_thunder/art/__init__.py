"""Frozen Thunder's pictures. Units are seen from above, nose north, with `currentColor` for their paint."""
