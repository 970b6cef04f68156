"""The state as JSON, and the checks that it makes sense."""
