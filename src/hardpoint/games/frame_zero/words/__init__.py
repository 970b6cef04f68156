"""The log, the prompts and the lessons."""
