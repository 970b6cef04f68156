"""The campaign editor, which every game that has campaigns shares."""
