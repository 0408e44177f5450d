"""The files of a real place: the level, its areas and buildings, and the picture of its heights."""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any

import shapely
from shapely.geometry.base import BaseGeometry

from components.values.surface import ASPHALT
from components.values.ways import Way
from game.land.outlines import corners_of
from game.level.schema.files import FORMAT
from game.level.starter import toml_string
from game.tracks.place.builder import Place
from game.tracks.place.terrain import REACH, picture_of
from game.tracks.write.level_text import head_lines, segment_lines, sun_lines, toml_number
from game.tracks.write.relief import elevations_of
from game.tracks.write.sun import sun_of

OUTLINES, HEIGHTS = "place.toml", "heights.png"
LONGEST_CREDIT, CORNERS_A_LINE = 500, 6
GRASS = {"desert": "#CDB07A", "savanna": "#9A9A4A", "mediterranean": "#8A9C52"}
ROCK = 100  # per cent of slope


def _value(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(_keys(value))} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, bool):
        return str(value).lower()
    return toml_string(value) if isinstance(value, str) else toml_number(value)


def _keys(table: dict[str, Any]) -> list[str]:
    return [f"{key} = {_value(value)}" for key, value in table.items() if value is not None]


def _points(line: BaseGeometry, indent: str = "") -> str:
    corners = corners_of(line)[: -1 if isinstance(line, shapely.LinearRing) else None].round(1) + 0.0
    each = [f"[{toml_number(corner.imag)}, {toml_number(corner.real)}]" for corner in corners.tolist()]
    rows = [", ".join(each[start : start + CORNERS_A_LINE]) for start in range(0, len(each), CORNERS_A_LINE)]
    return (
        f"[{rows[0]}]"
        if len(rows) == 1
        else "[\n" + "".join(f"{indent}  {row},\n" for row in rows) + f"{indent}]"
    )


def _outlines(place: Place, credit: str) -> Iterator[str]:
    yield "# An imported level's areas and buildings. Points are [east, north], in metres from its start."
    yield from [f"# {credit}"] if credit else []
    yield f"format = {FORMAT}"
    for shape, keys in place.patches:
        line, *holes = shapely.get_rings(shape) if isinstance(shape, shapely.Polygon) else [shape]
        yield from ("\n[[area]]", *_keys(keys), f"points = {_points(line)}")
        if holes:
            yield from ("holes = [", *(f"  {_points(hole, '  ')}," for hole in holes), "]")
    for house in place.houses:
        looks = _keys(house._asdict() | {"outline": None})
        yield from ("\n[[building]]", *looks, f"points = {_points(house.outline.exterior)}")


def _land(place: Place, low: float, high: float, seed: int) -> Iterator[str]:
    corner, pixel, (rows, columns) = place.land.raster
    yield f"\n[land]\nreach = {REACH:g}\nrock = {ROCK}\nseed = {seed % 2**31}"
    yield f"snow = {toml_number(place.climate.snow_line)}  # the usual snow line here, at this time of year"
    edges = {
        "west": corner.imag,
        "east": corner.imag + columns * pixel,
        "south": corner.real - rows * pixel,
        "north": corner.real,
    }
    yield from ("\n[land.heights]", *_keys({"file": HEIGHTS, **edges, "low": low, "high": high}))
    yield "\n[mountains]  # the land has the real ones\nranges = []\nhills = 0"
    elevations = elevations_of(place.road.road)
    usual = place.climate.grass(elevations.lowest, elevations.usual)
    if elevations.lowest < place.climate.snow_line:
        usual = GRASS.get(place.region.biome, None if place.region.biome == "tropical" else usual)
    if usual:
        yield f'\n[colors]\ngrass = "{usual}"'


def _segments(place: Place, widths: list[float], usual: float) -> Iterator[str]:
    road, scenery = place.road.road, defaultdict(list)
    for distance, keys in sorted(place.things, key=lambda thing: thing.distance):
        number = bisect_right(road.route.starts, distance) - 1
        scenery[number].append({"kind": None, "along": round(distance - road.route.starts[number], 1)} | keys)
    for number, width in enumerate(widths):
        way, surface = road.segment_ways[number] if road.segment_ways else Way.OPEN, road.surface_of(number)
        yield from segment_lines(number, place.road.survey)
        yield from _keys(
            {
                "width": None if width == usual else width,
                "way": way.name.lower() if way else None,
                "surface": None if surface == ASPHALT else surface.name,
                "rail": bool(place.railed[number]) or None,
            }
        )
        if number in scenery:
            yield from ("scenery = [", *(f"  {_value(each)}," for each in scenery[number]), "]")


def level_files(name: str, place: Place, credit: str, seed: int) -> tuple[str, dict[str, bytes]]:
    """The level's text, and the files beside it, by the names that it gives them."""
    survey, widths = place.road.survey, [2 * each for each in place.road.road.route.half_widths.by_segment]
    usual = Counter(widths).most_common(1)[0][0]
    picture, low, high = picture_of(place.land, place.land.heights)
    top = _keys({"credit": credit[:LONGEST_CREDIT] or None, "include": OUTLINES})
    lines = [
        *head_lines(name, survey, usual, top),
        *sun_lines(sun_of(survey)),
        *_land(place, low, high, seed),
    ]
    if place.road.traffic:
        lines += (
            "\n[traffic]",
            *_keys(
                {
                    "per_km": place.road.traffic,
                    "side": place.region.side,
                    "tractors": False,
                    "seed": seed % 2**31,
                }
            ),
        )
    lines += "\n# The road. Each segment is a straight, and then a curve.", *_segments(place, widths, usual)
    outlines = "\n".join(_outlines(place, credit)) + "\n"
    return "\n".join(lines) + "\n", {OUTLINES: outlines.encode(), HEIGHTS: picture}
