import shutil
from datetime import date, datetime, timedelta
from pathlib import Path

import pytest
from PIL import Image

from components.ride import Handling
from game.generator.level_text import generated
from game.medals import Medal
from game.profile.days import read_day, road_of, streak, today
from game.profile.folders import daily_folder, screenshots_folder
from game.profile.records import records_of
from game.scenes.daily.scene import open_today
from tests.game.scenes.conftest import SPRINT

DAY = date(2027, 1, 1)
HERD = """[[segment]]
length = 900
scenery = [{ kind = "zebra", along = 600, across = 15, roam = 6, every = 4, until = 612 }]
"""


def test_it_goes_by_the_date_in_utc(monkeypatch):
    days = []
    for moment in ("2027-03-15T09:00+13:00", "2027-03-13T17:00-08:00", "2027-03-15T00:00+00:00"):
        clock = type("Clock", (), {"now": datetime.fromisoformat(moment).astimezone})
        monkeypatch.setattr("game.profile.days.datetime", clock)
        days.append(today())
    assert days == [date(2027, 3, 14), date(2027, 3, 14), date(2027, 3, 15)]
    assert road_of(days[0]).read_bytes() == generated(20270314).encode()


@pytest.fixture
def visit(play, monkeypatch):
    """On a day whose file the player has made small."""

    def open_page(day=DAY, text=f"format = 2\n{SPRINT}"):
        monkeypatch.setattr("game.scenes.daily.scene.today", lambda: day)
        if text:
            daily_folder().mkdir(parents=True, exist_ok=True)
            (daily_folder() / f"{day}.toml").write_text(text)
        player = play(SPRINT)
        player.show_title()
        open_today(player.app)
        return player

    return open_page


def ride(player):
    player.click("Time trial")
    player.hold("up", 12)


def test_a_time_trial_is_recorded_and_is_in_the_history(visit):
    ride(player := visit())
    level = player.ride.level
    assert (level.path, player.ride.handling) == (daily_folder() / "2027-01-01.toml", Handling.SPORT)
    (record,), day = records_of(level, Handling.SPORT)[0], read_day(DAY)
    assert (day.steps, day.medal) == (record.steps, record.medal)
    ride(visit(DAY + timedelta(1), "format = 2\nsegment = [{ length = 70 }]"))
    words = visit(DAY + timedelta(2), "format = 2\nsegment = [{ length = 80 }]").reads()
    assert "2 days running" in words
    assert words.index("2 January 2027") < words.index("1 January 2027")


def test_a_day_that_was_never_noted_is_made_from_its_records(visit):
    ride(visit())
    (daily_folder() / f"{DAY}.json").unlink()
    assert "1 January 2027" in visit(DAY + timedelta(5)).reads()


def test_a_road_with_animals_has_an_assignment(visit):
    player = visit(text=f"format = 3\n{HERD}")
    player.click(player.menu.diary.assignment.title)
    assert player.scene.assignment.spec.subject == "zebra"


def test_the_card_is_saved_as_a_png(visit):
    player = visit()
    player.click("Card to share")
    player.click("Save PNG")
    with Image.open(screenshots_folder() / "todays-road-2027-01-01.png") as card:
        assert (card.format, card.size) == ("PNG", (1280, 672))


@pytest.mark.parametrize(("ago", "days"), [((0, 1, 2, 4), 3), ((1, 2), 2), ((2, 3), 0), ((), 0)])
def test_a_streak_lasts_until_a_day_is_missed(ago, days):
    assert streak({DAY - timedelta(each) for each in ago}, DAY) == days


def test_a_damaged_day_is_told_of_and_left_as_it_is(visit):
    daily_folder().mkdir(parents=True)
    (path := daily_folder() / f"{DAY}.json").write_text("{")
    assert "The day was not saved" in visit().reads()
    assert path.read_text() == "{"


def test_the_stored_sample_opens():
    daily_folder().mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "samples" / "day-1.json", daily_folder() / f"{DAY}.json")
    day = read_day(DAY)
    assert (day.road, day.steps, day.medal, day.stars) == ("A road", 4000, Medal.GOLD, 2)


def test_a_folder_that_cannot_be_written_is_a_notice(visit, user_folders):
    user_folders.mkdir(parents=True, exist_ok=True)
    (user_folders / "daily").write_text("")
    player = visit(text="")
    assert player.at_title
    assert "cannot make the folder" in player.notice
