"""The house rules: driving, shooting and the road."""
