"""`check`'s warnings for things that stand on the road, in water or in a building."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import compress

import numpy as np

from components.movers import Chase
from components.scenery import Crossing, Flight, Kind
from components.values.footprint import Footprint, footprint_of
from components.values.mesh import ATTRIBUTES, PICTURE_U, X
from components.values.paving import SURVEYED
from components.values.spaces import Floats, MapPoints, Mask, Points
from game.level.build.obstructions import keeps_clear, obstructed, pond_outlines
from game.level.level import Level
from game.level.parse.document import Source
from game.level.parse.problems import Problem
from game.level.placement import Placement, places_and_bearings
from game.scenery.fixtures.rail import RAIL
from game.scenery.pictures import Drawing
from systems.common.outlines import HEADROOM

GRAZE = 0.1  # metres by which a wall or a trunk may overlap the road's edge
SPACING, MAX_SAMPLES = 0.5, 200  # metres between the points that are tried along a wall, and how many
POINTS_AT_ONCE = 500_000
_BARRIER = Footprint(np.array([-0.5 + 0j]), np.array([0.5 + 0j]), np.zeros(1))
_RING = np.exp(1j * np.linspace(0, math.tau, 25))


def acts(placement: Placement, *behaviours: type) -> bool:
    return any(isinstance(behaviour, behaviours) for behaviour in placement.behaviours)


def _outline(kind: Kind, height: float) -> Footprint:
    """An animal is judged by its middle, and any other round thing by its girth."""
    if kind.wall_reach:
        return footprint_of(kind.poses[0])
    if kind.barrier:
        return _BARRIER
    girth = 0.0 if kind.species else kind.girth
    if girth * height < SURVEYED:
        return Footprint(np.zeros(1, complex), np.zeros(1, complex), np.array([girth]))
    return Footprint(girth * _RING[:-1], girth * _RING[1:], np.zeros(len(_RING) - 1))


def _samples(outline: Footprint, size: float) -> tuple[Points, Floats]:
    """Points along its walls, and the wall's radius at each."""
    counts = (
        np.ceil(np.abs(outline.ends - outline.starts) * size / SPACING).clip(0, MAX_SAMPLES).astype(int) + 1
    )
    points = [np.linspace(*wall) for wall in zip(outline.starts, outline.ends, counts, strict=True)]
    return np.concatenate(points), outline.radii.repeat(counts)


def _overlaps(level: Level, things: list[Placement]) -> tuple[Floats, Floats]:
    """How far the middle of each of these things of one kind is onto the road, and how far any of it is."""
    places, bearings = places_and_bearings(things, level.road.route)
    heights, lengths, turns, mirrored = np.array([(t.height, t.length, t.turn, t.mirrored) for t in things]).T
    depths, breadths = (
        np.asarray(np.where(lengths > 0, lengths, heights)),
        np.where(mirrored, -heights, heights),
    )
    points, radii = _samples(_outline(things[0].kind, heights.max()), max(heights.max(), depths.max()))
    deepest = np.empty(len(things))
    at_once = POINTS_AT_ONCE // len(points)
    for batch in (slice(start, start + at_once) for start in range(0, len(things), at_once)):
        offsets = np.outer(depths[batch], points.real) + 1j * np.outer(breadths[batch], points.imag)
        tried = places[batch, None] + offsets * np.exp(1j * (bearings + turns)[batch, None])
        insets = level.road.paving.inset(MapPoints(tried.ravel())).reshape(tried.shape)
        deepest[batch] = (insets + np.outer(heights[batch], radii).clip(0, SURVEYED)).max(axis=1)
    return level.road.paving.inset(places), deepest


def _covers(level: Level, things: list[Placement], drawing: Drawing) -> Mask:
    """Which of these pictures of one kind hide some of the road, since they turn to face the rider.

    What is over the rider's head does not count. An animal may lean over the road as far as its middle.
    """
    kind, spans = things[0].kind, drawing.spans()
    places, bearings = places_and_bearings(things, level.road.route)
    heights, lifts, mirrored = np.array([(t.height, t.lift, t.mirrored) for t in things]).T
    rows = ((HEADROOM - lifts) / heights * len(spans)).astype(np.intp).clip(0, len(spans) - 1)
    corners = kind.poses[0].details[0].views[0].reshape(-1, ATTRIBUTES)
    is_flipped = corners[corners[:, PICTURE_U].argmin(), X] > 0
    wide, tall = drawing.extent
    breadths = np.where(mirrored != is_flipped, -heights, heights) * wide / tall
    ends = places[:, None] + (spans[rows] - 0.5) * (1j * breadths * np.exp(1j * bearings))[:, None]
    count = min(math.ceil(np.abs(breadths).max() / SPACING) + 1, MAX_SAMPLES)
    deepest = np.full(len(things), -np.inf)
    for share in np.linspace(0, 1, count):
        deepest = np.maximum(deepest, level.road.paving.inset(MapPoints(ends @ (1 - share, share))))
    halves = np.array([level.road.route.half_width_on(thing.segment, thing.along) for thing in things])
    return deepest > (halves - SPACING if kind.species else GRAZE)


def by_source(things: Iterable[Placement]) -> Iterable[list[Placement]]:
    """A thing of a placed set is judged with the entry that put the set there."""
    groups: dict[Source, list[Placement]] = defaultdict(list)
    for thing in things:
        groups[thing.moved_by].append(thing)
    return groups.values()


def where(level: Level, thing: Placement) -> str:
    label = level.segment_label(thing.segment)
    return f"on segment {label} at along = {thing.along:.4g}, across = {thing.across:.4g}"


def on_the_road(level: Level) -> Iterator[Problem]:
    kinds: dict[Kind, list[Placement]] = defaultdict(list)
    for thing in level.placements:
        if thing.kind is not RAIL and thing.lift < HEADROOM and not acts(thing, Crossing, Flight, Chase):
            kinds[thing.kind].append(thing)
    wholly: list[Placement] = []
    partly: list[Placement] = []
    covering: list[Placement] = []
    for kind, things in kinds.items():
        if isinstance(drawing := kind.poses[0].picture, Drawing):
            covering += compress(things, _covers(level, things, drawing))
        middles, deepest = _overlaps(level, things)
        wholly += (things[number] for number in np.flatnonzero(middles > 0))
        partly += (things[number] for number in np.flatnonzero((middles <= 0) & (deepest > GRAZE)))
    for first, *others in by_source(wholly):
        more = f", and so do {len(others):,} more; keep_off = 1 leaves them out" if others else ""
        yield first.moved_by.warning(
            f"a {first.kind.name} stands on the road, {where(level, first)}{more}", "on the road"
        )
    told = {thing.moved_by for thing in wholly}
    for first, *others in by_source(thing for thing in partly if thing.moved_by not in told):
        more = f", and so do {len(others):,} more; move them out" if others else "; move it out"
        message = f"a {first.kind.name} stands on the road with part of its foot, {where(level, first)}{more}"
        yield first.moved_by.warning(message, "on the road")
    told |= {thing.moved_by for thing in partly}
    for first, *others in by_source(thing for thing in covering if thing.moved_by not in told):
        more = f", and so do {len(others):,} more; move them out" if others else "; move it out"
        message = f"a {first.kind.name} covers the road, since a picture faces the rider"
        yield first.moved_by.warning(f"{message}, {where(level, first)}{more}", "on the road")


def strewn_in_the_way(level: Level) -> Iterator[Problem]:
    """Of solid things, unless their author has chosen. What is strewn on a river or the sea is hidden."""
    data = level.source.document.data
    things = level.placements
    wary = np.array(
        [t.keep_clear is None and t.kind.girth > 0 and keeps_clear(t, True) for t in things], bool
    )
    if "keep_clear" in data or not wary.any():
        return
    cure = "write keep_clear = true at the top of the level to leave them out"
    cure += ", with format = 2" if data["format"] == 1 else ""
    found = obstructed(things, wary, level.road, pond_outlines(level.ponds), room=False)
    for obstacle, mask in zip(("a pond", "a building"), found, strict=True):
        for first, *others in by_source(things[number] for number in np.flatnonzero(mask)):
            more = f", and {len(others):,} more" if others else ""
            message = f"this scatter puts a {first.kind.name} in {obstacle}, {where(level, first)}{more}"
            yield first.moved_by.warning(
                f"{message}; {cure}", "in water" if obstacle == "a pond" else "in a building"
            )
