"""The files that describe vehicles and scenarios, and what is made from them."""
