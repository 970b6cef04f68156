"""Components, designs, forces and scenarios: their files, and how they become a battle."""
