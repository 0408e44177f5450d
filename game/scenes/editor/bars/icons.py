"""The editor's icons. Each takes its ink and gives SVG."""

from collections.abc import Callable

from game.ui.icons import drawing
from game.ui.theme import Ink


def _stroked(path: str, fill: bool = False) -> Callable[[Ink], str]:
    def icon(ink: Ink) -> str:
        color = "#{:02X}{:02X}{:02X}".format(*ink)
        return drawing(
            f'<path d="{path}" fill="{color if fill else "none"}" stroke="{color}" stroke-width="11" '
            f'opacity="{ink[3] / 255:.2f}" stroke-linecap="round" stroke-linejoin="round"/>'
        )

    return icon


SCENE = _stroked("M50 10L74 44H62L82 72H18L38 44H26ZM50 72V92", fill=True)
ROAD = _stroked("M16 88H62A19 19 0 0 0 62 50H38A19 19 0 0 1 38 12H84")
ADD = _stroked("M50 16V84M16 50H84")
UNDO = _stroked("M36 14L12 38L36 62M14 38H62A24 24 0 0 1 62 86H44")
REDO = _stroked("M64 14L88 38L64 62M86 38H38A24 24 0 0 0 38 86H56")
RIDE = _stroked("M28 18L82 50L28 82Z", fill=True)
CAMERA = _stroked("M8 30H30L38 16H62L70 30H92V84H8ZM50 41A14 14 0 1 0 50 69A14 14 0 1 0 50 41")
CLOSE = _stroked("M22 22L78 78M78 22L22 78")
TICK = _stroked("M16 54L40 78L86 26")
WARNING = _stroked("M50 10L92 86H8ZM50 42V56M50 71V72")
SUN = _stroked(
    "M50 34A16 16 0 1 0 50.1 34M50 6V14M50 86V94M6 50H14M86 50H94"
    "M19 19L24 24M76 76L81 81M81 19L76 24M24 76L19 81"
)
PIN = drawing(
    '<path d="M50 96L28 56A30 30 0 1 1 72 56Z" fill="#FF8070" stroke="#0E1422" stroke-width="6" '
    'stroke-linejoin="round"/><path d="M50 20V38M50 51V52" stroke="#0E1422" stroke-width="9" '
    'stroke-linecap="round"/>'
)
