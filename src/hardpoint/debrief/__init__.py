"""A finished battle, explained: chances, turning points, luck, damage and better choices."""
