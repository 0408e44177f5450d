"""Change a TOML text, and leave every other byte of it alone."""
