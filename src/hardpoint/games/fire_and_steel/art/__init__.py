"""Pictures of counters."""
