"""The moment at which stars open something."""

import math
from collections.abc import Callable

from game.scenes.tour import drawings
from game.scenes.tour.motifs import vignette
from game.shell.app import App
from game.shell.menu import Menu
from game.tour.events import TourEvent
from game.tour.tour import Reward, Tour, TourLens, TourPaint
from game.ui import icons
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.containers import Anchor, Column, Layers, Row
from game.ui.geometry import Box
from game.ui.labels import Graphic, Label, Paragraph
from game.ui.theme import AMBER, DIM, GLASS, NIGHT
from game.ui.widget import Widget

BURST_SECONDS, SPARKS = 0.9, 12
RAYS = icons.drawing(
    '<circle cx="50" cy="50" r="48" fill="#FFC84A"/>'
    '<circle cx="50" cy="50" r="24" fill="none" stroke="#FFDD85" stroke-width="48" stroke-dasharray="6.283"/>'
)


def _announcement(tour: Tour, reward: Reward) -> tuple[str, str, str, str]:
    """What it is, its name, a line about it, and its picture."""
    match reward:
        case TourLens(name, _, zoom):
            words = f"It zooms to {zoom:g}\N{MULTIPLICATION SIGN}, and is on your camera now."
            return "A longer lens", name, words, drawings.camera(zoom)
        case TourPaint(name, _, livery):
            return "New paint", name, "For every ride. Change it in the garage.", drawings.motorcycle(livery)
        case TourEvent():
            picture = vignette(reward.level, tour.region_of(reward).color)
            return "The editor is calling", reward.title, reward.words, picture
    return "The road is open to", reward.name, reward.words, vignette(reward.events[0].level, reward.color)


class RewardScene(Menu):
    is_dialog, drawing_lasts = True, 0.0

    def __init__(self, app: App, reward: Reward) -> None:
        super().__init__(app)
        self.reward, self._seconds = reward, 0.0
        app.soundtrack.cue("gold")

    def tick(self, seconds: float) -> bool:
        was_bursting, self._seconds = self._seconds < BURST_SECONDS, self._seconds + min(seconds, 0.05)
        return was_bursting

    def _paint_bike(self, paint: TourPaint) -> None:
        self.app.progress.choose_paint(paint)
        self.back()

    def _picture(self, svg: str) -> Callable[[Canvas, Box], None]:
        def paint(canvas: Canvas, box: Box) -> None:
            flown = 1 - (1 - min(self._seconds / BURST_SECONDS, 1)) ** 3
            for number in range(SPARKS):
                angle, reach = math.tau * (number + flown) / SPARKS, flown * (165 if number % 2 else 135)
                x, y = (
                    box.middle_x + 1.15 * reach * math.cos(angle),
                    box.middle_y + 0.7 * reach * math.sin(angle),
                )
                canvas.icon(icons.star(True), x, y, 16 if number % 2 else 24)
            canvas.icon(RAYS, box.middle_x, box.middle_y, 220)
            canvas.icon(svg, box.middle_x, box.middle_y, 176)

        return paint

    def view(self) -> Widget:
        what, name, words, svg = _announcement(self.app.progress.tour, reward := self.reward)
        buttons = [Button("Go on", self.back)]
        if isinstance(reward, TourPaint):
            buttons = [
                Button("Paint the bike", lambda: self._paint_bike(reward)),
                Button("Not now", self.back),
            ]
        parts = [
            Graphic(self._picture(svg), height=250),
            Label(what, 16, AMBER, "bold", align="center"),
            Label(name, 36, weight="heavy", align="center"),
            Paragraph(words, 15, DIM, align="center"),
            Widget(height=8),
            Row([Layers([each], grow=1) for each in buttons], gap=8, height=38),
        ]
        card = Column(parts, width=480, gap=4, padding=(28, 22), ground=NIGHT, radius=16)
        return Anchor([card], ground=GLASS, radius=0)
