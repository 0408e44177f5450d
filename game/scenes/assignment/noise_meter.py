"""The way to the herd, with the player's noise running on ahead. When that reaches them, they bolt."""

from components.assignment import Giveaway
from components.values.numbers import clamp
from game.assignments.attempt import Approach
from game.scenes.assignment.situation import Situation
from game.shell.wording import distance_reading
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.theme import AMBER, DIM, FAINT, GLASS, GREEN, RED, WHITE, Ink

WIDEST, CLEAR_OF_SIDES, HEIGHT, DROP = 440, 236, 36, 5
READING, MOOD = 74, 110  # widths, at its ends
HALF_WAY, SHORTEST = 160.0, 300.0  # metres: the last stretch has the most room
NEAR = 60.0  # metres
NEARLY = 0.75  # alarm
NOISES = {
    Giveaway.SPEED: "your noise",
    Giveaway.ENGINE: "your engine",
    Giveaway.HORN: "your horn",
    Giveaway.OUTLINE: "you, upright",
}


def mood(now: Situation) -> tuple[str, Ink]:
    if now.attempt.has_bolted:
        return "Bolted!", RED
    if now.approach.alarm > NEARLY:
        return "About to bolt", RED
    return ("Uneasy", AMBER) if now.is_too_loud else ("Calm", GREEN)


def away(approach: Approach) -> float:
    """By road from afar, and as the crow flies from near by."""
    return clamp(approach.metres, approach.gap, approach.gap + 4 * max(approach.gap - NEAR, 0))


def draw(canvas: Canvas, now: Situation, mph: bool, top: float) -> None:
    approach, (words, ink) = now.approach, mood(now)
    width = clamp(canvas.width - 2 * CLEAR_OF_SIDES, 300, WIDEST)
    left, bottom = max((canvas.width - width) / 2, CLEAR_OF_SIDES), top - DROP - HEIGHT
    first, last, y = left + READING + 8, left + width - MOOD - 12, bottom + 22
    whole, to_go = max(now.attempt.assignment.staging.metres, SHORTEST), away(approach)

    def x_at(metres: float) -> float:
        return last - (last - first) * clamp(metres / (metres + HALF_WAY) * (whole + HALF_WAY) / whole)

    here, heard_to = x_at(to_go), x_at(to_go * (1 - approach.alarm))
    canvas.panel(left, bottom, width, HEIGHT, GLASS)
    canvas.text(distance_reading(to_go, mph), left + READING - 6, bottom + 12, 17, WHITE, "right", "heavy")
    canvas.panel(first, y - 1, last - first, 2, FAINT, 0)
    canvas.panel(here, y - 5, heard_to - here, 10, ink, 5)
    canvas.icon(icons.paw(ink), last + 8, y - 2, 24)
    canvas.icon(icons.RIDER, here, y, 14)
    noise = NOISES[approach.giveaway] if approach.reach > 0 else "quiet"
    canvas.text(noise, min(here - 6, last - 8 - canvas.measure(noise, 10)), bottom + 4, 10, DIM)
    canvas.text(words, last + 26, bottom + 14, 13, ink, weight="bold", room=MOOD - 20)
