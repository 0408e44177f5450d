"""A rider's mark on the HUD: a dot in their bike's colour, with their initial."""

from collections.abc import Sequence
from functools import cache

from game.standings import Standing
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.theme import NIGHT


@cache
def _dot(color: str) -> str:
    return icons.drawing(f'<circle cx="50" cy="50" r="44" fill="{color}" stroke="#0E1422" stroke-width="9"/>')


@cache
def _ringed(color: str) -> str:
    ring = '<circle cx="50" cy="50" r="45" fill="#FFF" stroke="#0E1422" stroke-width="9"/>'
    return icons.drawing(f'{ring}<circle cx="50" cy="50" r="27" fill="{color}"/>')


def own_dot(bike: int, riders: Sequence[Standing]) -> str:
    """Of the bike that is followed. In a race, amber would pass for a rival's colour."""
    colors = [each.livery.bodywork.hex for each in riders if each.entity == bike]
    return _ringed(colors[0]) if colors else icons.RIDER


def dot_of(rider: Standing) -> str:
    return _dot(rider.livery.bodywork.hex)


def first_name(rider: Standing) -> str:
    return rider.name.split()[0]


def badge(canvas: Canvas, rider: Standing, x: float, y: float, size: float) -> None:
    canvas.icon(dot_of(rider), x, y, size)
    if rider.rival:
        canvas.text(rider.name[0], x, y - 0.25 * size, 0.7 * size, NIGHT, "center", "bold")
