"""What is said of an event, on the map and at its start."""

from collections.abc import Iterator

from game.profile.tour_progress import TourProgress
from game.scenes.assignment.stars import star_row
from game.support.units import clock_time
from game.tour.events import TourEvent
from game.tour.tour import Reward, TourLens, TourPaint
from game.ui import icons
from game.ui.containers import Column, Row
from game.ui.labels import Label, Paragraph, Symbol
from game.ui.theme import AMBER, CARD, DIM, NIGHT, SLATE, WHITE
from game.ui.widget import Widget


def more_stars(count: int) -> str:
    return f"{count} more star{'s' * (count != 1)}"


def reward_name(reward: Reward) -> str:
    match reward:
        case TourEvent():
            return f"“{reward.title}”"
        case TourLens():
            return f"a {reward.zoom:g}\N{MULTIPLICATION SIGN} lens"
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


def goal_rows(event: TourEvent, won: int) -> Iterator[Widget]:
    for stars, goal in enumerate(event.goals, 1):
        marks = Row([Symbol(icons.star(stars <= won), 15)] * stars, width=50)
        yield Row([marks, Label(goal, 13, WHITE if stars <= won else DIM, grow=1)], height=17)


def prompt(words: str, is_open: bool = True) -> Widget:
    label = Label(words, 15, NIGHT if is_open else AMBER, "bold", align="center", grow=1)
    return Row([label], height=30, ground=AMBER if is_open else SLATE, radius=8)


def event_card(progress: TourProgress, event: TourEvent, foot: Widget, width: float) -> Widget:
    best, tour = progress.best_of(event), progress.tour
    record = f"Best {clock_time(best.steps) if best.steps else best.score}" if best.stars else ""
    about = Label(" · ".join(filter(None, (event_kind(event), record))), 13, AMBER, "bold", grow=1)
    words = f"“{event.words}”  {tour.editor}" if progress.is_open(event) else tour.region_of(event).words
    parts = [
        Row([about, star_row(best.stars, 18)], height=18),
        Label(event.title, 22, weight="heavy"),
        Paragraph(words, 14, DIM, max_lines=7),
        *(goal_rows(event, best.stars) if event.sort != "assignment" and progress.is_open(event) else ()),
        Widget(height=2),
        foot,
    ]
    return Column(parts, width=width, gap=3, padding=(16, 14), ground=CARD, radius=14)
