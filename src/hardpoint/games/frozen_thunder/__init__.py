"""Frozen Thunder, by Todd Zircher: grav tanks, secret orders and a damage template."""
