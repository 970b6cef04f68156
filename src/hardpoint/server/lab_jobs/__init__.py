"""The lab's background jobs."""
