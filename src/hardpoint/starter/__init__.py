"""What `hardpoint new-game` writes: a package with a small game in it."""
