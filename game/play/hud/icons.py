"""The HUD's small drawings, as SVG."""

import cmath
import math
from functools import cache


def _svg(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


RIDER = _svg('<circle cx="50" cy="50" r="40" fill="#FFC84A" stroke="#0E1422" stroke-width="12"/>')
GHOST = _svg('<circle cx="50" cy="50" r="34" fill="#0E1422" stroke="#BFE9FF" stroke-width="20"/>')
TRUCK = _svg(
    '<g fill="#FFF" stroke="#0E1422" stroke-width="6" stroke-linejoin="round">'
    '<path d="M4 24H62V38H82L96 54V70H4Z"/>'
    '<circle cx="26" cy="72" r="11"/><circle cx="74" cy="72" r="11"/></g>'
)


@cache
def bend_arrow(degrees: int, is_curve: bool) -> str:
    """A road sign's arrow that turns as the bend does, though never so little that it looks straight."""
    turn = math.radians(math.copysign(min(max(abs(degrees), 25), 180), degrees))
    points, heading, pieces = [0j, -3j], -1j, 12
    for _ in range(pieces):
        heading *= cmath.rect(1, turn / pieces)
        points.append(points[-1] + heading * (0.3 + 0.1 * abs(turn) if is_curve else 0.05))
    points.append(points[-1] + heading * (0.6 if is_curve else 2))
    head = [points[-1] + heading * corner for corner in (1.5j, 2.2, -1.5j)]
    xs, ys = [p.real for p in (*points, *head)], [p.imag for p in (*points, *head)]
    middle = complex(min(xs) + max(xs), min(ys) + max(ys)) / 2
    scale = 60 / max(max(xs) - min(xs), max(ys) - min(ys))

    def listed(shape: list[complex]) -> str:
        return " ".join(f"{p.real + 50:.1f},{p.imag + 50:.1f}" for p in ((p - middle) * scale for p in shape))

    return _svg(
        '<rect width="100" height="100" rx="20" fill="#FFC84A"/>'
        f'<polyline points="{listed(points)}" fill="none" stroke="#0E1422" stroke-width="11" '
        f'stroke-linecap="round" stroke-linejoin="round"/><polygon points="{listed(head)}" fill="#0E1422"/>'
    )
