"""Today's page: ride the road, take its assignment, share its card, and look back."""

from datetime import date

from components.ride import Handling
from game.magazine.day_card import DayReport, day_card, long_date, streak_words
from game.profile.album import read_album
from game.profile.days import today
from game.scenes.album.publishing import cover_key
from game.scenes.album.scene import PosterScene
from game.scenes.assignment.commission import Commission
from game.scenes.assignment.scene import AssignmentScene
from game.scenes.assignment.stars import star_row
from game.scenes.daily.diary import Diary, open_diary
from game.scenes.play.scene import play_level
from game.shell.app import App
from game.shell.menu import Menu
from game.shell.waiting import WaitingScene
from game.support.errors import UserError
from game.support.job import Job
from game.support.units import clock_time
from game.ui import icons
from game.ui.buttons import Button, Tile
from game.ui.containers import Column, Row
from game.ui.labels import Label, Paragraph, Symbol
from game.ui.lists import ScrollList
from game.ui.theme import AMBER, DIM, MUTED, RED
from game.ui.widget import Widget


def _choice(heading: str, words: str, result: list[Widget]) -> Widget:
    lines = Column([Label(heading, 20, weight="heavy"), Paragraph(words, 13, DIM, max_lines=2)], grow=1)
    return Row([lines, *result], gap=8, padding=(16, 10), height=84)


class TodayScene(Menu):
    def __init__(self, app: App, diary: Diary) -> None:
        super().__init__(app)
        self.diary = diary

    def resume(self) -> None:
        super().resume()
        self.diary.note()

    def _ride(self) -> None:
        play_level(self.app, self.diary.level.path, Handling.SPORT, finished=lambda _: self.diary.note())

    def _share(self) -> None:
        report = self.diary.report
        covers = read_album(cover_key(self.diary.level, report.assignment)).best
        card = day_card(report, covers[0].photograph, covers[0].story.middle) if covers else day_card(report)
        self.app.scenes.push(PosterScene(self.app, "Today's card", card, f"todays-road-{report.day}"))

    def _choices(self, report: DayReport) -> list[Widget]:
        app = self.app
        time = [Label(clock_time(report.steps), 20, weight="heavy")] if report.steps else []
        trial = _choice(
            "Time trial",
            "Against the clock and your ghost, for a medal",
            [*time, Symbol(icons.medal(report.medal), 44)],
        )
        tiles = [Tile("Time trial", self._ride, content=trial)]
        if assignment := self.diary.assignment:
            commission = Commission(finished=lambda delivery: self.diary.note(delivery.stars))
            shoot = _choice(assignment.title, assignment.brief, [star_row(report.stars, 26)])
            tiles.append(
                Tile(
                    "Assignment",
                    lambda: app.scenes.push(AssignmentScene(app, assignment, commission)),
                    content=shoot,
                )
            )
        return [*tiles, Button("Card to share", self._share, height=40)]

    def _day_row(self, day: date) -> Widget:
        kept = self.diary.days[day]
        words = Column([Label(long_date(day), 13, weight="bold"), Label(kept.road, 11, DIM)], grow=1)
        time = Label(clock_time(kept.steps) if kept.steps else "", 14, weight="bold")
        parts = [words, time, Symbol(icons.medal(kept.medal), 26), star_row(kept.stars, 15)]
        return Tile(str(day), lambda: None, content=Row(parts, gap=6, padding=(10, 4)))

    def _history(self, report: DayReport) -> Widget:
        streak = Label(streak_words(report.streak), 14, AMBER, "bold")
        heading = Row([Label("Your days", 18, weight="heavy", grow=1), streak], height=30)
        rows = list(map(self._day_row, self.diary.played))
        days = (
            ScrollList(rows, 44, gap=6, grow=1)
            if rows
            else Paragraph("Each day that you play is kept.", 14, MUTED)
        )
        return Column([heading, days], gap=8, width=330)

    def view(self) -> Widget:
        report, words = self.diary.report, self.diary.level.description
        about = [Label(report.road, 26, weight="heavy"), Paragraph(words, 15, DIM, max_lines=5)]
        heading = Row([Column(about, gap=4, grow=1), Symbol(report.outline, 170)], gap=12, height=176)
        body = Row([Column([heading, *self._choices(report)], gap=12, grow=1), self._history(report)], gap=28)
        foot = Label(self.diary.fault, 13, RED, align="center") if self.diary.fault else ""
        return self.page("Today's road", body, 860, [Label(long_date(report.day), 16, DIM, "bold")], foot)


class DawnScene(WaitingScene):
    """The day's road is being made."""

    heading = "Today's road"

    def __init__(self, app: App, day: date, job: Job[Diary]) -> None:
        super().__init__(app, long_date(day), job)
        self._opening = job

    def finish(self) -> None:
        self.app.scenes.pop()
        _show(self.app, self._opening)


def _show(app: App, job: Job[Diary]) -> None:
    try:
        app.scenes.push(TodayScene(app, job.result()))
    except UserError as error:
        app.notice.tell(str(error).partition("\n")[0])


def open_today(app: App) -> None:
    day = today()
    job: Job[Diary] = Job(lambda _: open_diary(day))
    if job.wait(app.patience):
        _show(app, job)
    else:
        app.scenes.push(DawnScene(app, day, job))
