"""Frozen Thunder, by Todd Zircher: grav tanks, secret orders and a damage template."""

COMMAND_SUMMARIES = {"survivors": "Save a Frozen Thunder battle's survivors as a force."}
