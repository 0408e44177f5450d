"""What `game.api` offers to programs."""
