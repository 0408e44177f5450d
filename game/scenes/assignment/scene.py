"""An assignment: a ride with a camera, against the sun, on a few frames of film."""

from collections import deque
from concurrent.futures import wait
from functools import partial

from components.ride import Handling
from game.assignments.assignment import Assignment
from game.assignments.attempt import Attempt
from game.profile.actions import Action
from game.profile.field_guide import FieldGuide
from game.profile.folders import field_guide_file
from game.scenes.album.publishing import is_due_a_cover, publish
from game.scenes.assignment import hud
from game.scenes.assignment.brief import brief
from game.scenes.assignment.coach import Coach
from game.scenes.assignment.commission import Commission, Delivery, Pick, Verdict
from game.scenes.assignment.result import DeliveryScene, Printing
from game.scenes.assignment.situation import aim_at, situation_of
from game.scenes.help.scene import HelpScene
from game.scenes.ride import dials
from game.scenes.ride.playback import LONGEST_TICK
from game.scenes.ride.session import Session
from game.scenes.safari.camera_scene import CameraScene
from game.scenes.safari.controls import SafariControls
from game.scenes.safari.darkroom import Negative, Photograph
from game.scenes.settings.scene import settings_button
from game.shell.app import App
from game.shell.menu import Choices
from game.shell.wording import key_for
from game.tour.events import MOST_STARS
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.events import Event, FocusLost, KeyDown, PointerDown, Scroll
from game.ui.gui import draw_view

LINGER = 1.6  # seconds between the end and the result, in which to see the herd run, or the last picture
IN_SIGHT = 150.0  # metres, within which the camera comes up facing the herd
ANYWHERE = Action.MUTE, Action.FULL_SCREEN, Action.SCREENSHOT, Action.HELP


class AssignmentScene(CameraScene):
    """Its time only runs on, at the player's own hands. Nothing can be aimed or shot while it stands."""

    def __init__(
        self, app: App, assignment: Assignment, commission: Commission, handling: Handling | None = None
    ) -> None:
        session = Session(assignment.level, None, app.mods, handling, assignment.conditions)
        session.take_handlebars()
        controls = SafariControls(session, app.inputs, assignment.spec.lens)
        super().__init__(app, session, controls, FieldGuide(field_guide_file()))
        self.assignment, self.commission, self.is_briefing = assignment, commission, True
        self._coach, self.playback.may_rewind = Coach(commission.lesson), False
        self._begin()

    def _begin(self) -> None:
        self.attempt = Attempt(self.assignment, self.ride)
        self._last: Photograph | None = None
        self._best: Pick | None = None
        self.controls.interest = self.controls.destination = None
        self._developing: deque[Negative] = deque()
        self._seconds_over, self._is_delivered = 0.0, False

    @property
    def has_something_to_lose(self) -> bool:
        return self.ride.now > 0 and not self._is_delivered

    def close(self) -> None:
        try:
            self._hand_over_any_stars()
        finally:
            super().close()

    def resume(self) -> None:
        if not self.controls.view and self.ride.now:
            super().resume()

    def handle(self, event: Event) -> bool:
        if self.is_briefing and self._reads_brief(event):
            return True
        if isinstance(event, FocusLost):
            if self.app.scenes.top is self and not self.is_briefing:
                self.show_menu()
            return False
        return super().handle(event)

    def _reads_brief(self, event: Event) -> bool:
        """Any key sets out, and does nothing else unless it is held."""
        action = self.app.action_of(event.key) if isinstance(event, KeyDown) else None
        if action in (Action.QUIT, Action.MENU):
            self.leave()
        elif isinstance(event, KeyDown | PointerDown) and action not in ANYWHERE:
            self.is_briefing = False
        else:
            return isinstance(event, Scroll)
        return True

    def press(self, action: Action) -> bool:
        match action:
            case Action.RESTART:
                self.retry()
            case Action.QUIT if self.commission.is_rehearsal and not self.controls.aim:
                self.leave()
            case Action.PAUSE:
                self.show_menu()
            case Action.NEXT_LEVEL if self.attempt.stars:
                self._show_result()
            case Action.REWIND | Action.NEXT_SEGMENT:
                retry = key_for(self.app, Action.RESTART)
                self.app.notice.tell(f"No rewinding or jumping on an assignment · {retry} retries")
            case Action.HANDLEBARS if not self.controls.aim:
                self.controls.raise_camera()
            case _:
                return super().press(action)
        return True

    def is_on_bar(self, x: float, y: float) -> bool:
        return False

    def _press_shutter(self) -> None:
        if self.attempt.can_shoot:
            super()._press_shutter()

    def _negative(self) -> Negative:
        negative = super()._negative()
        is_for_guide = negative.is_for_guide and not self.commission.is_rehearsal
        negative = negative._replace(take=self.attempt.take(negative.exposure), is_for_guide=is_for_guide)
        self._developing.append(negative)
        return negative

    def keep(self, photograph: Photograph) -> None:
        negative, rating = self._developing.popleft(), photograph.rating
        assert negative.take and rating
        self.attempt.hand_in(negative.take, rating)
        self._last = photograph
        if rating.stars:
            self.app.soundtrack.cue(f"stars {rating.stars}")
        if self.attempt.best is rating:
            self._best = Pick(photograph, negative.picture, negative.exposure)

    def tick(self, seconds: float) -> bool:
        if self.is_briefing:
            return self.tick_covered(seconds)
        if self.controls.view:
            self.session.hold = 0.0
        super().tick(seconds)
        self.attempt.watch()
        now = situation_of(self.ride, self.attempt, self.controls)
        self._coach.watch(now, self.app.inputs)
        self.controls.interest = aim_at(self.ride, now.quarry) if now.approach.gap < IN_SIGHT else None
        self.controls.destination = self._coach.destination(now) if self.controls.interest else None
        if self.attempt.over or self.attempt.stars == MOST_STARS:
            self._seconds_over += min(seconds, LONGEST_TICK)
            if self._seconds_over > LINGER:
                self._show_result()
        return True

    def _deliver(self) -> tuple[Delivery, Verdict, Printing | None]:
        self.attempt.give_up()
        self._is_delivered = True
        delivery = Delivery(self.assignment, self.attempt.stars, self._best, self.attempt.failure)
        return delivery, self.commission.finished(delivery) or Verdict(), self._print_cover()

    def _print_cover(self) -> Printing | None:
        best, rating = self._best, self.attempt.best
        if self.commission.is_rehearsal or not (best and rating and is_due_a_cover(self.assignment, rating)):
            return None
        printing = self._darkroom.afterwards(partial(publish, self.assignment, rating, best.picture))
        if self.app.patience is None:
            wait([printing])
        return printing

    def _hand_over_any_stars(self) -> None:
        self._settle()
        if self.attempt.stars and not self._is_delivered:
            self._deliver()

    def _show_result(self) -> None:
        self.app.scenes.pop_to(self)
        self._settle()
        go_on = self._go_on if self.commission.go_on else None
        self.app.scenes.push(DeliveryScene(self.app, *self._deliver(), self.retry, go_on, self.leave))

    def show_menu(self) -> None:
        app = self.app
        self._settle()
        buttons = [
            Button("Carry on", app.scenes.pop),
            *[Button("Hand it in", self._show_result, "Finish, with your best so far")]
            * bool(self.attempt.stars),
            Button("Retry", self.retry, f"{key_for(app, Action.RESTART)} retries at any time"),
            settings_button(app),
            Button("Keys", lambda: app.scenes.push(HelpScene(app))),
            Button("Leave", self.leave, "Your photographs and stars are kept"),
        ]
        app.scenes.push(Choices(app, "Paused", buttons, back="carries on"))

    def retry(self) -> None:
        self.app.scenes.pop_to(self)
        self._hand_over_any_stars()
        self.playback.restart()
        self.controls.step_off(False)
        self.controls.tick(0.0)
        self.app.notice.clear()
        self._begin()

    def leave(self) -> None:
        self.app.scenes.pop_from(self)

    def _go_on(self) -> None:
        self.leave()
        if self.commission.go_on:
            self.commission.go_on()

    def draw(self, canvas: Canvas) -> None:
        if self.is_briefing:
            draw_view(canvas, brief(self.app, self.assignment, self.commission.sender))
        else:
            super().draw(canvas)

    def draw_hud(self, canvas: Canvas, top: float) -> None:
        super().draw_hud(canvas, top)
        situation = situation_of(self.ride, self.attempt, self.controls)
        if self.app.toggles.hud:
            hud.draw(canvas, self.app, self.playback, situation, self._coach.prompt(situation), top)
        if self._last and self.card_seconds > 0:
            hud.last_photograph(canvas, self.assignment, self._last, top)
        elif (
            self.app.toggles.hud
            and not self.controls.view
            and (situation.is_moving or not self.controls.interest)
        ):
            dials.of_riding(canvas, self.ride, self.app.settings, True, top, goal=situation.approach.place)
