"""Choose the cover that is in view. Reads Camera, Land and Lookout; writes DrawList and Surroundings."""

from collections.abc import Iterator

import esper
import numpy as np

from components.draw_list import DrawList
from components.frame import Camera, Lookout
from components.land_draw import NEAR_WITHIN, Runs
from components.level import Land
from components.values.cover import HANDOVER, Lod
from components.values.cover_index import CoverIndex, Stand
from components.values.numbers import ranges
from components.values.quality import Quality
from components.values.spaces import Floats, Ints, MapPoints
from components.world import the
from systems.common.cover_runs import by_part
from systems.common.near_chunks import NearChunks
from systems.common.surroundings import round_camera


def chunks_round(middle: complex, index: CoverIndex, quality: Quality) -> NearChunks:
    reaches = index.at[quality]
    return NearChunks.round(middle, index.chunks, reaches.spatial_index, reaches.reach)


def in_view(index: CoverIndex, camera: Camera, quality: Quality) -> tuple[Ints, Floats]:
    """The chunks, and how far off each is: part by part, and nearest first."""
    chunks, gaps = round_camera(chunks_round, index, quality).over(the(Lookout).horizon).in_view(camera)
    order = (index.owners[chunks] * 1e6 + gaps).argsort()
    return chunks[order], gaps[order]


def one_by_one(stand: Stand, runs: Runs, camera: Camera, start: float, end: float) -> Runs:
    """A finer model has too many triangles to draw for a whole chunk, so each plant is a run of its own."""
    plants = ranges(runs.firsts.astype(np.intp), runs.counts.astype(np.intp))
    feet = camera.sees(MapPoints(stand.plants.places[plants]))
    gaps = np.abs(feet)
    plants = plants[
        (gaps >= HANDOVER * start) & (gaps < end) & camera.spans(feet, stand.plants.heights[plants] + 1)
    ]
    return Runs(stand, plants.astype(np.int32), np.ones(len(plants), np.int32), runs.lod)


def by_lod(runs: Runs, gaps: Floats, camera: Camera, quality: Quality) -> Iterator[Runs]:
    part, firsts, counts, _ = runs
    if isinstance(part, Stand):
        for lod in Lod.NEAR, Lod.FAR:
            start, end = part.planting.span(lod, quality)
            if start < end < np.inf and (count := int(gaps.searchsorted(end))):
                yield one_by_one(part, Runs(part, firsts[:count], counts[:count], lod), camera, start, end)
        yield Runs(
            part, firsts, counts, part.planting.last_lod
        )  # the shader leaves out those that are too near
        return
    if count := int(gaps.searchsorted(NEAR_WITHIN[quality])):
        yield Runs(part, firsts[:count], counts[:count], Lod.NEAR)
    if count < len(gaps):
        yield Runs(part, firsts[count:], counts[count:])


class ShowCover(esper.Processor):
    def process(self) -> None:
        draw = the(DrawList).hills
        if not (draw and (index := the(Land).cover_index)):
            return
        camera, quality = the(Camera), draw.quality
        chunks, gaps = in_view(index, camera, quality)
        # As many plants for each pixel, however far off they are.
        shares = (index.at[quality].all_within[chunks] / np.maximum(gaps, 1)).clip(0, 1) ** 2
        counts = np.ceil(index.chunks.counts[chunks] * shares - index.leads[chunks]).astype(np.int32)
        (kept,) = ((counts != 0) & (gaps < draw.sight)).nonzero()
        gaps = gaps[kept]
        draw.cover = [
            each
            for runs, own in by_part(index, chunks[kept], counts[kept])
            for each in by_lod(runs, gaps[own], camera, quality)
        ]
