"""The widgets that designers, odds pages and trackers are built from."""
