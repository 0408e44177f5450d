"""Put up boards that point the way round each sharp bend. Reads Road and Signage."""

import math
from collections.abc import Iterator
from itertools import compress

import esper

from components.level import Road
from components.roadside import Signage
from components.scenery import Chevron, Placed, Sprite
from components.values.route import Route
from components.values.ways import Way
from components.world import the

SHARP_TURN = math.radians(40)
TIGHT_RADIUS = 65.0
OFF_ROAD = 1.0
BOARD_HEIGHT = 1.5
CURVE_SPACING, CORNER_SPACING = 9.0, 2.0
SIGHT_LINE = 1.4  # metres


def sites(route: Route) -> Iterator[tuple[int, float, float, bool]]:
    """Each board's segment, along and across, and whether it points right."""
    for number, segment in enumerate(route.segments):
        if abs(segment.turn) < SHARP_TURN or segment.radius > TIGHT_RADIUS:
            continue
        if segment.radius:
            on, count = number, max(round(segment.arc / CURVE_SPACING), 2)
            alongs = [segment.length + segment.arc * (board + 0.5) / count for board in range(count)]
        else:  # beyond the apex, and just inside the line of sight down the road, so as to hide nothing
            turn, half = abs(segment.turn), route.half_widths.by_segment[number]
            first = (SIGHT_LINE + (2 * half + OFF_ROAD) * math.cos(turn) - half) / math.sin(turn)
            on = (number + 1) % len(route.segments)
            alongs = [first + board * CORNER_SPACING for board in range(3)]
        for along in alongs:
            yield on, along, segment.outside * (route.half_width_on(on, along) + OFF_ROAD), segment.turn > 0


class SpawnChevrons(esper.Processor):
    def process(self) -> None:
        road = the(Road)
        for _, signage in esper.get_component(Signage):
            boards = [board for board in sites(road.route) if road.way_on(*board[:2]) is Way.OPEN]
            clear = road.paving.inset(road.route.places([board[:3] for board in boards])) < -OFF_ROAD / 2
            for segment, along, across, right in compress(boards, clear):
                sprite = Sprite(BOARD_HEIGHT, mirrored=right)
                esper.create_entity(Placed(segment, along, across), signage.chevron, sprite, Chevron())
