"""Counters, forces, maps and scenarios, from files to a set-up."""
