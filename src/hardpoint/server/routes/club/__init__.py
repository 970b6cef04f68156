"""The routes of the club."""
