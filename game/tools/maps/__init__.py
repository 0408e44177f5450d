"""A level from above. The map is drawn once, as SVG; a PNG is that, rasterised."""
