"""The shipped levels, and in `scenery/` the files that they include."""
