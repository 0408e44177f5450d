"""Things of a kind that has several looks, such as people, each take one."""

import zlib

from components.values.chance import hashed
from game.level.placement import Placement
from game.scenery.stock import Stock


def with_a_look(placement: Placement, stock: Stock, has_color: bool, copy: str = "") -> Placement:
    """Chosen by its own place, and in a placed set by which `copy` it is in, so no other edit changes it."""
    along, across = round(10 * placement.along) + zlib.crc32(copy.encode()), round(10 * placement.across)
    pose = stock.looks[int(hashed(1, along, across) * len(stock.looks))]
    if has_color or not stock.colors:
        return placement._replace(pose=pose)
    return placement._replace(
        pose=pose, color=stock.colors[int(hashed(2, along, across) * len(stock.colors))]
    )
