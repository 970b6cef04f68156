"""Writing content files, and keeping what a person typed in them."""
