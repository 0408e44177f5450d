"""The tour in the window: its map, its races, its rewards and its ending."""
