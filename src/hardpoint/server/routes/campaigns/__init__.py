"""The page's routes for campaigns."""
