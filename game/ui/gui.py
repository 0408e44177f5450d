"""Work a view by keys, a gamepad, the mouse or a trackpad, and draw it."""

from collections.abc import Callable, Hashable

from game.ui import focus
from game.ui.canvas import Canvas
from game.ui.events import (
    Event,
    KeyDown,
    Motion,
    PointerDown,
    PointerMove,
    PointerUp,
    Scroll,
    TextMotion,
    Typed,
)
from game.ui.fields import TextField
from game.ui.geometry import Viewport
from game.ui.layout import Layout, Slot
from game.ui.line_edit import LineEdit
from game.ui.lists import ScrollBar
from game.ui.sliders import Slider
from game.ui.value_fields import NumberField, ValueField
from game.ui.wheel import Wheel
from game.ui.widget import Control, State, Widget

ARROWS = {
    f"{device}{way}": way for device in ("", "pad-", "pad-stick-") for way in ("up", "down", "left", "right")
}
WAYS = {"up": 1j, "down": -1j, "left": -1, "right": 1}
CHOOSING, CANCELLING = ("enter", "pad-a"), ("escape", "pad-b")
PAD_MOTIONS: dict[str, Motion] = {"left": "left", "right": "right", "pad-x": "backspace"}
NUMBER_STEP = 4  # units of a drag


class Gui:
    """It keeps what outlasts a view: the focus, how far each list is scrolled, and any typing."""

    def __init__(self, view: Callable[[], Widget], is_menu: bool = True, is_scattered: bool = False) -> None:
        """A menu always has a focus, which the pointer moves. A bar of tools has none until given it.

        Scattered controls, as on a map, are in no rows.
        """
        self._view, self._is_menu, self._is_scattered = view, is_menu, is_scattered
        self.focus: Hashable = None
        self.hovered: Hashable = None
        self._pointer = -1.0, -1.0
        self._scrolled: dict[Hashable, int] = {}
        self._dragged: Slot | None = None
        self._pressed_at = 0.0
        self._steps: int | None = None
        """That a number has been dragged by. None while that may yet be a click."""
        self._field: TextField | None = None
        self._wheel = Wheel()
        self._edit: LineEdit | None = None
        self._before_edit, self._keeps_focus = "", is_menu
        """When the typing ends. A tool that was only clicked does not, which frees the arrows and Enter."""

    @property
    def is_typing(self) -> bool:
        return self._edit is not None

    @property
    def is_dragging(self) -> bool:
        return self._dragged is not None

    def lay_out(self, viewport: Viewport) -> Layout:
        return Layout(self._view(), viewport, self._scrolled, self.focus)

    def focus_in(self, layout: Layout) -> Hashable:
        """The view may have changed under it."""
        if self.focus in layout.controls:
            return self.focus
        shown = (key for key, slot in layout.controls.items() if slot.is_shown)
        return next(shown, None) if self._is_menu else None

    def draw(self, canvas: Canvas) -> None:
        layout = self.lay_out(canvas)
        key, controls = self.focus_in(layout), [each.widget for each in layout.slots]
        tips = {control.key: control.tip for control in controls if isinstance(control, Control)}
        tip = tips.get(key if self._is_menu or self.hovered is None else self.hovered, "")
        state = State(key, self.hovered, tip, self._edit)
        for slot in layout.slots:
            if slot.is_shown:
                slot.widget.draw(canvas, slot.box, state)

    def handle(self, event: Event, viewport: Viewport) -> bool:
        """Returns whether the event was for this view, as the pointer's is over anything solid."""
        layout = self.lay_out(viewport)
        self.focus = self.focus_in(layout)
        self._scrolled |= {bar.list_key: bar.shown.start for bar in layout.bars}
        control = self._control(layout)
        if not isinstance(control, TextField):  # it has left the view, or been scrolled from
            self._edit = None
        elif self._edit and self._type(event, control, self._edit):
            return True
        elif self._edit and isinstance(control, ValueField) and isinstance(event, Scroll):
            self.finish_typing()
        match event:
            case KeyDown(key):
                return self._press(key, layout, control)
            case PointerMove(x, y):
                return self._point(layout, x / viewport.unit, y / viewport.unit)
            case PointerDown(x, y, button):
                is_over = self._point(layout, x / viewport.unit, y / viewport.unit)
                if button == "left":
                    self._click(layout, viewport)
                return is_over
            case PointerUp():
                return self._release(layout)
            case Scroll(up):
                return self._turn_wheel(layout, up)
        return False

    def _release(self, layout: Layout) -> bool:
        slot, self._dragged = self._dragged, None
        match slot:
            case Slot(NumberField() as field, box) if self._steps is None:
                self._start_typing(field, field.start(layout.viewport, box, None))
            case Slot(NumberField() | Slider() as control):
                control.drop()
        if slot:  # it may have left what it held
            self._point(layout, *self._pointer)
        return slot is not None

    def finish_typing(self) -> None:
        """As Enter does."""
        edit, field = self._edit, self._field
        self._stop_typing()
        if edit and field:
            field.finish(edit.text)

    def let_go(self) -> None:
        """Of whatever is being dragged, since the button may come up unseen."""
        self._dragged = None

    def step(self, way: int, viewport: Viewport) -> None:
        """Move the focus as Tab does, or back. Tools that have none get it."""
        layout = self.lay_out(viewport)
        if layout.controls:
            key = self.focus_in(layout)
            self.focus = (
                next(iter(layout.controls)) if key is None else focus.after(layout.controls, key, way)
            )

    def _control(self, layout: Layout) -> Control | None:
        slot = layout.controls.get(self.focus)
        return slot.widget if slot and isinstance(slot.widget, Control) else None

    def _press(self, key: str, layout: Layout, control: Control | None) -> bool:
        arrow = ARROWS.get(key)
        way = -1 if arrow in ("up", "left") else 1
        if control is None:
            return bool(self._is_menu and arrow in ("up", "down") and self._scroll_by(layout, way))
        if not self._is_menu:  # the tip is the focus's again
            self.hovered = None
        if key in CHOOSING:
            self._choose(control, layout)
        elif key == "tab":
            self.focus = focus.after(layout.controls, self.focus, 1)
        elif arrow and self._is_scattered:
            self.focus = focus.toward(layout.controls, self.focus, WAYS[arrow])
        elif arrow in ("up", "down"):
            self.focus = focus.below(layout.controls, self.focus, way)
        elif arrow and not control.adjust(way):
            self.focus = focus.beside(layout.controls, self.focus, way)
        return key in CHOOSING or key == "tab" or arrow is not None

    def _choose(self, control: Control, layout: Layout) -> None:
        if isinstance(control, TextField):
            self._start_typing(
                control, control.start(layout.viewport, layout.controls[control.key].box, None)
            )
            self._keeps_focus = True
        else:
            control.choose()
            self.focus = self.focus if control.leads_to is None else control.leads_to

    def _start_typing(self, field: TextField, edit: LineEdit) -> None:
        self.focus, self._field, self._edit, self._before_edit = field.key, field, edit, field.text

    def _type(self, event: Event, field: TextField, edit: LineEdit) -> bool:
        """While a field is being typed in, it takes every key."""
        match event:
            case Typed(text):
                edit = edit.typed(text, field.longest)
            case TextMotion(motion):
                edit = edit.moved(motion)
            case KeyDown(key) if key in (*CHOOSING, *CANCELLING, "tab"):
                (self._stop_typing if key in CANCELLING else self.finish_typing)()
                field.change(self._before_edit if key in CANCELLING else edit.text)
                return True
            case KeyDown(key) if key.startswith("pad-"):
                name = ARROWS.get(key, key)
                if name in PAD_MOTIONS:
                    edit = edit.moved(PAD_MOTIONS[name])
                elif name in ("up", "down"):
                    edit = edit.dialled(1 if name == "down" else -1, field.longest)
            case _:
                return isinstance(event, KeyDown)
        self._edit = edit
        field.change(edit.text)
        return True

    def _stop_typing(self) -> None:
        self._edit = None
        if not self._keeps_focus:
            self.focus = None

    def _point(self, layout: Layout, x: float, y: float) -> bool:
        self._pointer = x, y
        if self._dragged:
            self._drag(layout)
            return True
        slot = layout.slot_at(*self._pointer)
        self.hovered = slot.widget.key if slot and isinstance(slot.widget, Control) else None
        if self._is_menu and self.hovered in layout.controls and not self._edit:
            self.focus = self.hovered
        return slot is not None

    def _drag(self, layout: Layout) -> None:
        x, y = self._pointer
        match self._dragged:
            case Slot(ScrollBar() as bar):
                self._scroll_to(layout, bar, bar.first_row_at(y))
            case Slot(Slider() as slider, box):
                slider.click(box, x)
            case Slot(NumberField() as field):
                steps = int((x - self._pressed_at) / NUMBER_STEP)
                if steps != (self._steps or 0):
                    self._steps = steps
                    field.slide(steps)

    def _click(self, layout: Layout, viewport: Viewport) -> None:
        slot, x = layout.slot_at(*self._pointer), self._pointer[0]
        self._keeps_focus = self._is_menu
        if self._edit and slot and isinstance(slot.widget, ValueField) and slot.widget.key == self.focus:
            self._edit = self._edit._replace(is_selected=False)
            return
        self.finish_typing()
        match slot:
            case Slot(ScrollBar() | Slider() | NumberField()):
                self._dragged, self._pressed_at, self._steps = slot, x, None
                self._drag(layout)
            case Slot(TextField() as field, box):
                self._start_typing(field, field.start(viewport, box, x))
            case Slot(Control() as control, box):
                control.click(box, x)

    def _turn_wheel(self, layout: Layout, up: float) -> bool:
        """It scrolls a list that has more to show. Failing that, in a menu, it moves the focus."""
        if not (self._is_menu or layout.slot_at(*self._pointer)):
            return False
        down = -self._wheel.notches(up)
        if not self._scroll_by(layout, down) and self._is_menu and self.focus is not None:
            for _ in range(abs(down)):
                self.focus = focus.below(layout.controls, self.focus, 1 if down > 0 else -1, wraps=False)
        return True

    def _scroll_by(self, layout: Layout, rows: int) -> bool:
        """The list under the pointer or, in a menu, any. Returns whether there was one."""
        under = [bar for bar in layout.bars if bar.list_box.grown(20).has(*self._pointer)]
        for bar in (under or (layout.bars if self._is_menu else []))[:1]:
            self._scroll_to(layout, bar, bar.shown.start + rows)
            return True
        return False

    def _scroll_to(self, layout: Layout, bar: ScrollBar, first: int) -> None:
        """The focus goes along, since a list always shows it."""
        first = self._scrolled[bar.list_key] = max(min(first, bar.row_count - len(bar.shown)), 0)
        slot = layout.controls.get(self.focus)
        if slot and slot.row and slot.row[0] == bar.list_key:
            beyond = slot.row[1] - min(max(slot.row[1], first), first + len(bar.shown) - 1)
            for _ in range(abs(beyond)):
                self.focus = focus.below(layout.controls, self.focus, -1 if beyond > 0 else 1, wraps=False)


def draw_view(canvas: Canvas, view: Widget) -> None:
    """For one that has no controls."""
    Gui(lambda: view, is_menu=False).draw(canvas)
