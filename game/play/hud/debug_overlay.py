"""What an author needs: a broken save's errors, the place on the route, and what a frame costs."""

import textwrap
from collections.abc import Mapping

from components.ride import Bike
from game.play.game import Game
from game.play.hud.marks import ALARM, AMBER, CARD, DIM, LETTER, WHITE, HudCanvas

MAX_LINES, LINE, SIZE = 6, 18, 13
MAX_SYSTEMS = 14


def _wrapped(canvas: HudCanvas, text: str) -> list[str]:
    return textwrap.wrap(text, max(int((canvas.width - 56) / (SIZE * LETTER)), 10))


def error_strip(canvas: HudCanvas, errors: list[str]) -> float:
    """Returns its height."""
    if not errors:
        return 0
    lines = [line for error in errors[:MAX_LINES] for line in _wrapped(canvas, error)]
    if len(lines) > MAX_LINES or len(errors) > MAX_LINES:
        lines[MAX_LINES - 1 :] = ["…and more; `safari-ride check` lists them all"]
    height = LINE * len(lines) + 14
    canvas.panel(0, canvas.height - height, canvas.width, height + 1, ALARM, 0)
    for row, line in enumerate(lines):
        canvas.text(line, 14, canvas.height - 21 - LINE * row, SIZE)
    return height


def overlay(canvas: HudCanvas, game: Game) -> None:
    ride = game.session.ride
    route, bike = ride.level.road.route, ride.the(Bike)
    segment, along = route.segment_at(route.legs[bike.leg], bike.along)
    place = f"step {ride.now} · segment {segment} · along {along:.1f} · across {bike.across:+z.1f}"
    lines = [
        place,
        *_wrapped(canvas, game.picked or "Click a thing, or the ground, to find it"),
    ]
    top = 28 + LINE * len(lines)
    width = 24 + max(340, *(canvas.measure(line, SIZE) for line in lines))
    canvas.panel(14, 14, width, top - 14, CARD)
    for row, line in enumerate(lines):
        canvas.text(
            line, 26, top - 21 - LINE * row, SIZE, WHITE if not row else AMBER if game.picked else DIM
        )


def frame_times(canvas: HudCanvas, milliseconds: Mapping[str, float], top: float) -> None:
    """The totals, whose names have a space in them, come first."""
    totals = [row for row in milliseconds.items() if " " in row[0]]
    systems = sorted((row for row in milliseconds.items() if " " not in row[0]), key=lambda row: -row[1])
    rows, left = totals + systems[:MAX_SYSTEMS], canvas.width - 234
    canvas.panel(left, top - 28 - 15 * len(rows), 220, 14 + 15 * len(rows), CARD)
    for number, (name, time) in enumerate(rows):
        y, ink = top - 32 - 15 * number, AMBER if number < len(totals) else DIM
        canvas.text(name, left + 12, y, 11, ink)
        canvas.text(f"{time:.2f} ms", left + 208, y, 11, ink, "right")
