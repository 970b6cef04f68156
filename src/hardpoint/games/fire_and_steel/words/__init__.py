"""Prompts, refusals and log lines."""
