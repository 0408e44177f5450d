"""The tour's map. Each event opens over it, and it shows what each has won."""

from collections import deque
from collections.abc import Callable
from functools import cache, partial

from components.draw_list import DrawList
from components.values.color import Color
from game.assignments.assignment import assignment_on
from game.level.level import Level
from game.level.loading import load_whole
from game.level.schema.assignments import AssignmentSpec
from game.ride import Show, Timings
from game.scenes.album.scene import AlbumScene
from game.scenes.assignment.commission import Commission, Delivery, Verdict
from game.scenes.assignment.scene import AssignmentScene
from game.scenes.loading.scene import wait_for
from game.scenes.tour import cards
from game.scenes.tour.contest import ContestScene
from game.scenes.tour.ending import EndingScene
from game.scenes.tour.garage import GarageScene
from game.scenes.tour.land import SEA, WIDTH, land_picture
from game.scenes.tour.pins import TourMap
from game.scenes.tour.rewards import RewardScene
from game.shell.app import App
from game.shell.menu import Menu
from game.shell.scene import OpaqueScene, Scene
from game.support.job import Job
from game.tour.events import TourEvent
from game.tour.tour import Reward
from game.ui import icons
from game.ui.buttons import Button
from game.ui.canvas import Canvas
from game.ui.containers import END, START, Anchor, Column, Layers, Row
from game.ui.gui import Gui
from game.ui.labels import Label, Symbol
from game.ui.notices import error_strip
from game.ui.theme import DIM, NIGHT
from game.ui.widget import Widget

BAR = 48


class TourScene(Menu, OpaqueScene):
    ride = None
    is_moving = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.gui = Gui(self.view, is_scattered=True)
        self._progress, self._sea = app.progress, DrawList(Color.of(SEA))
        self._picture = cache(partial(land_picture, app.progress.tour))
        self._due: deque[Callable[[], object]] = deque()
        """What is to be shown, in turn, whenever the map is on top again."""
        self._level = app.level.in_weather(None)
        """The last that was opened. The next event is often on the same."""
        self._progress.refresh()
        self._look_at(self._progress.next_event)

    def _look_at(self, event: TourEvent) -> None:
        self.event, self.gui.focus = event, event.id

    def start(self, event: TourEvent) -> None:
        app, progress = self.app, self._progress
        self._look_at(event)
        if not progress.is_open(event):
            app.notice.tell(
                f"Win {cards.more_stars(event.stars - progress.stars)} in the events that are open"
            )
        else:
            self._open(event, partial(self._scene_of, event))

    def _open(self, event: TourEvent, scene_on: Callable[[Level], Scene]) -> None:
        def show(level: Level) -> None:
            self._level = level
            self.app.scenes.open_over(self, scene_on(level))

        last = self._level
        job: Job[Level] = Job(lambda _: last.built() if last.path == event.path else load_whole(event.path))
        wait_for(self.app, event.path, event.title, job, show)

    def _scene_of(self, event: TourEvent, level: Level) -> Scene:
        def award(stars: int, steps: int) -> list[str]:
            return self._record(event, stars, steps=steps)

        if not (spec := event.assignment(self._progress.lens.zoom)):
            return ContestScene(self.app, level, event, award, self._go_on)
        editor = self._progress.tour.editor
        commission = Commission(event.lesson, editor, partial(self._deliver, event), self._go_on)
        return AssignmentScene(self.app, assignment_on(level, spec), commission)

    def _deliver(self, event: TourEvent, delivery: Delivery) -> Verdict:
        rating = delivery.best and delivery.best.photograph.rating
        news = self._record(event, delivery.stars, rating.appraisal.score if rating else 0)
        return Verdict(news, fault=cards.saving_fault(self._progress))

    def _record(self, event: TourEvent, stars: int, score: int = 0, steps: int | None = None) -> list[str]:
        """Returns the news."""
        progress, was_finished = self._progress, self._progress.is_finished
        gains = progress.record(event, stars, score, steps)
        if progress.is_finished and not was_finished:
            self._due.append(self._show_ending)
        self._due += (partial(self._show_reward, each) for each in gains.rewards)
        if gains.rewards:
            return [f"That opens {' and '.join(map(cards.reward_name, gains.rewards))}!"]
        return [goal] if stars and (goal := cards.next_goal(progress)) else []

    def _show_reward(self, reward: Reward) -> None:
        self.app.scenes.push(RewardScene(self.app, reward))

    def _show_ending(self) -> None:
        last = self._progress.tour.events[-1]
        if isinstance(spec := last.task, AssignmentSpec):
            self._open(last, lambda level: EndingScene(self.app, level, spec))

    def _go_on(self) -> None:
        self._due.append(partial(self._go_on_from, self.event))

    def _go_on_from(self, last: TourEvent) -> None:
        """It stops at the map on the way into another region, and when there is nothing new to go on to."""
        progress = self._progress
        self._look_at(event := progress.next_event)
        is_near = event in progress.tour.region_of(last).events and last != progress.tour.events[-1]
        if is_near and not progress.stars_of(event):
            self.start(event)

    def tick(self, seconds: float) -> bool:
        if is_due := bool(self._due):
            self._due.popleft()()
        return is_due

    def _card(self) -> Widget:
        progress = self._progress
        event = next((each for each in progress.tour.events if each.id == self.gui.focus), None)
        if event is None:
            return Widget()
        if progress.is_open(event):
            words, go = f"Start · {'A' if self.app.inputs.uses_pad else 'Enter'}", partial(self.start, event)
        else:
            words, go = f"Win {cards.more_stars(event.stars - progress.stars)} to open it", None
        return cards.event_card(progress, event, cards.StartBar(words, None, go=go), 380)

    def _bar(self) -> Widget:
        app, progress = self.app, self._progress
        button = partial(Button, text_size=14, width=84, height=32)
        parts = [
            button("Title", self.back, icon=partial(icons.chevron, -90)),
            Symbol(icons.star(True), 24, width=34),
            Label(f"{progress.stars} of {progress.tour.most_stars}", 18, weight="heavy"),
            Widget(width=4),
            Label(cards.next_goal(progress), 14, DIM, grow=1),
            *[button("Credits", self._show_ending)] * progress.is_finished,
            button("Garage", lambda: app.scenes.push(GarageScene(app))),
            button("Album", lambda: app.scenes.push(AlbumScene(app))),
        ]
        return Row(parts, gap=6, height=BAR, padding=(14, 0), ground=NIGHT, radius=0)

    def view(self) -> Widget:
        card = Anchor([Anchor([self._card()], x=END, y=START, width=WIDTH, padding=(14, 14))], y=START)
        sheet = Layers([TourMap(self._progress, self._picture, self.start), card], grow=1)
        fault = cards.saving_fault(self._progress)
        return Column([sheet, *[error_strip([fault])] * bool(fault), self._bar()])

    def notice_y(self, canvas: Canvas) -> float:
        return BAR + super().notice_y(canvas)

    def frame(
        self, width: int, height: int, timings: Timings | None = None, show: Show | None = None
    ) -> DrawList:
        return self._sea


def open_map(app: App) -> None:
    app.scenes.push(TourScene(app))


def continue_tour(app: App) -> None:
    """Straight into the next event. If none is new, the map says what stars open more."""
    app.scenes.push(scene := TourScene(app))
    if not app.progress.stars_of(scene.event):
        scene.start(scene.event)
