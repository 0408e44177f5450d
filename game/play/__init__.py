"""Playing: all that the window does, apart from the window. Nothing here needs a display."""
