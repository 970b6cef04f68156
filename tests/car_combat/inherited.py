"""Random drivers seldom hit each other, so their battles run to the limit: keep it short."""

SHORTER = {"turn_limit": 8}
