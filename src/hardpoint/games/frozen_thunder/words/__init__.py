"""The log, the prompts and the refusals, in English."""
