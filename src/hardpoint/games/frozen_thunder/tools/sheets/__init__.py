"""Frozen Thunder on paper."""
