"""Utilities that know nothing of the game: errors, files, stored formats and units."""
