"""The tour's small drawings, as SVG: the bike in its paint, a lens, and the marks on the map's pins."""

from functools import cache

from components.values.livery import Livery
from game.ui.icons import drawing

INK = "#0E1422"
ROUND = 'stroke-linecap="round" stroke-linejoin="round" fill="none"'
MARKS = {
    "assignment": '<path d="M27 38H38L42 31H58L62 38H73V67H27Z" fill="{ink}" stroke="{ink}" stroke-width="4" '
    'stroke-linejoin="round"/><circle cx="50" cy="52" r="9" fill="none" stroke="{ground}" stroke-width="5"/>',
    "race": '<path d="M33 74V28H71V56H33" stroke="{ink}" stroke-width="5" stroke-linejoin="round" '
    'fill="none"/><path d="M33 28H46V56H58V28H71V42H33Z" fill="{ink}"/>',
    "time trial": '<circle cx="50" cy="54" r="20" fill="{ink}"/><path d="M43 27H57M50 27V36" stroke="{ink}" '
    'stroke-width="6"/><path d="M50 54L58 43" stroke="{ground}" stroke-width="5" stroke-linecap="round"/>',
    "locked": '<rect x="32" y="46" width="36" height="27" rx="5" fill="{ink}"/>'
    '<path d="M39 48V39A11 11 0 0 1 61 39V48" fill="none" stroke="{ink}" stroke-width="6"/>',
}
"""By an event's sort."""


@cache
def pin(mark: str, ground: str, ink: str = INK) -> str:
    return drawing(
        f'<circle cx="50" cy="50" r="44" fill="{ground}" stroke="{INK}" stroke-width="7"/>'
        + MARKS[mark].format(ink=ink, ground=ground)
    )


def _wheel(x: int) -> str:
    return (
        f'<circle cx="{x}" cy="70" r="13" fill="none" stroke="#1B1E28" stroke-width="6"/>'
        f'<circle cx="{x}" cy="70" r="9.5" fill="none" stroke="#C9D2E0" stroke-width="1.4"/>'
        f'<path d="M{x} 61V79M{x - 8} 65.5L{x + 8} 74.5M{x - 8} 74.5L{x + 8} 65.5" stroke="#8F9DB5"/>'
        f'<circle cx="{x}" cy="70" r="3.5" fill="#C9D2E0"/>'
    )


@cache
def motorcycle(livery: Livery) -> str:
    """From its right, with its rider, who has a camera on their back."""
    body, leathers, helmet = (color.hex for color in livery)
    shade, sleeve = livery.bodywork.times(0.75).hex, livery.leathers.times(0.8).hex
    return drawing(
        f"{_wheel(20)}{_wheel(80)}"
        f'<path d="M20 70L42 67M80 70L68 42" stroke="#8F9DB5" stroke-width="3.4" {ROUND}/>'
        '<path d="M38 54H64L61 71L56 75H41Z" fill="#3A4256"/>'
        f'<path d="M58 74H38L14 62" stroke="#C9D2E0" stroke-width="3.6" {ROUND}/>'
        f'<path d="M7 43L27 46L42 50L40 58L24 54Z" fill="{body}"/>'
        '<path d="M7 43L11 43.6L12 46.4Z" fill="#FF5340"/><path d="M20 43L42 46V51L25 48Z" fill="#1B1E28"/>'
        f'<path d="M53 55L73 51L66 68L57 69Z" fill="{shade}"/>'
        f'<path d="M42 48Q48 40 60 42L68 44L72 38Q82 43 85 51L70 56L44 57Z" fill="{body}"/>'
        '<path d="M46 52L76 48.5L75 51L46 54Z" fill="#F7F1E1"/>'
        '<path d="M72 38L68 30Q76 33 79 42Z" fill="#9CD4F4"/>'
        '<path d="M80 44.5L83.5 48.5L79 49Z" fill="#FFF3B0"/>'
        f'<path d="M70 57Q80 50 90 57" stroke="{body}" stroke-width="3" {ROUND}/>'
        f'<path d="M34 42L46 27" stroke="{leathers}" stroke-width="12" {ROUND}/>'
        f'<path d="M34 43L51 51L44 63" stroke="{sleeve}" stroke-width="8" {ROUND}/>'
        f'<path d="M43 64L43 67H49" stroke="#1B1E28" stroke-width="5.5" {ROUND}/>'
        f'<path d="M47 28L55 37L64 39" stroke="{sleeve}" stroke-width="5.5" {ROUND}/>'
        '<circle cx="66" cy="39.5" r="3" fill="#1B1E28"/>'
        '<g transform="rotate(-50 32 28)"><rect x="26" y="24" width="12" height="8" rx="2" fill="#1B1E28"/>'
        '<circle cx="32" cy="28" r="2.4" fill="#9CD4F4"/></g>'
        f'<circle cx="53" cy="17" r="8.5" fill="{helmet}"/>'
        '<path d="M54 14H61Q62.5 17 61 20.5H56Q53 18 54 14Z" fill="#1B1E28"/>'
    )


@cache
def camera(zoom: float) -> str:
    """From its side. The longer the lens, the longer it looks."""
    long = min(14 + 2.7 * zoom, 68)
    barrel = "#F2EBD8" if zoom > 10 else "#3A4256"
    return drawing(
        f'<g transform="translate({(72 - long) / 2:.1f} 0)">'
        '<path d="M3 37H8L11 29H21L24 37V68H3Z" fill="#1B1E28" stroke="#1B1E28" stroke-width="3" '
        'stroke-linejoin="round"/><rect x="4" y="43" width="9" height="22" rx="3" fill="#3A4256"/>'
        f'<path d="M25 42L{16 + long} 38V66L25 62Z" fill="{barrel}"/>'
        f'<rect x="{22 + long / 3:.1f}" y="39" width="{long / 6:.1f}" height="26" rx="1" fill="#1B1E28"/>'
        f'<ellipse cx="{24 + long}" cy="52" rx="3.5" ry="14" fill="#9CD4F4"/>'
        f'<path d="M{15 + long} 38L{24 + long} 35V69L{15 + long} 66Z" fill="#1B1E28"/>'
        f'<rect x="{13 + long}" y="38" width="2.5" height="28" fill="#FFC84A"/></g>'
    )
