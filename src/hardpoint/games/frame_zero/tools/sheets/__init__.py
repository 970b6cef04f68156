"""Mobile Frame Zero on paper."""
