"""Frozen Thunder at the table. Everything here is made from one seat's view."""
