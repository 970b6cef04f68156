"""Telling members that it is their turn, and other news, through the host's Apprise channels."""
