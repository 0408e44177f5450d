"""What the mouse and the keys do where no widget takes them. Points are pixels from the window's middle."""

from collections.abc import Callable
from functools import partial

from game.editor.addresses import handle_of
from game.editor.brush import sketch_of
from game.scenes.editor import commands, file_commands, group_commands, plot_commands
from game.scenes.editor.editor import Drag, Editor, SidePane
from game.scenes.editor.handles.drags import BrushStroke, MoveEntry, MoveView
from game.scenes.editor.handles.heights import HeightStrip
from game.scenes.editor.handles.plot_drags import plot_drag, tool_drag
from game.scenes.editor.handles.road import handle_at, segment_at
from game.scenes.editor.handles.road_drags import MoveBend, MoveHeight
from game.scenes.editor.handles.run_drag import MoveRun
from game.scenes.editor.handles.selecting import SelectBox
from game.support.errors import UserError
from game.ui.gui import CANCELLING

DRAG_FROM = 4  # pixels
TURN_RATE, PAN_RATE, HURRY = 1.5, 500.0, 4  # radians and pixels a second, and a factor for Shift
WHEEL_SECONDS, WHEEL_ZOOM = 0.5, 1.2
LONGEST_TICK = 0.1  # seconds
FLYING = frozenset(("w", "a", "s", "d", "q", "e", "up", "down", "left", "right", "pageup", "pagedown"))
CHORDS: dict[str, Callable[[Editor], object]] = {
    "z": commands.undo,
    "y": partial(commands.undo, redo=True),
    "s": file_commands.save,
    "d": group_commands.duplicate,
    "c": group_commands.copy,
    "v": group_commands.paste,
}
KEYS: dict[str, Callable[[Editor], object]] = {
    **dict.fromkeys(("delete", "backspace"), group_commands.delete),
    **dict.fromkeys(("enter", "f5"), commands.test_ride),
    **dict.fromkeys(("h", "f1"), partial(commands.toggle_pane, pane=SidePane.HELP)),
    "equal": partial(commands.resize, steps=1),
    "minus": partial(commands.resize, steps=-1),
    "tab": lambda editor: commands.look_from_above(editor, not editor.is_above),
    "r": lambda editor: commands.turn(editor, -1 if "shift" in editor.held else 1),
    "p": partial(commands.toggle_pane, pane=SidePane.PALETTE),
    "l": commands.inspect_level,
    "t": group_commands.take_out,
    "n": commands.toggle_noon,
    "g": partial(commands.toggle_pane, pane=SidePane.DRAW),
    "i": partial(commands.toggle_pane, pane=SidePane.ASSIGNMENTS),
    "insert": commands.add_segment,
}


def _road_drag(editor: Editor) -> Drag | None:
    strip = HeightStrip(editor)
    if strip.has(editor.pointer):
        index = strip.handle_at(editor.pointer)
        return Drag() if index is None else MoveHeight(editor, strip, index)
    if editor.pane not in (SidePane.PALETTE, SidePane.DRAW) and (handle := handle_at(editor)):
        try:
            return MoveBend(editor, *handle)
        except UserError as error:
            editor.notice.tell(str(error), is_alarm=True)
    return None


def _thing_at_pointer(editor: Editor) -> int | None:
    """As the draft now has it."""
    is_there = editor.thing_at_pointer() is not None and editor.fetch_things()
    return editor.thing_at_pointer() if is_there else None


def _drag_of_many(editor: Editor) -> Drag | None:
    if editor.pane is SidePane.PALETTE or not editor.is_over_level:
        return None
    if "shift" in editor.held:
        return SelectBox(editor)
    if editor.is_above and len(editor.segments) > 1 and (segment := segment_at(editor)) in editor.segments:
        return MoveRun(editor, segment)
    return None


def _left_drag(editor: Editor) -> Drag:
    if drag := _drag_of_many(editor):
        return drag
    if editor.is_above and (drag := _road_drag(editor)):
        return drag
    if editor.pane is SidePane.PALETTE:
        place = editor.view.ground(editor.pointer)
        return MoveView(editor) if place is None else BrushStroke(editor, place)
    if editor.is_above and (segment := segment_at(editor)) is not None:
        editor.select(segment=segment)
        return MoveView(editor)
    if (number := _thing_at_pointer(editor)) is None:
        return MoveView(editor, is_select=True)
    world = editor.world
    editor.notice.clear()
    others = editor.selected if number in editor.members else []
    editor.select_source(handle_of(world.things[number]), complex(world.places[number]))
    editor.selected[:0] = (each for each in others if each.address != editor.selected[-1].address)
    return MoveEntry(editor, number) if editor.entries else MoveView(editor)


def _plot_drag(editor: Editor) -> Drag | None:
    """With the tools out, a press is never on a thing or on the road."""
    if not editor.is_over_level or ("shift" in editor.held and not plot_commands.tool_in_hand(editor)):
        return None
    if drag := tool_drag(editor) or plot_drag(editor):
        return drag
    return MoveView(editor, is_select=True) if editor.pane is SidePane.DRAW else None


def press_button(editor: Editor, is_left: bool) -> None:
    drag = (_plot_drag(editor) or _left_drag(editor)) if is_left else MoveView(editor)
    editor.drag, editor.pressed_at = drag, editor.pointer


def move_pointer(editor: Editor, point: complex, is_over_widget: bool) -> None:
    editor.pointer = point
    if editor.drag:
        if editor.pressed_at is not None and abs(point - editor.pressed_at) >= DRAG_FROM:
            editor.pressed_at = None
        if editor.pressed_at is None:
            editor.drag.move(point)
        return
    editor.is_over_level = not (is_over_widget or (editor.is_above and HeightStrip(editor).has(point)))
    if editor.pane is SidePane.PALETTE:
        draft, place = editor.draft, editor.view.ground(point) if editor.is_over_level else None
        editor.world.sketch([] if place is None else sketch_of(draft, editor.brush.entries(draft, [place])))


def release_button(editor: Editor) -> None:
    drag, is_click = editor.drag, editor.pressed_at is not None
    editor.drag = editor.pressed_at = None
    if drag and is_click:
        drag.click()
    elif drag:
        drag.drop()


def scroll(editor: Editor, up: float) -> None:
    if editor.is_above:
        editor.chart.zoom(WHEEL_ZOOM**up, editor.pointer)
    else:
        editor.fly_view.go_to(editor.fly_view.distance + up * WHEEL_SECONDS * editor.fly_view.speed)


def _escape(editor: Editor) -> None:
    if editor.drag or editor.when_whole:
        editor.cancel_drag()
        editor.notice.clear()
    elif editor.inspection.back():
        pass
    elif editor.pane:
        commands.toggle_pane(editor, editor.pane)
    elif editor.selected:
        editor.select()
    else:
        file_commands.leave(editor)


def press_key(editor: Editor, key: str, with_ctrl: bool = False) -> None:
    if key == "shift" or (key in FLYING and not with_ctrl):
        editor.held.add(key)
    elif with_ctrl:
        if chord := CHORDS.get("y" if key == "z" and "shift" in editor.held else key):
            chord(editor)
    elif not editor.drag and plot_commands.press_key(editor, "escape" if key in CANCELLING else key):
        pass
    elif key in CANCELLING:
        _escape(editor)
    elif key in KEYS:
        KEYS[key](editor)


def _fly(editor: Editor, seconds: float) -> None:
    def axis(more: str, less: str) -> int:
        return (more in editor.held) - (less in editor.held)

    fly_view, pace = editor.fly_view, seconds * (HURRY if "shift" in editor.held else 1)
    onward, arrows = (
        complex(axis("w", "s"), axis("d", "a")),
        complex(axis("up", "down"), axis("right", "left")),
    )
    up = axis("e", "q") or axis("pageup", "pagedown")
    if editor.is_above:
        editor.chart.middle += (onward + arrows) * PAN_RATE * pace / editor.chart.scale
        editor.chart.zoom(4 ** (-up * pace), 0j)
        return
    if arrows.real:
        fly_view.go_to(fly_view.distance + arrows.real * fly_view.speed * pace)
    if onward or up:
        fly_view.fly(onward * fly_view.speed * pace, up * fly_view.speed * pace / 2)
    fly_view.look(arrows.imag * TURN_RATE * seconds, 0)


def tick(editor: Editor, seconds: float) -> bool:
    """Returns whether the view has moved."""
    if not editor.held & FLYING or isinstance(editor.drag, MoveEntry | MoveBend | MoveHeight | MoveRun):
        return False
    _fly(editor, min(seconds, LONGEST_TICK))
    return True
