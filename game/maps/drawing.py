"""The whole map, from the bottom layer up."""

from xml.sax.saxutils import escape

import numpy as np

from components.values.color import WHITE, Color
from components.values.spaces import Points
from game.errors import plain
from game.level.level import Level
from game.maps import margins, numbers, road, scenery
from game.maps.sheet import FONT, FOOT, HEAD, PAPER, Sheet

ROADSIDE, ROADSIDE_SHARE = 150.0, 0.1  # metres, or a share of the route's extent, that the map may grow by


def _sheet_for(line: Points, things: Points) -> Sheet:
    """Scenery widens the map, but one far-off thing does not shrink the road to a speck."""
    reach = max(ROADSIDE, ROADSIDE_SHARE * max(np.ptp(line.real), np.ptp(line.imag)))
    near = np.ones(len(things), bool)
    for part in np.real, np.imag:
        near &= (part(things) > part(line).min() - reach) & (part(things) < part(line).max() + reach)
    return Sheet.around(np.concatenate((line, things[near])))


def map_svg(level: Level) -> str:
    route, palette, groups = level.road.route, level.palette, scenery.groups_of(level)
    centre = level.road.paving.centre_line
    sheet = _sheet_for(centre, np.concatenate([level.ponds.corners.ravel(), *(g.places for g in groups)]))
    points = sheet.on_page(centre)
    line = road.in_outline(points)
    key = [(group.name, group.color) for group in groups]
    key += [("pond", palette.water.mix(WHITE, 0.25).hex)] * bool(len(level.ponds.corners))
    width, height = sheet.width, HEAD + sheet.height + FOOT + margins.key_height(len(key), sheet)
    land = f'y="{HEAD}" width="{width}" height="{sheet.height}"'
    parts = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="{FONT}, Helvetica, Arial, sans-serif" '
        'stroke-linecap="round" stroke-linejoin="round">',
        f"<title>{escape(plain(level.name, 2000))}</title>",
        f'<rect width="{width}" height="{height}" fill="{PAPER}"/>',
        f'<clipPath id="land"><rect {land}/></clipPath><g clip-path="url(#land)">',
        f'<rect {land} fill="{palette.grass.mix(Color.of(PAPER), 0.8).hex}"/>',
        *margins.draw_grid(sheet),
        *scenery.draw_ponds(level.ponds, palette, sheet),
        *scenery.draw_things(groups, sheet, road.swell(route, sheet)),
        *road.draw_road(route, line, sheet),
        *numbers.draw_ticks(route, sheet),
        *numbers.draw_numbers(route, line, sheet),
        *road.draw_ends(route, points),
        "</g>",
        *margins.draw_head(level, sheet),
        *margins.draw_scale_bar(sheet),
        *margins.draw_key(key, sheet),
        "</svg>\n",
    )
    return "\n".join(parts)
