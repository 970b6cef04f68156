"""The editor of hex maps, which any game with such maps can offer. See docs/maps.md."""
