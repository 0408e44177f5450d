"""What an assignment asks for, to be taken in at a glance before setting out."""

from game.assignments.assignment import Assignment
from game.shell.app import App
from game.shell.wording import distance_reading
from game.support.text import sentence
from game.support.units import minutes_and_seconds
from game.ui.containers import END, Anchor, Column, Row
from game.ui.labels import Label, Paragraph
from game.ui.theme import AMBER, CARD, DIM, NIGHT, SLATE
from game.ui.widget import Widget

WIDTH = 620


def _figure(figure: str, words: str) -> Widget:
    parts = [Label(figure, 22, weight="heavy", align="center"), Label(words, 12, DIM, align="center")]
    return Column(parts, grow=1, padding=(6, 6), ground=SLATE, radius=8)


def brief(app: App, assignment: Assignment, sender: str) -> Widget:
    """It stands low, so that the view shows over it."""
    spec, staging = assignment.spec, assignment.staging
    side = "right" if staging.herd.across > 0 else "left"
    figures = [
        _figure(
            distance_reading(abs(staging.metres), app.settings.mph),
            f"{'on' if staging.metres >= 0 else 'back'}, to the {side}",
        ),
        _figure(
            minutes_and_seconds(assignment.seconds), "to midnight" if spec.light == "night" else "of light"
        ),
        _figure(str(spec.film), "frames" if spec.film > 1 else "frame"),
        _figure(spec.nerves.title(), "animals"),
    ]
    note = f"“{assignment.brief}”  {sender}" if sender else assignment.brief
    start = Label(
        f"Press any {'button' if app.inputs.uses_pad else 'key'}", 16, NIGHT, "bold", align="center", grow=1
    )
    parts = [
        Label(assignment.title, 30, weight="heavy"),
        Label(f"Wanted: {assignment.picture}", 18, AMBER, "bold"),
        *[Paragraph(sentence(note), 14, DIM, max_lines=4)] * bool(spec.brief),
        Widget(height=2),
        Row(figures, gap=8, height=58),
        Row([start], height=34, ground=AMBER, radius=8),
    ]
    card = Column(parts, width=WIDTH, gap=6, padding=(24, 18), ground=CARD, radius=14)
    return Anchor([card], y=END, padding=(16, 24))
