"""Fire and Steel on paper."""
