"""`hardpoint train`: one trainer for every game, built on the public environments. See docs/training.md."""
