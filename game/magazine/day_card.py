"""How a day's road went, on a card to share."""

from datetime import date
from typing import NamedTuple

from PIL import Image, ImageOps

from components.values.numbers import clamp
from game.magazine.print_sheet import PrintSheet, wrapped
from game.medals import Medal
from game.support.units import clock_time
from game.tour.events import MOST_STARS
from game.ui import icons
from game.ui.theme import AMBER, DIM, NIGHT, SLATE

WIDTH, HEIGHT, MARGIN = 1280, 672, 52
PANEL = 520  # its width, at the left of the picture


class DayReport(NamedTuple):
    day: date
    road: str
    outline: str
    """The route from above, as SVG."""
    steps: int | None
    medal: Medal | None
    assignment: str
    """Its title; empty if the road has none."""
    stars: int
    streak: int


def long_date(day: date) -> str:
    return f"{day.day} {day:%B %Y}"


def streak_words(days: int) -> str:
    return f"{days} days running" if days > 1 else ""


def day_card(report: DayReport, photograph: Image.Image | None = None, middle: float = 0.0) -> Image.Image:
    """`middle` is a Story's. With no photograph, the road's map takes its place."""
    ground, room = Image.new("RGB", (WIDTH, HEIGHT), NIGHT[:3]), PANEL - 2 * MARGIN
    size = WIDTH - PANEL, HEIGHT
    centring = clamp(0.5 + 1.5 * middle), 0.5
    view = (
        ImageOps.fit(photograph, size, Image.Resampling.LANCZOS, centering=centring) if photograph else None
    )
    ground.paste(view or Image.new("RGB", size, SLATE[:3]), (PANEL, 0))
    sheet, side = PrintSheet(ground), 190 if view else HEIGHT - 2 * MARGIN
    corner = (WIDTH - side - 16, HEIGHT - side - 16) if view else ((WIDTH + PANEL - side) // 2, MARGIN)
    sheet.stamp(report.outline, *corner, side)

    sheet.write(f"TODAY'S ROAD · {long_date(report.day).upper()}", MARGIN, 78, 21, "bold", AMBER)
    for number, line in enumerate(wrapped(report.road, 50, "heavy", room, 2)):
        sheet.write(line, MARGIN, 142 + 56 * number, 50, "heavy")
    sheet.stamp(icons.medal(report.medal), MARGIN - 10, 246, 100)
    sheet.write(clock_time(report.steps) if report.steps else "No time", MARGIN + 104, 316, 64, "heavy")
    sheet.write(report.medal.title() if report.medal else "", MARGIN + 106, 350, 24, "bold", DIM)
    if report.assignment:
        for number in range(MOST_STARS):
            sheet.stamp(icons.star(number < report.stars), MARGIN + 68 * number, 396, 62)
        sheet.write(wrapped(report.assignment, 24, "bold", room, 1)[0], MARGIN, 494, 24, "bold", DIM)
    sheet.stamp(icons.EMBLEM, MARGIN, HEIGHT - MARGIN - 46, 52)
    sheet.write("Safari Ride", MARGIN + 64, HEIGHT - MARGIN - 10, 30, "heavy")
    sheet.write(streak_words(report.streak), PANEL - MARGIN, HEIGHT - MARGIN - 12, 20, "bold", AMBER, "rs")
    return sheet.printed()
