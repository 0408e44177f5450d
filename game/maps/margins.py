"""What stands round the land: the title, north, the scale bar and the key."""

import math
from collections.abc import Iterator

from game.errors import plain
from game.level.level import Level
from game.maps.sheet import FAINT_INK, FOOT, HEAD, INK, PAPER, Sheet, stroke, text, xy

INSET = 28
LONGEST_BAR = 220  # pixels
KEY_WIDTH, KEY_ROW, MOST_IN_KEY = 138, 22, 32
TITLE_SIZE = 26


def distance_text(metres: float) -> str:
    return f"{metres:,.0f} m" if metres < 1000 else f"{round(metres / 1000, 2):,g} km"


def bar_metres(sheet: Sheet) -> float:
    """The longest round length that fits."""
    most = LONGEST_BAR / sheet.scale
    power = 10.0 ** math.floor(math.log10(most))
    return max(power * digit for digit in (1, 2, 5) if power * digit <= most)


def draw_head(level: Level, sheet: Sheet) -> Iterator[str]:
    route, letters = level.road.route, int((sheet.width - 4 * INSET) / (0.6 * TITLE_SIZE))
    count = len(route.segments)
    shape = f"{'A circuit' if route.loop else 'A road'} of {distance_text(route.length)}"
    yield text(plain(level.name, letters).replace("…", "..."), complex(INSET, 42), TITLE_SIZE)
    yield text(f"{shape}, in {count:,} segment{'s' * (count > 1)}", complex(INSET, 66), 14, color=FAINT_INK)
    needle = complex(sheet.width - INSET - 10, 52)
    yield (
        f'<g id="north" transform="translate({xy(needle)})" stroke="{INK}">'
        f'<path d="M0-18l-10 36 10-9z" fill="{INK}"/><path d="M0-18l10 36-10-9z" fill="{PAPER}"/></g>'
    )
    yield text("N", needle - 24j, 16, "middle")


def draw_grid(sheet: Sheet) -> Iterator[str]:
    """Squares as wide as the scale bar."""
    side = bar_metres(sheet) * sheet.scale
    columns = (f"M{INSET + n * side:.1f} {HEAD}v{sheet.height}" for n in range(int(sheet.width / side) + 1))
    rows = (f"M0 {HEAD + n * side:.1f}h{sheet.width}" for n in range(1, int(sheet.height / side) + 1))
    yield stroke("".join((*columns, *rows)), INK, 1, 'opacity=".07"')


def draw_scale_bar(sheet: Sheet) -> Iterator[str]:
    metres, left = bar_metres(sheet), complex(INSET, HEAD + sheet.height + 22)
    width = metres * sheet.scale
    yield f'<path id="scale" d="M{xy(left)}h{width:.1f}v7h{-width:.1f}z" fill="white" stroke="{INK}"/>'
    yield f'<path d="M{xy(left)}h{width / 2:.1f}v7h{-width / 2:.1f}z" fill="{INK}"/>'
    yield text(distance_text(metres), left + width + 10 + 8.5j, 14)


def key_height(entries: int, sheet: Sheet) -> int:
    rows = math.ceil(min(entries, MOST_IN_KEY) / _columns(sheet))
    return rows * KEY_ROW + 10 * bool(rows)


def _columns(sheet: Sheet) -> int:
    return (sheet.width - INSET) // KEY_WIDTH


def draw_key(entries: list[tuple[str, str]], sheet: Sheet) -> Iterator[str]:
    """Each entry is a name and a colour."""
    for number, (name, color) in enumerate(entries[:MOST_IN_KEY]):
        row, column = divmod(number, _columns(sheet))
        place = complex(INSET + 5 + column * KEY_WIDTH, HEAD + sheet.height + FOOT + row * KEY_ROW)
        yield stroke(f"M{xy(place)}h.01", color, 10)
        yield text(plain(name, 15).replace("…", "..."), place + 12 + 4.5j, 13, color=FAINT_INK)
