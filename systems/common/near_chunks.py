"""The chunks that can be seen from round the camera, and which of those are in view."""

from dataclasses import dataclass, field

import numpy as np

from components.frame import Camera
from components.values.horizon import Horizon
from components.values.spaces import Floats, Ints, MapPoints, Mask
from components.values.spatial_index import SpatialIndex
from components.values.terrain import Chunks
from systems.common.surroundings import ROAMING


@dataclass
class NearChunks:
    numbers: Ints
    middles: MapPoints
    radii: Floats
    tops: Floats
    reaches: Floats
    """Metres from which each can be seen."""
    _unhidden: "tuple[Horizon, NearChunks] | None" = field(default=None, init=False)

    @classmethod
    def round(
        cls, middle: complex, chunks: Chunks, index: SpatialIndex, reaches: Floats | float
    ) -> "NearChunks":
        """In order, those that a camera within ROAMING of that middle may see."""
        near = np.sort(index.near(middle, radius=ROAMING))
        reaches = np.broadcast_to(reaches, chunks.radii.shape)[near]
        found = cls(near, MapPoints(chunks.middles[near]), chunks.radii[near], chunks.tops[near], reaches)
        return found.where(np.abs(found.middles - middle) - found.radii < reaches + ROAMING)

    def where(self, is_kept: Mask) -> "NearChunks":
        (kept,) = is_kept.nonzero()
        middles = MapPoints(self.middles[kept])
        return NearChunks(self.numbers[kept], middles, self.radii[kept], self.tops[kept], self.reaches[kept])

    def over(self, horizon: Horizon | None) -> "NearChunks":
        """Those that it does not hide. One horizon serves for many frames, so the answer is kept."""
        if not horizon:
            return self
        if not self._unhidden or self._unhidden[0] is not horizon:
            self._unhidden = horizon, self.where(~horizon.hides(self.middles, self.radii, self.tops))
        return self._unhidden[1]

    def in_view(self, camera: Camera) -> tuple[Ints, Floats]:
        """Their numbers, and how far off each is."""
        middles = camera.sees(self.middles)
        gaps = np.abs(middles) - self.radii
        (seen,) = ((gaps < self.reaches) & camera.spans(middles, self.radii)).nonzero()
        return self.numbers[seen], gaps[seen]
