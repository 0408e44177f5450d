"""A ride to beat, in one file with its level."""
