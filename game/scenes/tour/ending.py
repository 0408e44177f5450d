"""The tour's end, over its last event's herd: the editor's farewell, the player's covers, and the credits."""

from components.draw_list import DrawList
from components.sound import Voice
from components.viewfinder import Aim
from game.level.level import Level
from game.level.schema.assignments import AssignmentSpec
from game.magazine.front_page import HEIGHT, WIDTH
from game.profile.album import KeptCover, read_album
from game.ride import Ride, Show, Timings
from game.scenes.tour.vista import Vista
from game.shell.app import App
from game.shell.menu import Menu
from game.shell.scene import OpaqueScene
from game.ui import icons
from game.ui.buttons import Button
from game.ui.containers import START, Anchor, Column, Row
from game.ui.labels import Label, Paragraph, Symbol, Thumbnail
from game.ui.theme import AMBER, CARD, DIM, GLASS, WHITE
from game.ui.widget import Widget

NEAR, AIM = 22.0, Aim(pitch=0.26, zoom=1.8)  # the herd is low in the picture, under the words and the sky
COVER_SECONDS, MOST_COVERS, IN_A_ROW = 0.45, 18, 6
CREDITS = (
    ("Photographs", "You"),
    ("The original Safari Ride, its route, its motion and its light", "Steve Howell"),
    ("This remake, its art and its sound", "The Safari Ride contributors"),
    ("Made with", "Python, esper, pyglet and NumPy"),
)


def _centred(text: str, size: float, is_heading: bool = False) -> Label:
    return Label(
        text,
        size,
        WHITE if is_heading else AMBER,
        "heavy" if is_heading else "bold",
        align="center",
        shadow=2,
    )


class EndingScene(Menu, OpaqueScene):
    is_idle = False

    def __init__(self, app: App, level: Level, spec: AssignmentSpec) -> None:
        super().__init__(app)
        close_by = {"start": max((spec.at or 0) - NEAR, 0), "nerves": "steady", "within": 7200}
        self._vista = Vista(app, level, spec.model_copy(update=close_by), AIM)
        self._covers = read_album().best[:MOST_COVERS][::-1]
        self._pages = [self._farewell, *[self._cover_wall] * bool(self._covers), self._credits]
        self._seconds = 0.0
        app.soundtrack.cue("platinum")

    def close(self) -> None:
        self._vista.close()

    def _turn_page(self) -> None:
        self._pages, self._seconds = self._pages[1:] or self._pages, 0.0

    @property
    def _covers_shown(self) -> int:
        return min(int(self._seconds / COVER_SECONDS) + 1, len(self._covers))

    def _farewell(self) -> Widget:
        tour = self.app.progress.tour
        parts = [Paragraph(f"“{tour.farewell}”", 21), Label(tour.editor, 17, AMBER, "bold", align="right")]
        return Column(parts, width=600, gap=8, padding=(28, 22), ground=CARD, radius=14)

    def _cover_wall(self) -> Widget:
        """They are laid down one by one, in the order in which they were made."""
        covers = self._covers
        tall = 136 if len(covers) > IN_A_ROW else 140 * IN_A_ROW / max(len(covers), 3)

        def slot(number: int, cover: KeptCover) -> Widget:
            is_shown = number < self._covers_shown
            return Thumbnail(
                lambda: cover.jpeg if is_shown else None, 0, width=tall * WIDTH / HEIGHT, height=tall
            )

        slots = [slot(*each) for each in enumerate(covers)]
        rows = [Anchor([Row(slots[at : at + IN_A_ROW], gap=6)]) for at in range(0, len(slots), IN_A_ROW)]
        return Column([_centred("Your covers", 30, True), *rows], gap=6)

    def _credits(self) -> Widget:
        progress = self.app.progress
        stars = [
            Symbol(icons.star(True), 24),
            _centred(f"{progress.stars} of {progress.tour.most_stars}", 20),
        ]
        lines = [
            Column([Label(part, 13, DIM, align="center", shadow=1), _centred(name, 21, True)])
            for part, name in CREDITS
        ]
        return Column(
            [_centred("SAFARI RIDE", 40, True), Anchor([Row(stars, gap=6)]), *lines],
            gap=9,
            width=460,
            padding=(16, 14),
            ground=GLASS,
            radius=14,
        )

    def view(self) -> Widget:
        is_last = len(self._pages) == 1
        button = Button(
            *(("Ride on", self.back) if is_last else ("Next", self._turn_page)), width=130, height=34
        )
        return Column([Anchor([self._pages[0]()], y=START, grow=1), Anchor([button], x=1)], padding=(24, 28))

    def tick(self, seconds: float) -> bool:
        shown, self._seconds = self._covers_shown, self._seconds + min(seconds, COVER_SECONDS)
        if self._pages[0] == self._cover_wall and self._covers_shown > shown:
            self.app.soundtrack.cue("shutter")
        return self._vista.tick(seconds)

    @property
    def ride(self) -> Ride:
        return self._vista.session.ride

    def voices(self, seconds: float, is_covered: bool) -> tuple[list[Voice], int]:
        return self._vista.voices(seconds)

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        return self._vista.frame(width, height, timings)
