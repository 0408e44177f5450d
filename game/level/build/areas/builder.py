"""From a level's [[area]] tables, and what is `beside` its segments, to Areas that do not overlap."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import shapely
from shapely.geometry.base import BaseGeometry

from components.level import Road
from components.values.color import Color
from components.values.spaces import Ints, Points, pairs
from game.land.outlines import Shapes, as_lines, long_bearing, mended, polygons_in
from game.land.plan import Area
from game.level.build.areas.parcels import PARCEL, parcels
from game.level.build.areas.strips import Corridor, Roadsides
from game.level.build.misfits import high_waters
from game.level.parse.contents import ParsedLevel
from game.level.parse.document import Source
from game.level.parse.problems import BadFileError
from game.level.schema.areas import MAX_AREAS, AreaSpec, BesideSpec, CoverSpec

MAX_CROSSINGS, MAX_OVERLAPS = 100_000, 300_000
MAX_BORDERS = 20_000_000.0  # metres
MAX_PLANTS, LEAST_ROOM = 5_000_000, 4.0  # and the square metres that one has, at the least
BEARING_STEP = math.pi / 127  # what a vertex can hold, so that a crop stands on its ground's stripes
SIDES = {"left": (-1,), "right": (1,), "both": (-1, 1)}
NEIGHBOURS = 3  # pairs of sides that meet, for each side, where outlines only share their borders
GARDEN_SPACING = 21.0  # metres between the trees of a town
AT_ONCE = 100  # shapes that are counted against a limit before it is looked at


class _Patch(NamedTuple):
    """An area as it is written, before any other covers it."""

    shape: BaseGeometry
    spec: CoverSpec
    source: Source


def _refusal(source: Source, message: str) -> BadFileError:
    return BadFileError([source.error(message)])


def _runs(parsed: ParsedLevel) -> Iterator[tuple[range, int, BesideSpec, Source]]:
    """Segments in a row that have the same on one side make one strip. A later table covers an earlier."""
    runs: dict[tuple[int, int, str], list[tuple[range, int, BesideSpec, Source]]] = defaultdict(list)
    for number, segment in enumerate(parsed.level.segment):
        for side in (-1, 1):
            specs = [(place, each) for place, each in enumerate(segment.beside) if side in SIDES[each.side]]
            for layer, (place, spec) in enumerate(specs):
                alike = runs[layer, side, spec.model_dump_json(exclude={"side"})]
                if alike and alike[-1][0].stop == number:
                    alike[-1] = (range(alike[-1][0].start, number + 1), *alike[-1][1:])
                else:
                    source = parsed.source / "segment" / number / "beside" / place
                    alike.append((range(number, number + 1), side, spec, source))
    for _, alike in sorted(runs.items(), key=lambda each: each[0][0]):
        yield from alike


def _strips(parsed: ParsedLevel, road: Road) -> list[_Patch]:
    if not (runs := list(_runs(parsed))):
        return []
    if len(runs) > MAX_AREAS:
        raise _refusal(runs[MAX_AREAS][3], f"a level can have {MAX_AREAS:,} areas at the most")
    roadsides = Roadsides(road)
    return [
        _Patch(roadsides.strip(segments, side, spec.far), spec, source)
        for segments, side, spec, source in runs
    ]


def _meetings(shapes: Shapes, most: int) -> tuple[Ints, Ints, int | None]:
    """Each pair of an earlier and a later shape that meet; and the shape at which they pass the most."""
    tree, found, count = shapely.STRtree(shapes), [np.empty((2, 0), np.intp)], 0
    # It begins with a few at a time, since in a scribble each one meets most of the others.
    starts = [
        0,
        *(2**power for power in range(AT_ONCE.bit_length() - 1)),
        *range(AT_ONCE, len(shapes), AT_ONCE),
    ]
    for start, stop in pairwise((*starts, max(len(shapes), AT_ONCE))):
        earlier, later = tree.query(shapes[start:stop], "intersects")
        found.append(np.array((earlier + start, later))[:, earlier + start < later])
        if (count := count + found[-1].shape[1]) > most:
            return found[-1][0], found[-1][1], int(found[-1][0, most - count])
    earlier, later = np.hstack(found)
    return earlier, later, None


def _places(points: list[list[float]]) -> Points:
    places: Points = np.array(points) @ (1j, 1)
    return places


def _sides(spec: AreaSpec) -> Points:
    """The (side, 2) ends of each."""
    lines = [spec.points + spec.points[:1] * (spec.width is None), *(hole + hole[:1] for hole in spec.holes)]
    return np.concatenate([np.column_stack((line[:-1], line[1:])) for line in map(_places, lines)])


def _shape(spec: AreaSpec) -> BaseGeometry:
    places, holes = _places(spec.points), [mended(_places(hole)) for hole in spec.holes]
    if spec.width is None:
        return _less(mended(places), holes)
    line = shapely.LineString(pairs(places))
    return _less(line.buffer(spec.width / 2, cap_style="flat", join_style="mitre", mitre_limit=2), holes)


def _outlined(parsed: ParsedLevel) -> list[_Patch]:
    """The limits come first, since mending and overlaying cost as much as the outlines cross."""
    specs, sources = parsed.level.area, parsed.outline_sources("area")
    sides = list(map(_sides, specs))
    edges, owners = np.concatenate(sides), np.arange(len(specs)).repeat(list(map(len, sides)))
    if (lengths := np.abs(edges[:, 1] - edges[:, 0]).cumsum())[-1] > MAX_BORDERS:
        message = f"a level's outlines can be {MAX_BORDERS / 1000:,.0f} km long in all; this one passes that"
        raise _refusal(sources[owners[lengths.searchsorted(MAX_BORDERS)]] / "points", message)
    *_, tangled = _meetings(as_lines(edges), MAX_CROSSINGS + NEIGHBOURS * len(edges))
    if tangled is not None:
        message = f"outlines can cross themselves and each other {MAX_CROSSINGS:,} times at the most"
        raise _refusal(sources[owners[tangled]] / "points", message)
    patches = [_Patch(_shape(spec), spec, source) for spec, source in zip(specs, sources, strict=True)]
    message = "these points enclose no area; give the corners of at least a square metre, as [east, north]"
    if faults := [(each.source / "points").error(message) for each in patches if not polygons_in(each.shape)]:
        raise BadFileError(faults)
    return patches


def _less(shape: BaseGeometry, covers: list[BaseGeometry]) -> BaseGeometry:
    return shapely.difference(shape, shapely.union_all(covers)) if covers else shape


def _overlaid(patches: list[_Patch], road: Road) -> list[_Patch]:
    """What is left of each, under the later ones and the road. One covers nothing within its `near`."""
    earlier, later, crowded = _meetings(np.array([each.shape for each in patches]), MAX_OVERLAPS)
    if crowded is not None:
        raise _refusal(patches[crowded].source, f"at the most, {MAX_OVERLAPS:,} pairs of areas can overlap")
    corridor = Corridor(road)
    shapes = np.array(
        [
            _less(shape, corridor.through(shape, spec.near)) if spec.near else shape
            for shape, spec, _ in patches
        ]
    )
    covers = np.split(shapes[later], earlier.searchsorted(np.arange(1, len(shapes))))
    return [
        patch._replace(shape=_less(shape, [*own, *corridor.through(shape, 0)]))
        for patch, shape, own in zip(patches, shapes, covers, strict=True)
    ]


def _area(outline: shapely.Polygon, spec: CoverSpec, crop: str) -> Area:
    bearing = 0.0
    if spec.cover == "field":
        bearing = long_bearing(outline) if spec.rows is None else math.radians(spec.rows % 180)
        bearing = round(bearing / BEARING_STEP) * BEARING_STEP
    return Area(
        outline,
        spec.cover,
        Color.of(spec.color) if spec.color else None,
        crop,
        spec.level,
        spec.houses,
        spec.seed,
        trees=tuple(spec.trees),
        plants=tuple(spec.plants),
        spacing=GARDEN_SPACING if spec.gardens else spec.spacing,
        has_gardens=spec.gardens,
        bearing=bearing,
        hedged=spec.cover == "field" if spec.hedge is None else spec.hedge,
    )


def _is_patchwork(spec: CoverSpec) -> bool:
    return spec.cover == "field" and len(spec.crop) > 1


def _pieces(patch: _Patch) -> Iterator[Area]:
    spec = patch.spec
    for whole in polygons_in(patch.shape):
        fields = parcels(whole, spec.crop, spec.seed) if _is_patchwork(spec) else [(whole, spec.crop[0])]
        yield from (_area(outline, spec, crop) for outline, crop in fields)


def _refuse_too_many_plants(pieces: list[tuple[Area, Source]], road: Road) -> None:
    if sum(area.outline.area for area, _ in pieces) < MAX_PLANTS * LEAST_ROOM:
        return
    from game.cover.plants.census import first_past  # its libraries take a while to import

    if (number := first_past(MAX_PLANTS, [area for area, _ in pieces], road)) is not None:
        message = f"a level can have about {MAX_PLANTS:,} trees and other plants; this area passes that"
        raise _refusal(pieces[number][1], message)


def areas_of(parsed: ParsedLevel, road: Road) -> list[Area]:
    """An [[area]] covers what is beside a segment. Raises a BadFileError."""
    if not (patches := _strips(parsed, road) + (_outlined(parsed) if parsed.level.area else [])):
        return []
    count = 0.0
    for shape, spec, source in patches:
        if (count := count + 1 + _is_patchwork(spec) * shape.area / math.prod(PARCEL)) > MAX_AREAS:
            message = f"a level can have {MAX_AREAS:,} areas at the most, counting each field of a patchwork"
            raise _refusal(source, message)
    patches = _overlaid(patches, road)
    levelled = [(shape, spec.level, source) for shape, spec, source in patches if spec.level is not None]
    if levelled and (faults := high_waters(levelled, road)):
        raise BadFileError(faults)
    parsed.warnings.extend(
        source.warning("this area is never seen, since later areas or the road cover all of it", "never seen")
        for shape, spec, source in patches
        if not (isinstance(spec, BesideSpec) or polygons_in(shape))
    )
    pieces = [(area, patch.source) for patch in patches for area in _pieces(patch)]
    _refuse_too_many_plants(pieces, road)
    return [area for area, _ in pieces]
