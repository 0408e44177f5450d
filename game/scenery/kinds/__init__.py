"""One file for each kind that is built of triangles. Each defines `STOCK`."""
