"""The map's buildings, moved or cut back where they would stand on the road."""

import cmath
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import shapely
from PIL import ImageColor
from shapely.geometry.base import BaseGeometry

from components.level import Road
from components.values.color import Color
from components.values.spaces import Floats, Ints, pairs
from game.land.noise import hashed
from game.land.outlines import Shapes, as_lines, corners_of, long_bearing, polygons_in
from game.level.build.buildings.builder import FROM_WATER, MAX_WALL, WIDEST, roadway_near
from game.level.parse.outlines import MAX_POINTS
from game.level.schema.buildings import MAX_BUILDINGS, MAX_CORNERS
from game.tracks.place.detail import Distances
from game.tracks.place.features import POINT, POLYGON, Features, Properties, number_in
from game.tracks.tiles.seams import shapes_of

ALL_WITHIN, PER_KM, AT_LEAST = 200.0, 130, 600  # metres from the road; and how many may stand in all
SMALLEST, VISIBLE = 4.0, 0.2  # square metres; and so many more for each metre beyond ALL_WITHIN
BOXED_FROM = 250.0  # metres from the road at which a house that is nearly a rectangle becomes one
SPARE, FURTHEST_MOVE = 0.3, 4.0  # metres
UNKNOWN_HEIGHT = 5  # what the schema gives a building that has no height
AREAS, HEIGHTS = (15, 40, 70, 130, 400, 1500), (2.8, 3.8, 6.2, 8.4, 10.2, 10)  # how tall one usually is
ROOF, LOWEST_STOREYS = 2.0, 3.0  # metres that a roof adds to a height that was reckoned from storeys
CHAPEL, TOWER_SIDES, TOWER_HEIGHTS = 110.0, (3.5, 7.5), (17.0, 46.0)
LARGE, WING = 1000.0, 20.0  # square metres; and the width up to which a large building is no hall
PASTEL = 0.55  # a map's colours are names such as "red", which no wall is


class House(NamedTuple):
    outline: shapely.Polygon
    height: float
    style: str
    roof: str | None = None
    color: str | None = None


def _height(outline: shapely.Polygon, properties: Properties) -> float:
    given = number_in(properties, "render_height", UNKNOWN_HEIGHT)
    if given != UNKNOWN_HEIGHT and given >= LOWEST_STOREYS:
        return round(min(given + ROOF * (given < 20), 300), 1)
    north, east = np.array(outline.bounds[:2], np.intp)[:, None]
    luck = hashed(north, east, 0)[0]
    return round(float(np.interp(outline.area, AREAS, HEIGHTS) * (0.92 + 0.2 * luck)), 1)


def _color(properties: Properties) -> str | None:
    try:
        color = Color(*(min(each, 255) for each in ImageColor.getrgb(str(properties["colour"]))[:3]))
    except (KeyError, ValueError):
        return None
    return color.mix(Color.of("#F4EEE0"), PASTEL).hex


def _chosen(outlines: Shapes, gaps: Floats, length: float) -> Ints:
    """Those by the road, and then the ones that look largest from it, within a level's limits."""
    areas, bounds = shapely.area(outlines), shapely.bounds(outlines).reshape(-1, 4)
    fits = (bounds[:, 2:] - bounds[:, :2]).max(axis=1) < WIDEST - 1
    (shown,) = (fits & (areas > SMALLEST + VISIBLE * (gaps - ALL_WITHIN).clip(0))).nonzero()
    shown = shown[
        np.where(gaps < ALL_WITHIN, gaps - ALL_WITHIN, gaps / np.sqrt(areas))[shown].argsort(kind="stable")
    ]
    wanted = max(int((gaps[shown] < ALL_WITHIN).sum()), AT_LEAST + int(PER_KM * length / 1000))
    chosen: Ints = shown[: min(wanted, int(0.9 * MAX_BUILDINGS))]
    return chosen


def _plain(outlines: Shapes, gaps: Floats) -> Shapes:
    """A tile rounds each corner by a few decimetres, which would leave no gable square."""
    outlines = shapely.simplify(outlines, 0.5 + gaps / 300)
    boxes = shapely.oriented_envelope(outlines)
    shares = shapely.area(outlines) / shapely.area(boxes)
    is_box = (shares > np.where(gaps < BOXED_FROM, 0.9, 0.7)) | (
        shapely.get_num_coordinates(outlines) > MAX_CORNERS / 2
    )
    return np.where(is_box, boxes, outlines)


def _moved_off(outline: BaseGeometry, road: BaseGeometry, line: shapely.LineString) -> BaseGeometry:
    """Straight away from the road, if a few metres will do."""
    on_road, middle = corners_of(shapely.shortest_line(line, outline.centroid))
    away = pairs(np.array(cmath.rect(1, cmath.phase(middle - on_road))))
    for metres in np.arange(0.5, FURTHEST_MOVE + 0.1, 0.5):
        if not (moved := shapely.transform(outline, (metres * away).__add__)).intersects(road):
            return moved
    return outline


def _clear_of(houses: list[House], road: Road, waters: list[shapely.Polygon]) -> Iterator[House]:
    outlines, line = (
        np.array([each.outline for each in houses]),
        shapely.LineString(pairs(road.paving.centre_line)),
    )
    paving = shapely.STRtree(
        shapely.buffer(
            roadway_near(road, shapely.buffer(outlines, FURTHEST_MOVE + 1, quad_segs=1)), SPARE, quad_segs=1
        )
    )
    shores = shapely.STRtree(shapely.buffer(np.array(waters, object), FROM_WATER + SPARE, quad_segs=2))
    shapely.prepare(shores.geometries)
    for house in houses:
        outline: BaseGeometry = house.outline
        near = paving.geometries[paving.query(outline, "dwithin", FURTHEST_MOVE + 1)]
        taken = [shapely.union_all(near)] if len(near) else []
        if taken and outline.intersects(taken[0]):
            outline = _moved_off(outline, taken[0], line)
        taken += list(shores.geometries[shores.query(outline)])
        for obstacle in (each for each in taken if each.intersects(outline)):
            outline = (
                (outline - obstacle)
                .buffer(-1, join_style="mitre")
                .buffer(0.95, join_style="mitre")
                .simplify(0.15)
            )
        for part in polygons_in(shapely.set_precision(shapely.set_precision(outline, 0.1), 0)):
            if part.area > SMALLEST / 2 and not part.buffer(-0.6).is_empty and not part.interiors:
                yield house._replace(outline=part)


def _wings(house: House) -> list[House]:
    """A building has no courtyard, so one that has is cut into wings. They have roofs, however long."""
    outline: BaseGeometry = house.outline
    if courtyards := list(house.outline.interiors):
        across = 1j * cmath.rect(WIDEST, long_bearing(house.outline)) * np.array((-1, 1))
        yards = corners_of(shapely.point_on_surface(shapely.polygons(courtyards)))
        cuts = shapely.buffer(as_lines(yards[:, None] + across), 0.1)
        outline -= shapely.union_all(cuts)
    return [
        house._replace(
            outline=each, roof="hip" if each.area > LARGE and each.area < WING * each.length / 2 else None
        )
        for each in polygons_in(outline)
    ]


def _church(house: House) -> list[House]:
    """A nave, and a tower in its western end."""
    outline = house.outline
    onward = cmath.rect(1, long_bearing(outline))
    side = float(np.clip(0.27 * np.sqrt(outline.area), *TOWER_SIDES))
    middle = corners_of(outline.point_on_surface())[0]
    axis = shapely.LineString(pairs(middle + onward * np.array((-WIDEST, WIDEST))))
    west = min(corners_of(outline & axis), key=lambda corner: (corner / onward).real)
    corners = west + onward * side * (np.array((-0.5j, 0.5j, 1 + 0.5j, 1 - 0.5j)) - 0.15)
    height = round(float(np.clip(1.7 * np.sqrt(outline.area), *TOWER_HEIGHTS)))
    tower = House(shapely.Polygon(pairs(corners)), height, "church", "spire")
    nave = House(outline, round(min(height / 2, 22)), "church", "gable")
    return [nave, tower] if outline.area > CHAPEL else [nave._replace(height=6.5)]


def _within_limits(houses: list[House]) -> list[House]:
    outlines = np.array([each.outline for each in houses], object)
    points, walls = (
        shapely.get_num_coordinates(outlines),
        shapely.length(outlines) * [each.height for each in houses],
    )
    return houses[
        : min(int(((points.cumsum() < MAX_POINTS) & (walls.cumsum() < 0.99 * MAX_WALL)).sum()), MAX_BUILDINGS)
    ]


def houses_of(
    features: Features, road: Road, waters: list[shapely.Polygon], distances: Distances, style: str
) -> list[House]:
    """The nearest come first. The parts of a building that are off the ground are left out."""
    found = [
        each
        for each in features.of("building", POLYGON)
        if number_in(each.properties, "render_min_height") < 2
    ]
    outlines = shapes_of(found)
    gaps = distances.of_shapes(outlines)
    if not len(chosen := _chosen(outlines, gaps, road.route.length)):
        return []
    outlines = _plain(outlines[chosen], gaps[chosen])
    worship = [each for each in features.of("poi", POINT) if each.properties.get("subclass") == "christian"]
    churches = set(shapely.STRtree(outlines).query(shapes_of(worship), "intersects")[1].tolist())
    houses = []
    for number, (outline, own) in enumerate(zip(outlines, chosen, strict=True)):
        house = House(
            outline, _height(outline, found[own].properties), style, color=_color(found[own].properties)
        )
        houses += _church(house) if number in churches else _wings(house)
    return _within_limits(list(_clear_of(houses, road, waters)))
