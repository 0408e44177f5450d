"""Segments' numbers and names, beside the road. With no room for all, named and round ones come first."""

from collections.abc import Iterator, Sequence
from itertools import product

import numpy as np
import shapely

from components.values.route import Route
from components.values.spaces import RoadPoints
from game.tools.maps.margins import shortened
from game.tools.maps.page import FAINT_INK, PAPER, MapPage, stroke, text, xy
from game.tools.maps.road import thickness

SIZE, DIGIT, HALF_HEIGHT = 12, 7.0, 8.0
GAP = 3.0  # pixels between two labels
REACHES = 4.0, 22.0  # pixels from the road's edge to a label's, nearest first
MIN_SHARE = 5.0  # pixels of road for each number, below which only every 5th, 10th, 50th... is tried
MAX_TRIED = 400
LONGEST_NAME = 28  # letters


def _order(route: Route, names: Sequence[str], page: MapPage) -> list[int]:
    count = len(route.segments)
    room = min(max(route.length * page.scale / MIN_SHARE, 20), MAX_TRIED)
    strides = [stride for stride in (10_000, 5000, 1000, 500, 100, 50, 10, 5, 1) if count / stride <= room]
    named = [number for number, name in enumerate(names) if name][:MAX_TRIED]
    return list(
        dict.fromkeys((*named, *(number for stride in strides for number in range(0, count, stride))))
    )


def draw_ticks(route: Route, page: MapPage) -> Iterator[str]:
    """A gap in the road where one segment gives way to the next, if they are long enough to tell apart."""
    spans = np.array([segment.span for segment in route.segments]) * page.scale
    numbers = np.flatnonzero(np.minimum(spans[1:], spans[:-1]) > 2 * MIN_SHARE) + 1
    places, bearings = route.on_map(numbers, RoadPoints(np.zeros(len(numbers), complex)))
    points, half = page.on_page(places), np.exp(1j * bearings) * thickness(route, page) / 2
    if len(numbers):
        path = "".join(f"M{xy(a)} {xy(b)}" for a, b in zip(points - half, points + half, strict=True))
        yield stroke(path, PAPER, 1.5, 'stroke-linecap="butt"')


def draw_numbers(
    route: Route, names: Sequence[str], line: shapely.LineString, page: MapPage
) -> Iterator[str]:
    numbers = _order(route, names, page)
    middles = RoadPoints(np.array([route.segments[number].span / 2 for number in numbers], complex))
    places, bearings = route.on_map(np.array(numbers), middles)
    edge = thickness(route, page) / 2
    taken: list[shapely.Geometry] = [shapely.Point(line.coords[end]).buffer(9) for end in (0, -1)]
    shapely.prepare(line)
    for number, point, right in zip(numbers, page.on_page(places), np.exp(1j * bearings), strict=True):
        name = names[number] if number < len(names) else ""
        labels = [f"{number} {shortened(name, LONGEST_NAME)}", str(number)] if name else [str(number)]
        outside = route.segments[number].outside
        for label, reach, side in product(labels, REACHES, (outside, -outside)):
            half = complex(max(DIGIT * len(label) / 2 + 3, HALF_HEIGHT), HALF_HEIGHT)
            own_reach = half.real * abs(right.real) + half.imag * abs(right.imag)
            middle = point + side * right * (edge + reach + own_reach)
            low, high = middle - half, middle + half
            box = shapely.box(low.real, low.imag, high.real, high.imag)
            leader = shapely.LineString([(point.real, point.imag), (middle.real, middle.imag)])
            blocked = shapely.dwithin(box, taken, GAP).any() or shapely.intersects(leader, taken[2:]).any()
            if blocked or shapely.dwithin(line, box, edge + 1) or not page.shows(middle, half.real):
                continue
            taken += box, leader
            yield stroke(f"M{xy(point + side * right * edge)} {xy(middle)}", FAINT_INK, 1)
            yield (
                f'<rect class="number" x="{low.real:.1f}" y="{low.imag:.1f}" width="{2 * half.real:g}" '
                f'height="{2 * half.imag:g}" rx="{HALF_HEIGHT:g}" fill="white" stroke="{FAINT_INK}"/>'
            )
            yield text(label, middle + 0.35j * SIZE, SIZE, "middle")
            break
