"""The pictures that a player can post: a magazine's cover, and the card of a day."""
