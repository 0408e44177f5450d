"""The systems that say what is sounding. They change nothing that a step or a frame reads."""
