from datetime import UTC, date, datetime

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw

from game.magazine.day_card import DayReport, day_card
from game.magazine.front_page import HEIGHT, WIDTH, Story, front_page
from game.magazine.print_sheet import wrapped
from game.medals import Medal
from game.ui.icons import RIDER
from game.ui.typeface import text_width

SUBJECT = 255, 0, 255


def story(**own):
    words = {"headline": "Tall order", "standfirst": "A giraffe", "place": "Reserve", "stars": 2}
    return Story(**{**words, "taken": datetime(2027, 3, 14, tzinfo=UTC), **own})


def photograph(size=(960, 600), middle=0.0):
    """A square subject, a fifth of its height."""
    picture, x, y = Image.new("RGB", size, (90, 150, 220)), size[0] * (middle + 1) / 2, size[1] / 2
    ImageDraw.Draw(picture).rectangle((x - y / 5, y - y / 5, x + y / 5, y + y / 5), SUBJECT)
    return picture


def subject_size(picture):
    rows, columns = (np.abs(np.asarray(picture, int) - SUBJECT).max(axis=2) < 40).nonzero()
    return np.ptp(columns), np.ptp(rows)


@pytest.mark.parametrize(
    ("size", "middle"), [((960, 600), 0), ((960, 600), -0.8), ((2560, 1080), 0.85), ((400, 900), 0)]
)
def test_the_subject_is_whole_and_unsquashed_whatever_the_window(size, middle):
    page = front_page(photograph(size, middle), story(middle=middle, size=0.2))
    wide, tall = subject_size(page)
    assert page.size == (WIDTH, HEIGHT)
    assert wide == pytest.approx(tall, abs=4) and tall > 150


@pytest.mark.parametrize(
    "change",
    [{"headline": "<b>&"}, {"stars": 3}, {"place": "Pass"}, {"credit": "© A map"}, {"standfirst": ""}],
)
def test_each_part_of_the_story_is_printed(change):
    assert ImageChops.difference(*(front_page(photograph(), story(**own)) for own in ({}, change))).getbbox()


def test_the_longest_credit_is_printed_to_its_end():
    pages = (front_page(photograph(), story(credit="Some Survey, " * 38 + last)) for last in ("JAXA", "USGS"))
    assert ImageChops.difference(*pages).getbbox()


@pytest.mark.parametrize("words", ["", "One", "word " * 90, "W" * 300, "two\nlines\x1b"])
def test_any_words_keep_to_their_room(words):
    lines = wrapped(words, 60, "heavy", 800, 2)
    assert 1 <= len(lines) <= 2
    assert all(text_width(line, 60, "heavy") <= 800 and line.isprintable() for line in lines)


def test_a_days_card_has_its_photograph_and_its_result():
    report = DayReport(date(2027, 3, 14), "A road", RIDER, 4000, Medal.GOLD, "Lambs", 2, 3)
    wide, tall = subject_size(day_card(report, photograph(middle=-0.8), -0.8))
    assert wide == pytest.approx(tall, abs=4)
    for change in {"steps": None}, {"medal": None}, {"stars": 3}, {"streak": 1}, {"assignment": ""}:
        assert ImageChops.difference(day_card(report), day_card(report._replace(**change))).getbbox()
