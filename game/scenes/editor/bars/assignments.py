"""The card of the level's assignments, with what `check` says of each, and the animals for a new one."""

from collections.abc import Iterator
from functools import partial

from game.assignments.wording import picture_words
from game.level.schema.assignments import MAX_ASSIGNMENTS, AssignmentSpec
from game.scenes.editor import assignment_commands as commands
from game.scenes.editor.bars import icons
from game.scenes.editor.bars.toolbar import tool
from game.scenes.editor.editor import Editor
from game.scenes.editor.metrics import GAP
from game.support.text import one_line, sentence
from game.ui.buttons import Button
from game.ui.containers import START, Anchor, Column, Row, grid_rows
from game.ui.labels import Label
from game.ui.lists import ScrollList
from game.ui.theme import AMBER, CARD, DIM, GREEN
from game.ui.widget import Widget

WIDTH, ROW, TEXT = 300, 28, 12
small = partial(tool, text_size=TEXT, width=None)


def _assignment(editor: Editor, number: int, spec: AssignmentSpec) -> Iterator[Widget]:
    key, is_checked = ("assignment", number), editor.checked is editor.draft.version
    doubts = [each.problem.message for each in editor.findings if each.address and each.address[1] == key]
    title = f"{number} · {one_line(spec.title).strip() or sentence(picture_words(spec))}"
    is_on = editor.selection is not None and editor.selection.key == key
    show, try_out = (partial(command, editor, number) for command in (commands.show, commands.try_out))
    yield Row(
        [
            small(title, show, "Edit it, and look at its herd", key, is_on=is_on, grow=1),
            small("Try", try_out, "Ride it now; Esc comes back", ("try", number), icon=icons.RIDE, width=58),
        ],
        gap=3,
    )
    if not is_checked:
        yield from [Label("Checking…", 11, DIM)] * is_on
    elif not doubts:
        yield from [Label("The check finds nothing wrong", 11, GREEN)] * is_on
    for doubt in doubts * is_checked:
        lines = editor.app.viewport.wrap(sentence(doubt), 11, WIDTH - 4 * GAP, 6)
        for at in range(0, len(lines), 2):
            yield Column([Label(line, 11, AMBER, height=ROW / 2) for line in lines[at : at + 2]])


def _new_one(editor: Editor) -> Iterator[Widget]:
    tip = "Add an assignment, of the herd that is nearest to the view"
    animals: list[Button] = [
        small(name.capitalize(), partial(commands.add, editor, name), tip, ("subject", name))
        for name in commands.animal_kinds(editor)
    ]
    yield Label("Add one, of:" if animals else "Add some animals first (P)", 13, weight="bold")
    yield from grid_rows(animals, 3, 3)


def assignments(editor: Editor) -> Widget:
    specs = editor.draft.parsed.level.assignment
    rows = [row for numbered in enumerate(specs) for row in _assignment(editor, *numbered)]
    if not specs and commands.animal_kinds(editor):
        rows = [
            Label("None is written, so the game makes some.", 11, DIM),
            small(
                "Write those in", partial(commands.write_in_made, editor), "To change them, or add to them"
            ),
        ]
    rows += _new_one(editor) if len(specs) < MAX_ASSIGNMENTS else ()
    parts = [
        Label("Assignments", 17, weight="heavy", height=26),
        ScrollList(rows, ROW, gap=3, bar_gap=2, key="assignments"),
    ]
    return Anchor([Column(parts, gap=5, padding=(GAP + 2, GAP), ground=CARD, width=WIDTH)], x=START, y=START)
