"""How an attempt went, and the ways on from it."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future

from game.magazine.print_sheet import encoded
from game.profile.actions import Action
from game.profile.album import KeptCover
from game.scenes.assignment.commission import Delivery, Verdict
from game.scenes.assignment.stars import next_star, star_row
from game.scenes.ride.playback import LONGEST_TICK
from game.shell.app import App
from game.shell.menu import Menu, hint
from game.shell.wording import key_for
from game.support.errors import UserError
from game.support.text import sentence
from game.ui.buttons import Button
from game.ui.containers import Anchor, Column, Layers, Row
from game.ui.events import Event, KeyDown, PointerDown
from game.ui.labels import Label, Paragraph, Thumbnail
from game.ui.theme import AMBER, CARD, DIM, GLASS, GREEN, NIGHT, RED, WHITE
from game.ui.widget import Widget

Way = Callable[[], object]
Printing = Future[KeptCover | None]
HEADINGS = "No picture", "Got it", "A good one", "One to be proud of"
LETTING_GO = 0.5  # seconds in which a press was still meant for the camera or the bike
PRINT_HEIGHT, COVER_SHAPE = 300, 0.773
LINE, SPARE_LINES = 27, 2  # of news; any more take their room from the pictures


class DeliveryScene(Menu):
    def __init__(
        self,
        app: App,
        delivery: Delivery,
        reply: Verdict,
        printing: Printing | None,
        retry: Way,
        go_on: Way | None,
        leave: Way,
    ) -> None:
        super().__init__(app)
        self.delivery, self._reply = delivery, reply
        self._retry, self._go_on, self._leave = retry, go_on, leave
        self._print = encoded(delivery.best.picture, "JPEG") if delivery.best else None
        self._seconds = 0.0
        self._printing = printing
        self._cover: bytes | None = None
        self._collect_cover()

    def _collect_cover(self) -> bool:
        """Returns whether it has just come, or failed to."""
        if not (self._printing and self._printing.done()):
            return False
        try:
            self._cover = cover.jpeg if (cover := self._printing.result()) else None
        except UserError as error:
            self._reply = self._reply._replace(fault=self._reply.fault or f"The cover was not saved: {error}")
        self._printing = None
        return True

    @property
    def _has_cover(self) -> bool:
        """The card keeps room for one that is still being made."""
        return bool(self._printing or self._cover)

    @property
    def _news(self) -> list[str]:
        words = "A new cover, in your album and your pictures folder" if self._cover else "Printing a cover…"
        return [*self._reply.news, *[words] * self._has_cover]

    def back(self) -> None:
        self._leave()

    def tick(self, seconds: float) -> bool:
        self._seconds += min(seconds, LONGEST_TICK)
        return self._collect_cover()

    def handle(self, event: Event) -> bool:
        action = self.app.action_of(event.key) if isinstance(event, KeyDown) else None
        if action is Action.RESTART:
            self._retry()
        elif isinstance(event, KeyDown | PointerDown) and self._seconds < LETTING_GO:
            pass
        elif action is Action.NEXT_LEVEL and self._go_on and self.delivery.stars:
            self._go_on()
        else:
            return super().handle(event)
        return True

    def _pictures(self) -> Iterator[Widget]:
        if self._print:
            lines = len(self._news) + 2 * bool(self._reply.fault)
            height = PRINT_HEIGHT - LINE * max(lines - SPARE_LINES, 0)
            covers = [Thumbnail(lambda: self._cover, 0, width=COVER_SHAPE * height)] * self._has_cover
            yield Row([Thumbnail(lambda: self._print, 0, grow=1), *covers], gap=10, height=height)

    def _verdict(self) -> Iterator[Widget]:
        assignment, _, best, failure = self.delivery
        if failure:
            yield Paragraph(failure.words, 18, RED, max_lines=2)
            yield Paragraph(failure.advice, 16, WHITE, max_lines=2)
        elif best and (rating := best.photograph.rating):
            reasons = " · ".join(each.words for each in rating.appraisal.reasons)
            yield Label(f"Score {rating.appraisal.score} · {sentence(reasons)}", 14, DIM)
            if words := " · ".join(filter(None, next_star(assignment, rating))):
                yield Label(words, 15, AMBER, "bold")
        for words in self._news:
            yield Label(words, 15, GREEN, "bold")
        if self._reply.fault:
            yield Paragraph(self._reply.fault, 13, RED, max_lines=2)

    def _buttons(self) -> Widget:
        """The first is the likeliest."""
        buttons = [Button("Retry", self._retry), Button("Back", self._leave)]
        if self._go_on and self.delivery.stars:
            buttons.insert(0, Button("Next", self._go_on))
        return Row([Layers([button], grow=1) for button in buttons], gap=8, height=38)

    def view(self) -> Widget:
        stars, keys = self.delivery.stars, f"{key_for(self.app, Action.RESTART)} retries · {hint(self.app)}"
        titles = Column(
            [Label(self.delivery.assignment.title, 14, DIM), Label(HEADINGS[stars], 28, weight="heavy")],
            grow=1,
        )
        heading = Row([titles, star_row(stars, 46)], gap=12, height=56)
        parts = [
            heading,
            *self._pictures(),
            *self._verdict(),
            Widget(height=2),
            self._buttons(),
            Label(keys, 12, DIM, align="center"),
        ]
        width = 780 if self._has_cover else 560
        card = Column(
            parts, width=width, gap=6, padding=(24, 14), ground=NIGHT if self._print else CARD, radius=14
        )
        return Anchor([card], ground=GLASS if self._print else None, radius=0, padding=(8, 8))
