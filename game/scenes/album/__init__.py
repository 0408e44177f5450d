"""The album of the player's covers."""
