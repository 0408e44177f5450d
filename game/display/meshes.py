"""Draw many copies of some meshes in one call. The driver keeps the meshes; a frame sends a row a copy."""

import numpy as np

from components.values.spaces import Floats32, Ints, Rows
from components.values.variants import Variants
from game.display.buffers import TriangleBuffer
from game.display.textures import FloatTable, Unit

SOURCE = np.dtype([("source", "i4", (2,))])


class MeshBuffer:
    """For the shaders that include meshes.glsl or skinning.glsl."""

    def __init__(self) -> None:
        self._shapes, self._rows = FloatTable(Unit.SHAPES), FloatTable(Unit.ROWS)
        self._vertices: Floats32 | None = None
        self._joined: tuple[Variants, bytes] | None = None
        self._triangles = TriangleBuffer(SOURCE)
        self.starts: Ints = np.zeros(1, np.intp)
        """Each copy's first triangle, and then how many there are in all."""

    def fill(self, variants: Variants, numbers: Ints, rows: Rows) -> None:
        """The copies of those variants, with a row for each."""
        self._rows.fill(rows)
        if (wanted := (variants, numbers.tobytes())) != self._joined:  # often they are last frame's
            self._joined = wanted
            self._join(variants, numbers)

    def _join(self, variants: Variants, numbers: Ints) -> None:
        copies = variants.copies(numbers)
        if variants.vertices is not self._vertices:
            self._vertices = variants.vertices
            self._shapes.fill(variants.vertices)
        sources = np.empty((len(copies.sources), 2), np.int32)
        sources[:, 0], sources[:, 1] = copies.sources, copies.owners
        self._triangles.fill(sources, copies.corners)
        self.starts = np.concatenate(([0], copies.counts.cumsum()))

    def draw(self, first: int, past: int) -> None:
        """Those of the copies, with the program that is in use."""
        self._shapes.bind()
        self._rows.bind()
        self._triangles.draw(int(self.starts[first]), int(self.starts[past]))
