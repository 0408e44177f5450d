"""From an assignment's best photograph to its cover."""

from datetime import datetime

from PIL import Image

from components.values.numbers import clamp
from game.assignments.assignment import Assignment
from game.assignments.ratings import Rating
from game.level.level import Level
from game.magazine.front_page import Story
from game.profile.album import KeptCover, keep_cover, read_album
from game.profile.screenshots import save_picture
from game.support.text import sentence, slug


def cover_key(level: Level, title: str) -> str:
    return f"{level.path.stem}/{title}"


def cover_name(story: Story) -> str:
    return f"cover-{slug(story.headline)}"


def _story(assignment: Assignment, rating: Rating) -> Story:
    subject, level = rating.appraisal.subject, assignment.level
    assert subject, "a photograph with a star has one"
    return Story(
        headline=assignment.title,
        standfirst=sentence(assignment.picture),
        place=level.name,
        taken=datetime.now().astimezone(),
        stars=rating.stars,
        middle=clamp(subject.place.real, -1, 1),
        size=subject.size,
        credit=level.credit,
    )


def is_due_a_cover(assignment: Assignment, rating: Rating) -> bool:
    """Whether `publish` would make one. This is the quick part of it."""
    earlier = read_album(cover_key(assignment.level, assignment.title))
    return bool(rating.stars) and earlier.is_beaten_by(rating.merit)


def publish(assignment: Assignment, rating: Rating, picture: Image.Image) -> KeptCover | None:
    """It goes in the album and the pictures folder, if it is that assignment's best. Raises a UserError."""
    key, story = cover_key(assignment.level, assignment.title), _story(assignment, rating)
    if not (kept := keep_cover(key, rating.appraisal.score, story, picture)):
        return None
    cover, page = kept
    save_picture(page, cover_name(story))
    return cover
