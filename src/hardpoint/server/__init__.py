"""The table in a browser: the only authority over a battle, its storage, and the page."""
