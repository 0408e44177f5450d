"""Photo safari in the window: the outing, its keys, its viewfinder and its screens."""
