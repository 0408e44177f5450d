"""How the title looks: its logo, and its buttons, which have no ground until they have the focus."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.ui import icons
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.containers import Column, Layers, Row
from game.ui.geometry import Box, Size, Viewport
from game.ui.labels import Label, Symbol, Tip
from game.ui.notices import error_strip
from game.ui.theme import AMBER, CARD, DIM, GLASS, NIGHT, WHITE
from game.ui.widget import Control, State, Widget

WIDTH = 340


class Scrim(Widget):
    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        canvas.shade(box._replace(width=560), CARD)


@dataclass(kw_only=True, eq=False)
class LeadButton(Control):
    """The one that most players want. It has its tip under its label."""

    about: str

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        has_focus = state.focus == self.key
        ink, left, room = NIGHT if has_focus else WHITE, box.x + 18, box.width - 60
        canvas.panel(*box, AMBER if has_focus else GLASS, 14)
        canvas.icon(icons.chevron(90, ink), box.right - 26, box.middle_y, 26)
        canvas.text(self.label, left, box.y + 35, 32, ink, weight="heavy", room=room)
        canvas.text(self.about, left, box.y + 13, 14, ink, room=room)


@dataclass(kw_only=True, eq=False)
class TitleButton(Control):
    text_size: float

    def needs(self, viewport: Viewport, room: float) -> Size:
        return Size(viewport.measure(self.label, self.text_size, "heavy") + 37, self.text_size + 12)

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        if has_focus := state.focus == self.key:
            canvas.panel(*box, AMBER, 12)
        words, ink = box._replace(x=box.x + 18), NIGHT if has_focus else WHITE
        canvas.text_in(words, self.label, self.text_size, ink, weight="heavy", shadow=not has_focus)


def _entries(buttons: Sequence[Button], size: float) -> list[Widget]:
    return [TitleButton(each.label, each.action, each.tip, text_size=size) for each in buttons]


def title_view(
    lead: Button, ways: Sequence[Button], lesser: Sequence[Button], keys: str, fault: str
) -> Widget:
    logo = [
        Row([Widget(width=4), Label("SAFARI", 84, WHITE, "heavy", shadow=4)], height=78),
        Row([Label("RIDE", 84, AMBER, "heavy", shadow=4), Symbol(icons.EMBLEM, 70)], gap=17, height=78),
    ]
    feet = [Tip("", 15, shadow=1, height=30), Label(keys, 12, DIM, shadow=1, height=30)]
    parts = [
        Widget(grow=1),
        *logo,
        Widget(height=22),
        LeadButton(lead.label, lead.action, about=lead.tip, width=WIDTH, height=72),
        Column(_entries(ways, 22), width=WIDTH, gap=2, padding=(0, 12)),
        Row(_entries(lesser, 15), gap=-6),
        Widget(height=14),
        Column(feet, height=60, padding=(18, 0)),
        Widget(height=19),
    ]
    menu = Row([Column(parts, height=600, grow=1)], padding=(52, 0))
    return Layers([Scrim(), menu, *[Column([error_strip([fault])])] * bool(fault)])
