"""Things of a kind that has several looks, such as people, each take one."""

from components.values.chance import hashed
from game.level.placement import Placement
from game.scenery.stock import Stock


def with_a_look(placement: Placement, stock: Stock, has_color: bool) -> Placement:
    """Chosen by its own place, so that no other edit changes it."""
    if len(stock.looks) == 1:
        return placement
    along, across = round(10 * placement.along), round(10 * placement.across)
    pose = stock.looks[int(hashed(1, along, across) * len(stock.looks))]
    if has_color or not stock.colors:
        return placement._replace(pose=pose)
    return placement._replace(
        pose=pose, color=stock.colors[int(hashed(2, along, across) * len(stock.colors))]
    )
