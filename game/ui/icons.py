"""The HUD's small drawings, as SVG."""

import cmath
import math
from functools import cache

from game.medals import Medal
from game.ui.theme import Ink

METALS = {
    Medal.BRONZE: ("#E0955A", "#9C5A2B"),
    Medal.SILVER: ("#E4EBF5", "#8F9DB5"),
    Medal.GOLD: ("#FFD34E", "#C98A12"),
    Medal.PLATINUM: ("#DFFBFF", "#35B5D6"),
}


def drawing(body: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>'


RIDER = drawing('<circle cx="50" cy="50" r="40" fill="#FFC84A" stroke="#0E1422" stroke-width="12"/>')
GHOST = drawing('<circle cx="50" cy="50" r="34" fill="#0E1422" stroke="#BFE9FF" stroke-width="20"/>')
FLAG = drawing(
    '<circle cx="50" cy="50" r="45" fill="#FFC84A" stroke="#0E1422" stroke-width="8"/>'
    '<path d="M32 22H40L78 40 40 57V80H32Z" fill="#0E1422"/>'
)
TRUCK = drawing(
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

    return drawing(
        '<rect width="100" height="100" rx="20" fill="#FFC84A"/>'
        f'<polyline points="{listed(points)}" fill="none" stroke="#0E1422" stroke-width="11" '
        f'stroke-linecap="round" stroke-linejoin="round"/><polygon points="{listed(head)}" fill="#0E1422"/>'
    )


EMBLEM = drawing(
    '<clipPath id="c"><circle cx="50" cy="50" r="46"/></clipPath><g clip-path="url(#c)">'
    '<rect width="100" height="100" fill="#DE5834"/><circle cx="46" cy="58" r="27" fill="#FFC84A"/>'
    '<g fill="#0E1422"><rect y="62" width="100" height="40"/>'
    '<path d="M53 40Q56 31 71 31Q88 31 92 40Q82 43 76 41L72 51V63H69V51L63 42Q58 42 53 40Z"/></g>'
    '<path d="M45 62H48Q40 72 74 100H20Q30 74 45 62Z" fill="#56648A"/>'
    '<path d="M45 65Q37 78 47 100" fill="none" stroke="#FFF" stroke-width="2" stroke-dasharray="6 5"/></g>'
    '<circle cx="50" cy="50" r="46" fill="none" stroke="#FFF" stroke-width="5"/>'
)


def _star_points(middle: complex, inner: float, outer: float) -> str:
    corners = (
        middle + cmath.rect(inner if n % 2 else outer, math.tau * n / 10 - math.pi / 2) for n in range(10)
    )
    return " ".join(f"{corner.real:.1f},{corner.imag:.1f}" for corner in corners)


@cache
def star(is_won: bool) -> str:
    fill, rim = ("#FFC84A", "#C98A12") if is_won else ("#28344E", "#8F9DB5")
    return drawing(
        f'<polygon points="{_star_points(50 + 54j, 22, 47)}" fill="{fill}" stroke="{rim}" stroke-width="6" '
        'stroke-linejoin="round"/>'
    )


@cache
def paw(ground: Ink) -> str:
    toes = "".join(
        f'<ellipse cx="{x}" cy="{y}" rx="7" ry="9"/>' for x, y in ((27, 47), (41, 31), (59, 31), (73, 47))
    )
    return drawing(
        f'<circle cx="50" cy="50" r="45" fill="rgb{ground[:3]}" stroke="#0E1422" stroke-width="8"/>'
        f'<g fill="#0E1422">{toes}'
        '<path d="M50 46Q60 46 68 64Q71 77 58 75Q50 72 42 75Q29 77 32 64Q40 46 50 46Z"/></g>'
    )


@cache
def medal(won: Medal | None) -> str:
    if won is None:
        return drawing(
            '<circle cx="50" cy="60" r="31" fill="none" stroke="#FFF" stroke-opacity=".35" stroke-width="6" '
            'stroke-dasharray="12 7.5"/>'
        )
    face, rim = METALS[won]
    return drawing(
        '<path d="M80 2H58L42 34H64Z" fill="#A83A22"/><path d="M20 2H42L58 34H36Z" fill="#DE5834"/>'
        f'<circle cx="50" cy="60" r="34" fill="{face}" stroke="{rim}" stroke-width="7"/>'
        f'<polygon points="{_star_points(50 + 60j, 9, 21)}" fill="{rim}"/>'
    )


@cache
def chevron(degrees: int, ink: Ink) -> str:
    """At 0 it points up, and at 90 to the right."""
    return drawing(
        f'<path d="M22 64L50 36L78 64" transform="rotate({degrees} 50 50)" fill="none" stroke="rgb{ink[:3]}" '
        'stroke-width="16" stroke-linecap="round" stroke-linejoin="round"/>'
    )
