"""A person's sitting with the game, apart from the window: time, keys, records."""
