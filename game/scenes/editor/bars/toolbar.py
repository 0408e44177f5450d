"""The bar along the top, and the buttons for the road as a whole."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from game.scenes.editor import commands, file_commands
from game.scenes.editor.bars import icons
from game.scenes.editor.drawing import LEAST_SPREAD, MOST_SPREAD
from game.scenes.editor.editor import Editor, SidePane
from game.scenes.editor.metrics import TOOLBAR
from game.scenes.editor.sharing import share
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.containers import START, Anchor, Column, Row
from game.ui.geometry import Box
from game.ui.labels import Graphic, Label
from game.ui.sliders import Slider
from game.ui.theme import AMBER, CARD, DIM, GLASS, WHITE, Ink
from game.ui.widget import Widget

SPACE = Widget(width=4)  # between groups
LONGEST_SCALE = 110  # units
ROOMY = 860  # units; in a narrower window, buttons have an icon or a word, not both
tool = partial(Button, text_size=13, on_ink=AMBER, width=32, height=28)


def _history_button(editor: Editor, is_redo: bool) -> Button:
    draft = editor.draft
    word, key, icon, steps = (
        ("Redo", "Y", icons.REDO, draft.undone) if is_redo else ("Undo", "Z", icons.UNDO, draft.done)
    )
    tip = f"{word}{f': {steps[-1].label}' if steps else ''} (Ctrl+{key})"
    return tool("", partial(commands.undo, editor, is_redo) if steps else None, tip, word, icon=icon)


def toolbar(editor: Editor) -> Widget:
    is_roomy = editor.app.viewport.width >= ROOMY

    def view(label: str, tip: str, is_above: bool) -> partial[Button]:
        look = partial(commands.look_from_above, editor, is_above)
        words, width = (label, 76) if is_roomy else ("", 32)
        return partial(tool, words, look, tip, label, is_on=editor.is_above == is_above, width=width)

    def marked(icon: Callable[[Ink], str]) -> dict[str, Any]:
        return {"icon": icon, "width": 66} if is_roomy else {"width": 44}

    def opener(label: str, tip: str, pane: SidePane) -> partial[Button]:
        toggle = partial(commands.toggle_pane, editor, pane)
        return partial(tool, label, toggle, tip, pane, is_on=editor.pane is pane)

    name, is_saved = editor.draft.path.name, editor.file.is_saved
    count, is_checked = len(editor.findings), editor.checked is editor.draft.version
    warnings, sign = (str(count), icons.WARNING) if count else ("", icons.TICK) if is_checked else ("…", None)
    save, save_width = ("Save a copy", 92) if editor.file.protection and is_roomy else ("Save", 56)
    noon, ride = partial(commands.toggle_noon, editor), partial(commands.test_ride, editor)
    parts = [
        view("Scene", "Fly through the level (Tab)", is_above=False)(icon=icons.SCENE),
        view("Road", "Shape the road from above (Tab)", is_above=True)(icon=icons.ROAD),
        SPACE,
        opener("Add", "Add trees, animals and buildings (P)", SidePane.PALETTE)(**marked(icons.ADD)),
        opener("Draw", "Draw woods, fields, lakes, buildings, tunnels and hills (G)", SidePane.DRAW)(
            width=54
        ),
        tool(
            "Level",
            partial(commands.inspect_level, editor),
            "The level's name, sun, sea, traffic, colours and all its other keys (L)",
            is_on=commands.is_level_selected(editor),
            width=54,
        ),
        opener("", "Assignments: pictures for a player to take (I)", SidePane.ASSIGNMENTS)(icon=icons.CAMERA),
        SPACE,
        _history_button(editor, is_redo=False),
        _history_button(editor, is_redo=True),
        Label(name if is_saved else f"• {name}", 13, DIM, align="center", grow=1),
        tool("", noon, "Edit by the light of noon (N)", icon=icons.SUN, is_on=editor.is_noon),
        opener(warnings, "Warnings", SidePane.WARNINGS)(icon=sign, width=46),
        SPACE,
        tool("Ride", ride, "Test-ride from here (Enter)", **marked(icons.RIDE)),
        tool(
            save, partial(file_commands.save, editor), "Save (Ctrl+S)", is_on=not is_saved, width=save_width
        ),
        tool("Share", partial(share, editor), "Write it as one file, for a friend", width=54),
        SPACE,
        opener("?", "The keys (H)", SidePane.HELP)(),
        tool("", partial(file_commands.leave, editor), "Leave the editor (Esc)", icon=icons.CLOSE),
    ]
    return Row(parts, gap=4, padding=(8, 0), ground=CARD, radius=0, height=TOOLBAR)


def _draw_scale(editor: Editor, canvas: Canvas, box: Box) -> None:
    rough = LONGEST_SCALE * canvas.unit / editor.chart.scale
    power = 10 ** math.floor(math.log10(rough))
    metres = max(step * power for step in (1, 2, 5) if step * power <= rough)
    length = metres * editor.chart.scale / canvas.unit
    canvas.panel(*box, GLASS, 7)
    canvas.panel(box.middle_x - length / 2, box.y + 6, length, 3, WHITE, 1)
    canvas.text(f"{metres:,.0f} m", box.middle_x, box.y + 15, 12, align="center")


def metres_slider(editor: Editor, label: str, name: str, least: int, most: int) -> list[Widget]:
    """Of metres, in equal ratios. `name` is that of a field of the Drawing."""
    drawing = editor.drawing
    metres, span = getattr(drawing, name), math.log(most / least)

    def change(share: float) -> None:
        setattr(drawing, name, least * math.exp(share * span))

    slider = Slider(label, share=math.log(metres / least) / span, change=change, step=0.08, height=14)
    return [Label(f"{label} {metres:,.0f} m", 11, DIM, align="center", height=14), slider]


def road_tools(editor: Editor) -> Widget:
    where = "at the end" if editor.segment is None else f"after segment {editor.segment}"
    add, loop = partial(commands.add_segment, editor), partial(commands.toggle_loop, editor)
    tip = "Join the end to the start, with whatever road that takes"
    parts = [
        tool("Segment", add, f"Add a straight {where} (Insert)", icon=icons.ADD, width=118),
        tool("Circuit", loop, tip, is_on=editor.draft.road.route.loop, width=118),
        Column(
            metres_slider(editor, "Spread", "spread", LEAST_SPREAD, MOST_SPREAD),
            padding=(0, 4),
            ground=GLASS,
            radius=7,
            width=118,
        ),
        Graphic(partial(_draw_scale, editor), height=32),
    ]
    return Anchor([Column(parts, gap=4)], x=START, y=START)
