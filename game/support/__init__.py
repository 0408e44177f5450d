"""Plumbing that knows nothing of the game: errors, files, stored formats and units."""
