"""The two shapes that a menu has: a page over the whole window, and a dialog in the middle of it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from game.ui import icons
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.containers import Anchor, Column, Layers, Row
from game.ui.geometry import Box, Size, Viewport
from game.ui.labels import Label, Paragraph
from game.ui.theme import AMBER, DIM, GLASS, NIGHT, VEIL
from game.ui.widget import Control, State, Widget

PAGE_HEIGHT, HEADING, FOOTER = 600, 32, 42


@dataclass(kw_only=True, eq=False)
class _Heading(Control):
    """A click on it goes back. Keys and pads have their own way to, so the focus passes it over."""

    back: Callable[[], object]

    def needs(self, viewport: Viewport, room: float) -> Size:
        return Size(40 + viewport.measure(self.label, HEADING, "heavy"), 48)

    def click(self, box: Box, x: float) -> None:
        self.back()

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        canvas.icon(icons.chevron(-90, AMBER), box.x + 8, box.middle_y, 24)
        canvas.text_in(
            Box(box.x + 28, box.y, box.width - 28, box.height), self.label, HEADING, weight="heavy"
        )


def page(
    heading: str,
    back: Callable[[], object],
    body: Widget,
    foot: Widget,
    width: float,
    corner: Sequence[Widget] = (),
) -> Widget:
    """`corner` goes at the right of the heading."""
    head = Row(
        [_Heading(heading, None, back=back, key=("heading",)), Widget(grow=1), *corner], gap=6, height=48
    )
    parts = [Widget(height=18), head, Widget(height=8), Layers([body], grow=1)]
    sheet = Anchor([Column(parts, width=width, height=PAGE_HEIGHT - FOOTER)], grow=1)
    whole = Column([sheet, Layers([foot], height=FOOTER)], height=PAGE_HEIGHT, grow=1)
    return Row([whole], ground=VEIL, radius=0, padding=(20, 0))


def dialog(heading: str, text: str, buttons: Sequence[Button], *fields: Widget) -> Widget:
    """Over whatever was there, which the pointer cannot reach."""
    answers = Row([Layers([button], grow=1) for button in buttons], gap=8, height=38)
    parts = [Label(heading, 26, weight="heavy"), Paragraph(text, 15, DIM), *fields, Widget(height=6), answers]
    card = Column(parts, width=520, gap=8, padding=(28, 24), ground=NIGHT, radius=14)
    return Anchor([card], ground=GLASS, radius=0)
