"""What an author needs: a broken save's errors, the place on the route, and what a frame costs."""

import textwrap
from collections.abc import Mapping

from components.ride import Bike
from game.play.game import Game
from game.play.hud.marks import ALARM, AMBER, CARD, DIM, LETTER, WHITE, Sheet

MOST_LINES, LINE, SIZE = 6, 18, 13
MOST_SYSTEMS = 14


def _wrapped(sheet: Sheet, text: str) -> list[str]:
    return textwrap.wrap(text, max(int((sheet.width - 56) / (SIZE * LETTER)), 10))


def error_strip(sheet: Sheet, errors: list[str]) -> float:
    """Returns its height."""
    if not errors:
        return 0
    lines = [line for error in errors[:MOST_LINES] for line in _wrapped(sheet, error)]
    if len(lines) > MOST_LINES or len(errors) > MOST_LINES:
        lines[MOST_LINES - 1 :] = ["…and more; `safari-ride check` lists them all"]
    height = LINE * len(lines) + 14
    sheet.panel(0, sheet.height - height, sheet.width, height + 1, ALARM, 0)
    for row, line in enumerate(lines):
        sheet.text(line, 14, sheet.height - 21 - LINE * row, SIZE)
    return height


def overlay(sheet: Sheet, game: Game) -> None:
    ride = game.outing.ride
    route, bike = ride.level.road.route, ride.the(Bike)
    segment, along = route.segment_at(route.legs[bike.leg], bike.along)
    place = f"step {ride.now} · segment {segment} · along {along:.1f} · across {bike.across:+z.1f}"
    lines = [place, *_wrapped(sheet, game.picked or "Click a thing to find its line")]
    top = 146 + LINE * len(lines)
    width = 24 + SIZE * LETTER * max(52, *map(len, lines))
    sheet.panel(14, 132, width, top - 132, CARD)
    for row, line in enumerate(lines):
        sheet.text(line, 26, top - 21 - LINE * row, SIZE, WHITE if not row else AMBER if game.picked else DIM)


def frame_times(sheet: Sheet, milliseconds: Mapping[str, float], top: float) -> None:
    """The totals, whose names have a space in them, come first."""
    totals = [row for row in milliseconds.items() if " " in row[0]]
    systems = sorted((row for row in milliseconds.items() if " " not in row[0]), key=lambda row: -row[1])
    rows, left = totals + systems[:MOST_SYSTEMS], sheet.width - 234
    sheet.panel(left, top - 28 - 15 * len(rows), 220, 14 + 15 * len(rows), CARD)
    for number, (name, time) in enumerate(rows):
        y, ink = top - 32 - 15 * number, AMBER if number < len(totals) else DIM
        sheet.text(name, left + 12, y, 11, ink)
        sheet.text(f"{time:.2f} ms", left + 208, y, 11, ink, "right")
