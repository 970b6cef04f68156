"""Backups: one SQLite file with the battles, the trackers and the files under `content/`."""
