"""An assignment's stars: how they look, and what the next one needs."""

from game.assignments.assignment import Assignment
from game.assignments.ratings import Rating
from game.photo.merits import LOW_ANGLE
from game.tour.events import MOST_STARS
from game.ui import icons
from game.ui.containers import Row
from game.ui.labels import Symbol
from game.ui.widget import Widget


def star_row(won: int, side: float) -> Widget:
    stars = [Symbol(icons.star(number < won), side, width=side) for number in range(MOST_STARS)]
    return Row(stars, gap=side / 10, height=side)


def next_star(assignment: Assignment, rating: Rating) -> tuple[str, str]:
    """What is lacking, and what to do about it. Both are empty with every star."""
    if rating.fault:
        return rating.fault.words, rating.fault.advice
    if rating.stars == MOST_STARS:
        return "", ""
    score, subject, reasons, advice, _ = rating.appraisal
    needed = assignment.scores[rating.stars - 1]
    is_flawed = any(each.is_fault for each in reasons)  # which would cut what a crouch adds
    if subject and not (subject.is_from_low or is_flawed) and needed - score < LOW_ANGLE:
        advice = "crouch"  # it is enough, and needs no luck
    return f"{('Two', 'Three')[rating.stars - 1]} stars need {needed}", advice and f"Better: {advice}"
