"""Car combat on paper."""
