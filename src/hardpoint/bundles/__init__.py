"""One file that holds things of the user's and all that they need. See docs/files.md."""
