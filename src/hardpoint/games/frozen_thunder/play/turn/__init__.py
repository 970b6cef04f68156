"""The course of a battle: deployment, orders, the round, missions and victory."""
