"""The map as a widget: its picture, its regions' names, and a pin for each event."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from game.profile.tour_progress import TourProgress
from game.scenes.tour import drawings
from game.scenes.tour.land import HEIGHT, WIDTH
from game.tour.events import MOST_STARS, TourEvent
from game.tour.tour import TourRegion
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Viewport
from game.ui.theme import AMBER, CARD, DIM, WHITE
from game.ui.widget import Control, State, Widget

PIN = 34


@dataclass(kw_only=True, eq=False)
class EventPin(Control):
    event: TourEvent
    progress: TourProgress

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        event, x, y = self.event, box.middle_x, box.middle_y
        stars, has_focus = self.progress.stars_of(event), state.focus == self.key
        if has_focus:
            canvas.panel(*box.grown(5), WHITE, PIN)
        if not self.progress.is_open(event):
            canvas.icon(drawings.pin("locked", "#56648A", "#C4CEDE"), x, y, PIN if has_focus else PIN - 8)
            return
        canvas.icon(drawings.pin(event.sort, "#FFF4DC" if stars else "#FFC84A"), x, y, PIN + 4 * has_focus)
        canvas.panel(x - 22, box.y - 12, 44, 16, CARD, 8)
        for number in range(MOST_STARS):
            canvas.icon(icons.star(number < stars), x + 13 * (number - 1), box.y - 4, 13)
        if has_focus:
            canvas.icon(drawings.motorcycle(self.progress.paint.livery), x, box.top + 22, 50)


@dataclass(eq=False)
class RegionName(Widget):
    region: TourRegion
    is_open: bool

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        name, price = self.region.name, "" if self.is_open else str(self.region.stars)
        wide = canvas.measure(name, 14, "heavy")
        whole = wide + (canvas.measure(price, 14, "heavy") + 26 if price else 0)
        left, y = box.middle_x - whole / 2, box.middle_y
        canvas.panel(left - 10, y - 12, whole + 20, 24, CARD, 12)
        canvas.text(name, left, y - 5, 14, DIM if price else WHITE, weight="heavy")
        if price:
            canvas.icon(icons.star(True), left + wide + 16, y, 15)
            canvas.text(price, left + whole, y - 5, 14, AMBER, "right", "heavy")


@dataclass(eq=False)
class TourMap(Widget):
    """As large as fits, at the foot of its room."""

    progress: TourProgress
    picture: Callable[[int], str]
    """Given the stars that open the furthest region so far."""
    choose: Callable[[TourEvent], object]

    def _sheet(self, box: Box) -> Box:
        scale = min(box.width / WIDTH, box.height / HEIGHT)
        return Box(box.middle_x - scale * WIDTH / 2, box.y, scale * WIDTH, scale * HEIGHT)

    def arrange(self, viewport: Viewport, box: Box) -> Iterator[tuple[Widget, Box]]:
        sheet, progress = self._sheet(box), self.progress

        def at(place: tuple[float, float]) -> Box:
            return Box(sheet.x + place[0] * sheet.width, sheet.top - place[1] * sheet.height, 0, 0).grown(
                PIN / 2
            )

        for region in progress.tour.regions:
            yield RegionName(region, progress.is_open(region)), at(region.place)
        for event in progress.tour.events:
            choose = partial(self.choose, event)
            yield EventPin(event.title, choose, key=event.id, event=event, progress=progress), at(event.place)

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        sheet, tour = self._sheet(box), self.progress.tour
        opened = max(each.stars for each in tour.regions if self.progress.is_open(each))
        canvas.icon(self.picture(opened), sheet.middle_x, sheet.middle_y, sheet.width)
