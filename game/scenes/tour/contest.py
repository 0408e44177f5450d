"""A race or a time trial of the tour: its star rules, the ride, and what that won."""

from collections.abc import Callable

from game.level.level import Level
from game.medals import Medal
from game.profile.actions import Action
from game.scenes.assignment.stars import star_row
from game.scenes.help.scene import HelpScene
from game.scenes.play.sharing import sharing_buttons
from game.scenes.ride.dials import BAR_DROP, BAR_GRIP, EDGE
from game.scenes.ride.outcome import Outcome
from game.scenes.ride.results import is_at_results
from game.scenes.ride.scene import RideScene
from game.scenes.ride.session import Session
from game.scenes.settings.scene import settings_button
from game.scenes.tour.cards import StartBar, event_card, goals, saving_fault
from game.shell.app import App
from game.shell.menu import Choices
from game.shell.wording import key_for
from game.tour.events import TourEvent
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.containers import END, START, Anchor, Column
from game.ui.events import Event, KeyDown, PointerDown
from game.ui.gui import draw_view
from game.ui.labels import Label, Paragraph
from game.ui.theme import CARD, DIM, GREEN, RED
from game.ui.widget import Widget

Award = Callable[[int, int], list[str]]
"""Given the stars and the steps of a finish, it returns the news."""
UNCLEAN = "A rewind, a jump or the autopilot wins no stars."
NEXT = "Next"


class ContestScene(RideScene):
    menu_name = "menu"

    def __init__(
        self, app: App, level: Level, event: TourEvent, award: Award, go_on: Callable[[], object]
    ) -> None:
        conditions = event.conditions(app.progress.lens.zoom)
        session = Session(level, mods=app.mods, handling=event.handling, conditions=conditions)
        session.finished = self._finish
        if (
            ghost := Medal.GOLD if app.progress.stars_of(event) > 1 else Medal.SILVER
        ) in session.trial.choices:
            session.race("none" if session.is_race else ghost)
        session.take_handlebars()
        super().__init__(app, session)
        self.event, self._award, self._go_on = event, award, go_on
        self.is_briefing = self._is_clean = True
        self._stars, self._news = 0, list[str]()

    def _finish(self, outcome: Outcome) -> None:
        self._stars = self.event.stars_for(outcome.position, outcome.medal, outcome.is_clean)
        self._news = self._award(self._stars, outcome.steps) if outcome.is_clean else []
        self._is_clean = outcome.is_clean
        if self._stars:
            self._results.focus = NEXT

    def ways_on(self) -> str:
        return f"{key_for(self.app, Action.RESTART)} retries"

    def result_buttons(self) -> list[Button]:
        retry, *_ = super().result_buttons()
        onward = [Button(NEXT, self._next)] * bool(self.app.progress.stars_of(self.event))
        return [*onward, retry, Button("Map", self._leave), *sharing_buttons(self.app, self.playback)]

    def _set_out(self) -> None:
        self.is_briefing = False

    def _leave(self) -> None:
        self.app.scenes.pop_from(self)

    def _next(self) -> None:
        self._leave()
        self._go_on()

    def _restart(self) -> None:
        self.app.scenes.pop_to(self)
        self.session.take_handlebars()
        self.playback.restart()

    def _pause(self) -> None:
        app = self.app
        buttons = [
            Button("Ride on", app.scenes.pop),
            Button("Retry", self._restart),
            settings_button(app),
            Button("Keys", lambda: app.scenes.push(HelpScene(app))),
            Button("Map", self._leave, "This ride ends here"),
        ]
        app.scenes.push(Choices(app, "Paused", buttons, back="rides on"))

    def handle(self, event: Event) -> bool:
        if not self.is_briefing:
            return super().handle(event)
        action = self.app.action_of(event.key) if isinstance(event, KeyDown) else None
        if action in (Action.QUIT, Action.MENU):
            self._leave()
        elif isinstance(event, KeyDown | PointerDown) and action not in (Action.MUTE, Action.FULL_SCREEN):
            self._set_out()
        else:
            return False
        return True

    def press(self, action: Action) -> bool:
        match action:
            case Action.NEXT_LEVEL if is_at_results(self.session) and self._stars:
                self._next()
            case Action.QUIT if is_at_results(self.session):
                self._leave()
            case Action.QUIT | Action.MENU:
                self._pause()
            case Action.HANDLEBARS if self.session.manual:
                pass  # Enter has brought the player this far, and once more would give the bike away
            case _:
                return super().press(action)
        return True

    def tick(self, seconds: float) -> bool:
        return not self.is_briefing and super().tick(seconds)

    def _brief(self) -> Widget:
        start = StartBar(
            f"Press any {'button' if self.app.inputs.uses_pad else 'key'}", None, go=self._set_out
        )
        return Anchor([event_card(self.app.progress, self.event, start, 480)], y=END, padding=(16, 24))

    def _winnings(self) -> Widget:
        faults = filter(None, ("" if self._is_clean else UNCLEAN, saving_fault(self.app.progress)))
        parts = [
            Label(self.event.title, 14, DIM, "bold"),
            star_row(self._stars, 54),
            *goals(self.event, self._stars),
            *(Paragraph(words, 14, GREEN) for words in self._news),
            *(Paragraph(words, 13, RED) for words in faults),
        ]
        card = Column(parts, width=270, gap=5, padding=(16, 12), ground=CARD, radius=14)
        return Anchor([card], x=END, y=START, padding=(EDGE, BAR_DROP + BAR_GRIP))

    def draw(self, canvas: Canvas) -> None:
        if self.is_briefing:
            draw_view(canvas, self._brief())
            return
        super().draw(canvas)
        if is_at_results(self.session) and self.app.toggles.results:
            draw_view(canvas, self._winnings())
