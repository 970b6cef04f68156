"""The veteran bot. It sees one seat's view and nothing more."""
