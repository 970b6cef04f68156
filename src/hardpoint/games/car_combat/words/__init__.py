"""Log lines, prompts and refusals."""
