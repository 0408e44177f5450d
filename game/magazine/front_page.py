"""A photograph, as the cover of the magazine."""

from typing import Annotated

import numpy as np
from PIL import Image, ImageFilter
from pydantic import AwareDatetime, Field

from components.values.numbers import clamp, ease, ramp
from game.magazine.print_sheet import PrintSheet, wrapped
from game.support.stored import Stored
from game.tour.events import MOST_STARS
from game.ui import icons
from game.ui.theme import AMBER, DIM, NIGHT, WHITE

MASTHEAD = "WILD MILE"
WIDTH, HEIGHT = 1080, 1350
MARGIN, BORDER = 72, 22
TALLEST, MIDDLE = 900, 640  # of the photograph: its height, and how far down its middle is
FEATHER = 70  # pixels over which it runs into the ground above and below
CREDIT_LINES = 7  # enough for the longest that a level can have
HEADLINE_SIZES = 92, 76, 62


class Story(Stored):
    headline: str
    standfirst: str
    """The line under it."""
    place: str
    taken: AwareDatetime
    stars: Annotated[int, Field(ge=1, le=MOST_STARS)]
    middle: Annotated[float, Field(ge=-1, le=1)] = 0.0
    """Of the subject, from -1 at the photograph's left edge to 1 at its right."""
    size: Annotated[float, Field(ge=0)] = 0.5
    """The subject's share of its height."""
    credit: str = ""
    """For a real place's data."""


def cropped(photograph: Image.Image, story: Story) -> Image.Image:
    """As wide as the page. Its sides are trimmed, so that it is as tall as leaves the subject whole."""
    width, height = photograph.size
    kept = min(max(height * WIDTH / TALLEST, 1.9 * story.size * height), width)
    left = clamp(width * (story.middle + 1) / 2 - kept / 2, 0, width - kept)
    tall = min(height, kept * TALLEST / WIDTH)  # of a window that is taller than it is wide
    box = left, (height - tall) / 2, left + kept, (height + tall) / 2
    return photograph.resize((WIDTH, max(round(WIDTH * tall / kept), 1)), Image.Resampling.LANCZOS, box)


def full_bleed(photograph: Image.Image) -> Image.Image:
    """Its sky runs on up to the top of the page, and its ground darkens down to the foot."""
    top, rows = MIDDLE - photograph.height // 2, np.arange(HEIGHT, dtype=float)
    foot = top + photograph.height
    pixels = np.asarray(photograph)
    sky, ground = (np.median(part.reshape(-1, 3), axis=0) for part in (pixels[:FEATHER], pixels[-FEATHER:]))
    above = sky * (1 - 0.3 * ramp(rows, top, 0))[:, None]
    below = ground + (np.array(NIGHT[:3]) - ground) * (0.25 + 0.6 * ramp(rows, foot, HEIGHT))[:, None]
    column = np.where(rows[:, None] < MIDDLE, above, below).astype(np.uint8)
    page = Image.fromarray(column[:, None]).resize((WIDTH, HEIGHT))
    down = rows[top:foot] - top
    shares = ease(ramp(down, 0, FEATHER)) * ease(ramp(down, len(down), len(down) - 2 * FEATHER))
    mask = Image.fromarray((255 * shares).astype(np.uint8)[:, None]).resize(photograph.size)
    page.paste(photograph.filter(ImageFilter.UnsharpMask(1.5, 60)), (0, top), mask)
    return page


def _headline(words: str, room: int) -> tuple[list[str], int]:
    """And its size: the largest at which it is not cut short."""
    for size in HEADLINE_SIZES:
        if not (lines := wrapped(words, size, "heavy", room, 2))[-1].endswith("…"):
            break
    return lines, size


def front_page(photograph: Image.Image, story: Story) -> Image.Image:
    sheet, room = PrintSheet(full_bleed(cropped(photograph.convert("RGB"), story))), WIDTH - 2 * MARGIN
    sheet.pen.rectangle((0, 0, WIDTH - 1, HEIGHT - 1), outline=WHITE, width=BORDER)
    sheet.write(MASTHEAD, WIDTH / 2, 206, 178, "heavy", anchor="ms")
    (place,) = wrapped(story.place.upper(), 26, "bold", 2 * room // 3, 1)
    sheet.write(place, MARGIN, 254, 26, "bold")
    sheet.write(f"{story.taken:%B %Y}".upper(), WIDTH - MARGIN, 254, 26, "bold", anchor="rs")

    foot = HEIGHT - MARGIN + 12
    sheet.write("Safari Ride", WIDTH - MARGIN - 52, foot, 26, "heavy", anchor="rs")
    sheet.stamp(icons.EMBLEM, WIDTH - MARGIN - 42, foot - 31, 42)
    for row, line in enumerate(reversed(wrapped(story.credit, 15, "plain", room - 220, CREDIT_LINES))):
        foot -= 18 * bool(row)
        sheet.write(line, MARGIN, foot, 15, "plain", DIM)
    (standfirst,) = wrapped(story.standfirst, 34, "bold", room, 1)
    sheet.write(standfirst, MARGIN, foot - 56, 34, "bold", AMBER)
    (lines, size), baseline = _headline(story.headline, room), foot - 112
    for line in reversed(lines):
        sheet.write(line, MARGIN, baseline, size, "heavy")
        baseline -= size
    for number in range(story.stars):
        sheet.stamp(icons.star(True), MARGIN + 52 * number, baseline - 38, 48)
    return sheet.printed()
