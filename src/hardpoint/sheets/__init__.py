"""Printing: each game's pages, bound as a PDF. See docs/printing.md."""
