"""The cards that open over the level: the warnings, and the keys."""

from functools import partial

from game.editor.findings import Finding
from game.scenes.editor import commands
from game.scenes.editor.bars.toolbar import tool
from game.scenes.editor.editor import Editor
from game.scenes.editor.metrics import GAP
from game.scenes.editor.value_commands import mark_meant
from game.ui.buttons import Tile
from game.ui.containers import START, Anchor, Column, Row
from game.ui.labels import Label, Paragraph
from game.ui.lists import ScrollList
from game.ui.theme import AMBER, CARD, DIM
from game.ui.widget import Widget

WARNINGS_SHOWN, WARNING_HEIGHT = 6, 56
KEYS = (
    ("Click, drag", "Select a thing, and move it"),
    ("Shift+click, drag", "Select more things, or a run of segments; or a box of them"),
    ("R  Shift+R  +  –", "Turn it; resize it, or the brush"),
    ("Ctrl+D", "Copy it; Ctrl+C and Ctrl+V copy it to the pointer"),
    ("Delete  T", "Remove it; take one thing out of its scatter"),
    ("L  I", "The level's own keys, such as its sun; its assignments"),
    ("P", "The palette; Ctrl+F searches it"),
    ("G", "Draw places, tunnels, bridges and hills"),
    ("Drag the ground", "Look round; the right button does so anywhere"),
    ("Wheel  Up  Down", "Go along the road; Left and Right turn"),
    ("W A S D  E Q", "Fly; E is up and Q is down; Shift hurries"),
    ("Tab", "The road from above, or the scene"),
    ("Insert", "Add a segment"),
    ("N", "The light of noon"),
    ("F6  D-pad", "Go to the buttons; Esc or B comes back"),
    ("Ctrl+Z  Ctrl+Y", "Undo and redo"),
    ("Ctrl+S", "Save"),
    ("Enter", "Test-ride from here; Esc comes back"),
    ("Esc", "Cancel, or leave"),
)


def _warning(editor: Editor, number: int, finding: Finding) -> Widget:
    problem, show = finding.problem, partial(commands.show_finding, editor, finding)
    lines = [
        Label(f"{problem.file.name}:{problem.line}", 11, AMBER, height=16),
        Paragraph(problem.message, 12, max_lines=2, grow=1),
    ]
    tile = Tile(
        problem.message, show, key=("warning", number), content=Column(lines, padding=(10, 4)), grow=1
    )
    if not problem.topic or editor.checked is not editor.draft.version:
        return tile
    tip = f'Write meant = "{problem.topic}" there, and warn of it no more'
    mark = partial(mark_meant, editor, problem)
    return Row([tile, tool("Meant", mark, tip, ("meant", number), text_size=12, width=52)], gap=4)


def warnings(editor: Editor) -> Widget:
    count = len(editor.findings)
    heading = f"{count} warning{'' if count == 1 else 's'}" if count else "No warnings"
    head = [
        Label(heading if editor.checked is editor.draft.version else "Checking…", 17, weight="heavy"),
        Label("Click one to go there" if count else "", 11, DIM, align="right", grow=1),
    ]
    rows = [_warning(editor, *numbered) for numbered in enumerate(editor.findings)]
    height = min(count, WARNINGS_SHOWN) * (WARNING_HEIGHT + 4)
    parts = [
        Row(head, padding=(6, 0), height=34),
        ScrollList(rows, WARNING_HEIGHT, gap=4, bar_gap=2, height=height, key="warnings"),
    ]
    return Anchor([Column(parts, padding=(GAP, 4), ground=CARD, width=400)], x=START, y=START)


def keys() -> Widget:
    rows = [Row([Label(key, 14, AMBER, "bold", width=142), Label(about)], height=24) for key, about in KEYS]
    heading = Label("Keys", 26, weight="heavy", height=48)
    return Anchor([Column([heading, *rows], padding=(28, 12), ground=CARD, radius=14, width=540)])
