"""What the editor draws over the level."""
