"""What is drawn about the map, as SVG. Each stands on (0, 0), and is about 30 tall."""

from typing import NamedTuple

from components.values.color import Color
from game.ui.icons import drawing

ROUND = 'stroke-linecap="round" stroke-linejoin="round" fill="none"'


def _shape(path: str, color: str) -> str:
    return f'<path d="{path}" fill="{color}"/>'


def _line(path: str, color: str, width: float) -> str:
    return f'<path d="{path}" stroke="{color}" stroke-width="{width}" {ROUND}/>'


def _oval(x: float, y: float, across: float, up: float, color: str) -> str:
    return f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{up}" fill="{color}"/>'


ACACIA = _line("M0 0V-9L-6-16M0-9L6-16", "#6B4426", 2.2) + _shape(
    "M-16-15Q-12-23 0-23Q12-23 16-15Z", "#5E8C3A"
)
GRASS = _line("M-4 0L-6-5M0 0V-7M4 0L6-5", "#A8842C", 1.5)
GIRAFFE = (
    _line("M-7 0L-6-13M3 0V-14", "#C9772A", 2.2)
    + _line("M-5-14L2-16", "#C9772A", 7)
    + _line("M3-17L8-33L13-31M7-34V-37", "#C9772A", 3)
    + "".join(_oval(x, y, 1.3, 1.3, "#7A3E18") for x, y in ((-5, -14), (-1, -16), (3, -17), (5, -24)))
)
ELEPHANT = (
    _line("M-8-2V-9M3-2V-9", "#7C7F94", 5)
    + _oval(-2, -12, 11, 7.5, "#7C7F94")
    + _line("M9-15Q16-14 15-3", "#7C7F94", 4)
    + _oval(6, -14, 4, 6, "#5F6278")
    + _line("M12-9L18-8", "#FFF", 1.4)
)
OAK = _line("M0 0V-8", "#6B4426", 3) + _oval(0, -14, 9, 8.5, "#3F8A44") + _oval(-2, -16, 5.5, 5, "#58A64E")
FIELD = _shape("M-17 0L-10-12H17L10 0Z", "#E6CE62") + _line("M-9-2L-4-10M-1-2L4-10M7-2L11-10", "#C2A23C", 1.4)
BARN = _shape("M-10 0V-11L0-19L10-11V0Z", "#C8452F") + _line("M-12-10L0-20L12-10M-3-1V-8H3V-1", "#FFF4DC", 2)
SHEEP = (
    _line("M-4 0V-4M3 0V-4", "#2A2C38", 1.6)
    + _oval(0, -7, 7, 4.6, "#FFF")
    + _oval(7, -9, 2.8, 2.2, "#2A2C38")
)
PINE = _shape("M-9 0L-4-10H-7L0-26L7-10H4L9 0Z", "#1F5544") + _shape("M0-26L7-10H4L9 0H0Z", "#174335")
PEAK = (
    _shape("M-27 0L0-40L27 0Z", "#9AA0B8")
    + _shape("M0-40L27 0H6L2-18Z", "#70768F")
    + _shape("M0-40L10-25L4-28L0-22L-4-28L-10-25Z", "#FFF")
)
PALM = _line("M0 0Q3-10 1-20", "#7A5630", 2.2) + _line(
    "M1-20Q-6-25-11-17M1-20Q8-25 13-17M1-20Q-2-28-8-27M1-20Q5-28 10-27", "#0F5F42", 3
)
POOL = _oval(0, -4, 17, 6, "#7FD6D8") + _oval(-5, -4, 4, 1.8, "#2C8A4A") + _oval(6, -5, 2, 1.6, "#FF9CC0")
STORK = (
    _line("M-1 0V-10M2 0V-10", "#2A2C38", 1.1)
    + _oval(0, -13, 7, 4, "#FFF")
    + _line("M5-17V-23L12-21", "#2A2C38", 2)
    + _line("M5-15V-17", "#E0392B", 2.4)
)
FIR = _shape("M-9 0L0-25L9 0Z", "#3D6478") + _shape("M0-25L5-11L1-13L-2-9L-5-11Z", "#FFF")
DRIFT = _shape("M-15 0Q-4-11 4-5Q10-7 15 0Z", "#F4F9FF")
REINDEER = (
    _line("M-6 0V-9M4 0V-9", "#6B5240", 2)
    + _line("M-5-10H3L7-16H10", "#6B5240", 4.6)
    + _line("M6-18L2-26M4-22L0-21M8-18L11-26M10-23L13-22", "#6B5240", 1.3)
)
WAVE = _line("M-10 0Q-5-5 0 0Q5-5 10 0", "#6FB4CE", 1.8)
BOAT = _shape("M-13-5H13L8 0H-9Z", "#C8452F") + _shape("M-1-7V-28L-12-7ZM1-7V-23L10-7Z", "#FFF4DC")
WHALE = _shape("M-18 0Q-14-14 2-9Q10-6 14-9L13-15L18-12L23-14Q20-2 12 0Z", "#1D4A6E") + _line(
    "M-8-13V-18Q-11-22-14-19M-8-18Q-5-22-2-19", "#DFF3FA", 1.5
)


class Motifs(NamedTuple):
    few: tuple[str, ...]
    """Each is drawn once, near each event."""
    many: tuple[str, ...]


PLAINS = Motifs((GIRAFFE, ELEPHANT), (ACACIA, ACACIA, GRASS))
FARMS = Motifs((BARN, SHEEP, SHEEP), (OAK, OAK, FIELD))
OF_LEVELS = {
    "reserve": PLAINS,
    "savanna": PLAINS,
    "forest": Motifs((), (PINE,)),
    "pass": Motifs((PEAK, PEAK), (PEAK, PINE)),
    "wetland": Motifs((STORK,), (PALM, PALM, POOL)),
    "north": Motifs((REINDEER,), (FIR, FIR, DRIFT)),
}


def motifs_of(level: str) -> Motifs:
    return OF_LEVELS.get(level, FARMS)


def vignette(level: str, ground: Color) -> str:
    """A few of a level's motifs, as an icon."""
    few, many = motifs_of(level)
    stands = (many[0], 24, 68, 1.5), (many[-1], 78, 70, 1.2), ((few or (PEAK,))[0], 52, 78, 1.5)
    return drawing(
        _oval(50, 74, 46, 13, ground.hex)
        + "".join(f'<g transform="translate({x} {y}) scale({size})">{svg}</g>' for svg, x, y, size in stands)
    )
