"""What `at_bend` puts outside a bend: an animal with its young, or a pond with ducks."""

import math
from collections.abc import Iterator
from itertools import cycle

from components.values.body import BodyForm
from components.values.route import Route, Segment
from game.level.build.forms import form_of_parent
from game.level.build.ponds import Pond
from game.level.parse.document import Source
from game.level.placement import Placement
from game.scenery.stock import Stock

CLEAR_OF_ROAD = 1.5
YOUNG_AHEAD = 14.0  # straight ahead of the rider, where the road has turned away enough

# Places are (metres past the straight's end, metres outward from the centre line of a 4 m road).
WATER = ((16, 3), (3, 4), (3, 30), (14, 33), (28, 28), (32, 17), (29, 7))
BANK = ((19, 5), (22, 17), (18, 26), (29, 28), (33, 17), (30, 7))
DUCKS = ((11, 10, True), (21, 11, True), (6, 6, True), (8, 22, True), (17, 18, False), (7, 14, False))


def _outside(segment: Segment, half_width: float, past: float, outward: float) -> complex:
    outward += half_width - 2
    if segment.arc:  # along is measured on the centre line, and stretches further out
        squeeze = segment.radius / (segment.radius + outward)
        past = past * squeeze if past * squeeze < segment.arc else segment.arc + past - segment.arc / squeeze
    return complex(segment.length + past, segment.outside * outward)


def _half_width(route: Route, number: int) -> float:
    """The most that the road has through that bend, and just after it."""
    segment, after = route.segments[number], (number + 1) % len(route.segments)
    leaving = route.half_width_on(after, YOUNG_AHEAD) if after or route.loop else 0.0
    return max(route.half_width_on(number, segment.length), route.half_widths.by_segment[number], leaving)


def bend_pond(route: Route, number: int) -> Pond:
    segment, half_width = route.segments[number], _half_width(route, number)
    water, bank = ([_outside(segment, half_width, *point) for point in shape] for shape in (WATER, BANK))
    return Pond(number, water, [bank[1], *bank[2:], bank[0]])


def bend_ducks(duck: Stock, source: Source, route: Route, number: int) -> Iterator[Placement]:
    segment, half_width = route.segments[number], _half_width(route, number)
    for (past, outward, faces_turn), form in zip(DUCKS, cycle((BodyForm.MALE, BodyForm.FEMALE))):
        place = _outside(segment, half_width, past, outward)
        yield Placement(
            duck.kind,
            source,
            number,
            place.real,
            place.imag,
            duck.height,
            mirrored=faces_turn == (segment.turn >= 0),
            form=form if duck.kind.species else None,
        )


def bend_animals(stock: Stock, source: Source, route: Route, number: int) -> Iterator[Placement]:
    segment, half_width = route.segments[number], _half_width(route, number)
    along = segment.length + segment.arc / 2
    across = segment.outside * (half_width + CLEAR_OF_ROAD + stock.height / 2)
    adult = Placement(
        stock.kind, source, number, along, across, stock.height, mirrored=segment.turn > 0, color=stock.color
    )
    species = stock.kind.species
    yield adult._replace(form=form_of_parent(species) if species else None)
    young = adult._replace(height=stock.height / 2, form=BodyForm.YOUNG if species else None)
    turn = abs(segment.turn)
    off_next_road = YOUNG_AHEAD * math.sin(turn) - half_width * (2 - math.cos(turn))
    if segment.radius or off_next_road < 1:
        yield young._replace(along=along - 2.5, across=across + segment.outside * stock.height)
    else:
        yield young._replace(along=along + YOUNG_AHEAD, across=0.0)
