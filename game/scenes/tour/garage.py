"""The garage: the lens that the player's stars have earned, and the choice of paint."""

from functools import partial

from game.scenes.tour import drawings
from game.scenes.tour.cards import more_stars, saving_fault
from game.shell.app import App
from game.shell.menu import Menu, hint
from game.tour.tour import TourLens, TourPaint
from game.ui import icons
from game.ui.buttons import Tile
from game.ui.containers import Anchor, Column, Layers, Row
from game.ui.labels import Label, Symbol
from game.ui.theme import AMBER, DIM, GREEN, SLATE, WHITE, Ink
from game.ui.widget import Widget

FLOOR: Ink = 143, 163, 194, 255


def _price(stars: int) -> Widget:
    return Anchor(
        [Row([Symbol(icons.star(True), 14), Label(str(stars), 13, AMBER, "bold")], gap=3)], height=18
    )


class GarageScene(Menu):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.gui.focus = app.progress.paint.name

    def _choose(self, paint: TourPaint) -> None:
        progress = self.app.progress
        if not progress.is_open(paint):
            self.app.notice.tell(f"{more_stars(paint.stars - progress.stars)} for {paint.name}")
            return
        progress.choose_paint(paint)
        self.app.soundtrack.cue("choose")
        self.app.notice.tell(saving_fault(progress), is_alarm=True)

    def _swatch(self, paint: TourPaint) -> Widget:
        progress = self.app.progress
        is_open, is_on = progress.is_open(paint), paint == progress.paint
        picture = (
            drawings.motorcycle(paint.livery)
            if is_open
            else drawings.pin("locked", paint.livery.bodywork.hex)
        )
        parts = [
            Layers(
                [Symbol(picture, 66 if is_open else 40)],
                height=68,
                ground=FLOOR if is_open else None,
                radius=6,
            ),
            Label(paint.name, 13, WHITE if is_open else DIM, "bold", align="center"),
            Label("Yours" * is_on, 12, GREEN, "bold", align="center", height=18)
            if is_open
            else _price(paint.stars),
        ]
        content = Column(parts, gap=2, padding=(5, 5))
        return Tile(paint.name, partial(self._choose, paint), content=content, grow=1)

    def _lens(self, lens: TourLens) -> Widget:
        progress = self.app.progress
        is_open, is_on = progress.is_open(lens), lens == progress.lens
        names = [
            Label(
                f"{lens.name} · {lens.zoom:g}\N{MULTIPLICATION SIGN}", 15, WHITE if is_open else DIM, "bold"
            ),
            *[Label("On your camera", 12, GREEN, "bold")] * is_on,
        ]
        picture = Layers([Symbol(drawings.camera(lens.zoom), 76)], width=92, ground=FLOOR, radius=6)
        parts = [picture, Anchor([Column(names)], x=0, grow=1), *[_price(lens.stars)] * (not is_open)]
        return Row(parts, gap=12, padding=(6, 6), grow=1, ground=SLATE)

    def view(self) -> Widget:
        progress = self.app.progress
        tour = progress.tour
        shown = next((each for each in tour.paints if each.name == self.gui.focus), progress.paint)
        bike = Layers([Symbol(drawings.motorcycle(shown.livery), 320)], grow=1, ground=FLOOR)
        lenses = Column(list(map(self._lens, tour.lenses)), gap=8, width=330)
        paints = Row(list(map(self._swatch, tour.paints)), gap=10, height=120)
        body = Column([Row([bike, lenses], gap=14, grow=1), paints], gap=16)
        stars = [Symbol(icons.star(True), 22), Label(str(progress.stars), 20, weight="heavy")]
        return self.page("Garage", body, 860, stars, hint(self.app, "paints the bike"))
