"""From a level's files to a Level."""
