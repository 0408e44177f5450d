"""OpenGL and the window: the only code that imports pyglet. Go through `start`, which readies it first."""

LONGEST_SIDE = 8192  # of a picture, in pixels
