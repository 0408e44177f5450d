"""Functions that several systems share. None is a system."""
