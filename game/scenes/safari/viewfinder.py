"""What the raised camera draws over its picture, which is the whole window."""

from components.draw_list import DrawList
from components.values.numbers import clamp
from components.viewfinder import Focus, Viewfinder
from game.photo.merits import SHARP
from game.ride import Ride
from game.shell.wording import YARD
from game.ui.canvas import Canvas
from game.ui.geometry import Box
from game.ui.theme import AMBER, GLASS, GREEN, WHITE, Ink

THIRDS: Ink = 255, 255, 255, 72
INSET, EDGE, READING_Y = 6, 16, 56
SMALLEST, LARGEST = 14, 90  # half the side of the focus's brackets


def _brackets(canvas: Canvas, box: Box, arm: float, width: float, ink: Ink) -> None:
    for x, arm_x in ((box.x, box.x), (box.right - width, box.right - arm)):
        for y, arm_y in ((box.y, box.y), (box.top - width, box.top - arm)):
            canvas.panel(arm_x, y, arm, width, ink, width / 2)
            canvas.panel(x, arm_y, width, arm, ink, width / 2)


def _focus_point(canvas: Canvas, focus: Focus, ink: Ink) -> None:
    """It rests in the middle, and goes to an animal that comes near."""
    middle = complex(canvas.width, canvas.height) / 2 + focus.place / canvas.unit
    half = clamp(0.3 * focus.pixels / canvas.unit, SMALLEST, LARGEST)
    box = Box(middle.real - half, middle.imag - half, 2 * half, 2 * half)
    _brackets(canvas, box.grown(1), 14, 5, GLASS)  # so that they show against grass and sky alike
    _brackets(canvas, box, 12, 3, ink)


def _readings(canvas: Canvas, readings: list[tuple[str, Ink]]) -> None:
    x = float(EDGE)
    for words, ink in readings:
        width = max(canvas.measure(words, 20, "heavy") + 24, 80)
        canvas.panel(x, READING_Y, width, 34, GLASS)
        canvas.text(words, x + width / 2, READING_Y + 10, 20, ink, "center", "heavy")
        x += width + 6


def draw(canvas: Canvas, ride: Ride, zoom: float, yards: bool) -> None:
    width, height = canvas.width, canvas.height
    for third in (1, 2):
        canvas.panel(width * third / 3, 0, 1, height, THIRDS, 0)
        canvas.panel(0, height * third / 3, width, 1, THIRDS, 0)
    foot = EDGE if ride.level.credit else INSET  # or a white corner would strike out the credit's white words
    _brackets(canvas, Box(INSET, foot, width - 2 * INSET, height - INSET - foot), 44, 4, WHITE)
    canvas.panel(width / 2 - 2, height / 2 - 2, 4, 4, WHITE, 2)
    focus, blur = ride.the(Viewfinder).focus, ride.the(DrawList).blur
    is_shaking = blur is not None and abs(blur.smear) > SHARP
    _focus_point(canvas, focus, AMBER if is_shaking else GREEN if focus.distance else WHITE)
    readings = [(f"{zoom:.1f}\N{MULTIPLICATION SIGN}", WHITE)]
    if focus.distance:
        readings.append((f"{focus.distance / YARD:.0f} yd" if yards else f"{focus.distance:.0f} m", GREEN))
    _readings(canvas, readings + [("Shaking", AMBER)] * is_shaking)
