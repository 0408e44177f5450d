"""Put the editor's widgets together."""

from game.scenes.editor.bars.assignments import assignments
from game.scenes.editor.bars.inspector import inspector
from game.scenes.editor.bars.palette import palette
from game.scenes.editor.bars.panes import keys, warnings
from game.scenes.editor.bars.pins import pins, tooltip
from game.scenes.editor.bars.status import road_slider, status_bar
from game.scenes.editor.bars.toolbar import road_tools, toolbar
from game.scenes.editor.bars.tools import tools
from game.scenes.editor.editor import Editor, SidePane
from game.scenes.editor.handles.heights import HeightStrip
from game.scenes.editor.metrics import GAP, HEIGHTS
from game.ui.containers import Column, Layers
from game.ui.labels import Graphic
from game.ui.notices import error_strip
from game.ui.widget import Widget


def top_bars(editor: Editor) -> Widget:
    fault = editor.draft.fault
    errors = editor.file.errors or ([f"{fault}. Mend that, or undo it, to save or ride"] if fault else [])
    return Column([toolbar(editor), *([error_strip(errors)] if errors else [])])


def widgets(editor: Editor) -> Widget:
    cards = [palette(editor)] if editor.pane is SidePane.PALETTE else inspector(editor)
    if editor.pane is SidePane.WARNINGS:
        cards.append(warnings(editor))
    elif editor.pane is SidePane.ASSIGNMENTS:
        cards.append(assignments(editor))
    elif editor.pane is SidePane.DRAW:
        cards.append(tools(editor))
    elif editor.is_above and editor.pane is not SidePane.PALETTE:
        cards.append(road_tools(editor))
    heights = Graphic(lambda canvas, _: HeightStrip(editor).label(canvas), height=HEIGHTS)
    bars = [
        top_bars(editor),
        Layers(cards, padding=(GAP, GAP), grow=1),
        heights if editor.is_above else road_slider(editor),
        status_bar(editor),
    ]
    return Layers(
        [pins(editor), Column(bars), keys() if editor.pane is SidePane.HELP else Widget(), tooltip(editor)]
    )
