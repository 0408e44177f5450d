"""OpenGL and the window: the only code that imports pyglet. Go through `start`, which readies it first."""
