"""The level editor, with no pyglet. It changes the level's own TOML, and shows what that text loads as."""
