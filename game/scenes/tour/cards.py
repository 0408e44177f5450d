"""What is said of an event, on the map and at its start."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from game.profile.tour_progress import TourProgress
from game.scenes.assignment.stars import star_row
from game.support.units import clock_time
from game.tour.events import TourEvent
from game.tour.tour import Reward, TourLens, TourPaint
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.containers import Column, Row
from game.ui.geometry import Box
from game.ui.labels import Label, Paragraph, Symbol
from game.ui.theme import AMBER, CARD, DIM, NIGHT, SLATE, WHITE
from game.ui.widget import Control, State, Widget


def more_stars(count: int) -> str:
    return f"{count} more star{'s' * (count != 1)}"


def reward_name(reward: Reward) -> str:
    match reward:
        case TourEvent():
            return f"“{reward.title}”"
        case TourLens():
            return "a longer lens"
        case TourPaint():
            return f"{reward.name} paint"
    return reward.name


def next_goal(progress: TourProgress) -> str:
    reward = progress.next_reward
    return f"{more_stars(reward.stars - progress.stars)} for {reward_name(reward)}" if reward else ""


def saving_fault(progress: TourProgress) -> str:
    return f"Your stars are not being saved. {progress.fault}" if progress.fault else ""


def event_kind(event: TourEvent) -> str:
    return " · ".join(filter(None, (event.sort, event.weather))).capitalize()


def goals(event: TourEvent, won: int) -> Iterator[Widget]:
    for stars, goal in enumerate(event.goals, 1):
        marks = Row([Symbol(icons.star(stars <= won), 13)] * stars)
        yield Row([marks, Label(goal, 13, WHITE if stars <= won else DIM)], gap=4, height=18)


@dataclass(kw_only=True, eq=False)
class StartBar(Control):
    """It says how to go on, so the focus passes it over. With no `go` it says why one cannot."""

    go: Callable[[], object] | None
    height: float | None = 30

    def click(self, box: Box, x: float) -> None:
        if self.go:
            self.go()

    def draw(self, canvas: Canvas, box: Box, state: State) -> None:
        canvas.panel(*box, AMBER if self.go else SLATE, 8)
        canvas.text_in(box, self.label, 15, NIGHT if self.go else AMBER, "center", "bold")


def event_card(progress: TourProgress, event: TourEvent, foot: Widget, width: float) -> Widget:
    best, tour = progress.best_of(event), progress.tour
    record = f"Best {clock_time(best.steps) if best.steps else best.score}" if best.stars else ""
    about = Label(" · ".join(filter(None, (event_kind(event), record))), 13, AMBER, "bold", grow=1)
    words = f"“{event.words}”  {tour.editor}" if progress.is_open(event) else tour.region_of(event).words
    parts = [
        Row([about, star_row(best.stars, 18)], height=18),
        Label(event.title, 22, weight="heavy"),
        Paragraph(words, 14, DIM, max_lines=7),
        *[Row(list(goals(event, best.stars)), gap=9)] * (event.sort != "assignment"),
        Widget(height=2),
        foot,
    ]
    return Column(parts, width=width, gap=3, padding=(16, 14), ground=CARD, radius=14)
