"""Trains the networks of a game's `TrainedJudge`."""
