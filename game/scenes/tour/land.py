"""The map's picture: an island that is grown round the tour's events, wherever its file puts them."""

import random
from collections.abc import Iterator

import numpy as np
import shapely
from shapely import LineString, MultiPoint, Point, Polygon
from shapely.affinity import scale
from shapely.geometry.base import BaseGeometry

from components.values.color import Color
from game.scenes.tour import motifs
from game.tour.tour import Tour

WIDTH, HEIGHT = 960, 552
SEA, SHALLOWS, SAND, CLIFF, MIST = "#2E6F96", "#4590B2", "#F3E2B0", "#B98A56", "#6F809C"
INLAND, RAGGED = 66, 11  # from the road to the coast, and how far the coast strays
BENDS = 12  # points of the road from one event to the next
SEED = 7
AURORA = (
    '<linearGradient id="a" x2="0" y2="1"><stop stop-color="#C070FF" stop-opacity="0"/>'
    '<stop offset=".6" stop-color="#35F0A8" stop-opacity=".45"/><stop offset="1" stop-color="#9DFFD0"/>'
    '</linearGradient><path d="M-60-38Q-30-58 0-40T60-50V-12Q30 14 0-4T-60 0Z" fill="url(#a)"/>'
)


def point_at(place: tuple[float, float]) -> Point:
    return Point(place[0] * WIDTH, place[1] * HEIGHT)


def _path(shape: BaseGeometry) -> str:
    parts = (part.exterior if isinstance(part, Polygon) else part for part in shapely.get_parts(shape))
    return "".join("M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in part.coords) for part in parts)


def _filled(shape: BaseGeometry, color: str, more: str = "") -> str:
    return f'<path d="{_path(shape)}" fill="{color}" {more}/>'


def _stroked(line: BaseGeometry, color: str, width: float, dashes: str = "none") -> str:
    style = f'stroke="{color}" stroke-width="{width}" stroke-dasharray="{dashes}" {motifs.ROUND}'
    return f'<path d="{_path(line)}" {style}/>'


def _road(stops: list[Point]) -> LineString:
    """A Catmull-Rom spline through them."""
    places, share = shapely.get_coordinates(stops), np.linspace(0, 1, BENDS)[:, None, None]
    slopes, eased = np.gradient(places, axis=0), share**2 * (3 - 2 * share)
    bow = share * (1 - share) * ((1 - share) * slopes[:-1] - share * slopes[1:])
    return LineString((places[:-1] + eased * np.diff(places, axis=0) + bow).swapaxes(0, 1).reshape(-1, 2))


def _island(road: LineString, dice: random.Random) -> BaseGeometry:
    coast = road.buffer(INLAND + 40).buffer(-40).exterior
    corners = shapely.line_interpolate_point(coast, np.arange(0, coast.length, 30))
    ragged = [
        (each.x + dice.uniform(-RAGGED, RAGGED), each.y + dice.uniform(-RAGGED, RAGGED)) for each in corners
    ]
    return Polygon(ragged).buffer(-3).buffer(3, 2)


def _countries(tour: Tour, island: BaseGeometry) -> list[BaseGeometry]:
    """Each region has the land that is nearest to its events."""
    stops = [point_at(each.place) for each in tour.events]
    cells = shapely.voronoi_polygons(MultiPoint(stops), extend_to=island).geoms
    return [
        shapely.union_all(
            [cell for cell in cells for each in region.events if cell.covers(point_at(each.place))]
        )
        & island
        for region in tour.regions
    ]


def _spots(room: BaseGeometry, apart: float, dice: random.Random) -> list[Point]:
    """In no order, and evenly strewn."""
    grid = [
        Point(x + apart * (row % 2 / 2 + dice.uniform(-0.2, 0.2)), y + apart * dice.uniform(-0.15, 0.15))
        for row, y in enumerate(np.arange(30, HEIGHT, 0.8 * apart))
        for x in np.arange(0, WIDTH, apart)
    ]
    dice.shuffle(grid)
    return [spot for spot, is_in in zip(grid, shapely.contains(room, grid), strict=True) if is_in]


def _stood(motif: str, spot: Point, size: float = 1) -> str:
    return f'<g transform="translate({spot.x:.0f} {spot.y:.0f}) scale({size:.2f})">{motif}</g>'


def _scenery(tour: Tour, room: BaseGeometry, dice: random.Random) -> Iterator[str]:
    """As the nearest event's level has it. The nearer to the foot of the map, the later."""
    stops = shapely.STRtree([point_at(each.place) for each in tour.events])
    styles = [motifs.motifs_of(each.level) for each in tour.events]
    few, stood = [iter(each.few) for each in styles], []
    for spot in _spots(room, 29, dice):
        near = int(stops.nearest(spot))
        motif = next(few[near], None) or dice.choice(styles[near].many)
        stood.append((spot.y, _stood(motif, Point(spot.x, spot.y + 9), dice.uniform(0.8, 1))))
    return (svg for _, svg in sorted(stood))


def _sea(island: BaseGeometry, dice: random.Random) -> Iterator[str]:
    yield _filled(island.buffer(17, 3), SHALLOWS)
    water = shapely.box(30, 30, WIDTH - 30, HEIGHT - 10) - island.buffer(36)
    spots = sorted(_spots(water, 62, dice), key=lambda each: each.x)
    sights = {len(spots) // 8: motifs.WHALE, len(spots) - 3: motifs.BOAT, len(spots) // 3: motifs.BOAT}
    yield from (_stood(sights.get(number, motifs.WAVE), spot) for number, spot in enumerate(spots))


def _lands(tour: Tour, island: BaseGeometry, countries: list[BaseGeometry]) -> Iterator[str]:
    yield _filled(island.buffer(5, 2), CLIFF, 'transform="translate(0 6)"')
    yield _filled(island.buffer(5, 2), SAND)
    for region, country in zip(tour.regions, countries, strict=True):
        yield _filled(country, region.color.hex)
        yield _filled(country.buffer(-22).buffer(8, 2), region.color.mix(Color.of("#FFFFFF"), 0.13).hex)


def land_picture(tour: Tour, stars: int) -> str:
    """Square, as an icon is, with the map across its middle. What so many stars leave shut is in mist."""
    dice, stops = random.Random(SEED), [point_at(each.place) for each in tour.events]
    road = _road(stops)
    island = _island(road, dice)
    countries = _countries(tour, island)
    names = [scale(point_at(each.place).buffer(24), 3, 1) for each in tour.regions]
    taken = shapely.union_all([road.buffer(15), MultiPoint(stops).buffer(33), *names])
    parts = [
        *_sea(island, dice),
        *_lands(tour, island, countries),
        _stroked(road, "#5A3A24", 10),
        _stroked(road, "#C8683A", 7),
        _stroked(road, "#FFF4DC", 1.4, "5 6"),
        *_scenery(tour, island.buffer(-11) - taken, dice),
        *(
            _filled(country, MIST, 'opacity=".42"')
            for region, country in zip(tour.regions, countries, strict=True)
            if region.stars > stars
        ),
        _stood(AURORA, Point(stops[-1].x + 85, 56)),
    ]
    box = f"0 {(HEIGHT - WIDTH) / 2} {WIDTH} {WIDTH}"
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}">{"".join(parts)}</svg>'
