"""An assignment in the window."""
