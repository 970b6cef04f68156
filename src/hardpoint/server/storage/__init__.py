"""The data folder: the database, its migrations and its backups."""
