"""Make an SVG safe and quick to draw, and rewrite what the renderer would get wrong."""
