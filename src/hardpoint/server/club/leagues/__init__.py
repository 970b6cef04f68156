"""Leagues. Only the terms and the results are stored: the pairings and the standings follow from them."""
