"""Campaigns under way on a server: their people, their storage and their battles."""
