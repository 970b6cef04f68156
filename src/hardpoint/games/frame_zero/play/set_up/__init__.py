"""Before the first round: the companies, the bid, the terrain and deployment."""
