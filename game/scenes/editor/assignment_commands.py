"""Adding an assignment, going to its herd, and trying it."""

from contextlib import suppress
from functools import partial

from components.scenery import Kind
from game.assignments.assignment import assignment_on
from game.assignments.made import made_for
from game.editor.text.changes import Insert
from game.level.staging import StagingError, gatherings, is_animal, let_loose
from game.scenes.assignment.commission import Commission
from game.scenes.assignment.scene import AssignmentScene
from game.scenes.editor import commands
from game.scenes.editor.editor import Editor

RIDE = 1500  # metres, at the most, from a new one's start to its herd


def animal_kinds(editor: Editor) -> dict[str, Kind]:
    """Of the level, by name, in order."""
    return dict(
        sorted({each.kind.name: each.kind for each in editor.world.things if is_animal(each)}.items())
    )


def show(editor: Editor, number: int) -> None:
    """Select it, and look at its herd if it has one."""
    editor.select_keys([("assignment", number)])
    with suppress(StagingError):
        place = assignment_on(
            editor.world.level, editor.draft.parsed.level.assignment[number]
        ).staging.herd.place
        editor.fly_view.face(place)
        editor.chart.middle = place


def add(editor: Editor, subject: str) -> None:
    """Of the herd that is nearest to the view."""
    level, number = editor.world.level, len(editor.draft.parsed.level.assignment)
    here = editor.chart.middle if editor.is_above else editor.fly_view.viewpoint.place
    table: dict[str, str | int] = {"subject": subject}
    if herds := gatherings(level, let_loose(level.placements, subject, None), subject):
        at = round(min(herds, key=lambda herd: abs(herd.place - here)).distance)
        table |= {"at": at} | ({"start": at - RIDE} if at > RIDE else {})
    if editor.edit("Add an assignment", [Insert(("assignment", number), table)]):
        show(editor, number)


def write_in_made(editor: Editor) -> None:
    tables = [each.model_dump(exclude_defaults=True) for each in made_for(editor.world.level)]
    if not tables:
        editor.notice.tell("None is made for it, since no animal is in reach of its road", is_alarm=True)
    elif editor.edit(
        "Write in the assignments", [Insert(("assignment", at), each) for at, each in enumerate(tables)]
    ):
        show(editor, 0)


def try_out(editor: Editor, number: int) -> None:
    if not commands.is_ready_to_ride(editor, partial(try_out, editor, number)):
        return
    level = editor.draft.level
    try:
        assignment = assignment_on(level, level.assignments[number])
    except StagingError as error:
        editor.notice.tell(f"It cannot be done: {error}", is_alarm=True)
    else:
        editor.app.scenes.push(AssignmentScene(editor.app, assignment, Commission(is_rehearsal=True)))
