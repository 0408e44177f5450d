from xml.etree import ElementTree

import pytest

from game.scenes.ride.session import Session
from game.scenes.screensaver.scene import ScreensaverScene
from game.tools.maps.sheet import map_svg
from game.tools.stills import picture_of
from game.ui.credit import credit_strip
from game.ui.primitives import Panel, Text
from game.ui.theme import WHITE
from game.ui.typeface import text_width

CREDIT = "© <b>Maps</b> & Co"


@pytest.fixture
def level(level_3):
    return level_3(f'credit = "{CREDIT}\\n\\u001b"\n[[segment]]\nlength = 200')


def words(primitives):
    return " ".join(each.text for each in primitives if isinstance(each, Text))


def test_it_is_in_the_ride_whatever_is_hidden_and_on_screenshots(play, level):
    player, drawn = play(level), []
    player.app.toggles.hud = False
    assert CREDIT in player.reads()
    player.app.scenes.open(ScreensaverScene(player.app, Session(level)))
    assert CREDIT in player.reads()
    player.app.paint = lambda _, width, height, over: drawn.extend(over)
    player.app.picture(player.frame())
    assert words(drawn) == CREDIT


def test_the_viewfinders_corners_keep_above_it(play, level):
    (player := play(level)).begin_safari()
    player.tap("v")
    player.wait(1)
    primitives = player.primitives()
    (line,) = (each for each in primitives if isinstance(each, Text) and each.text == CREDIT)
    lowest = min(each.y for each in primitives if isinstance(each, Panel) and each.ink == WHITE)
    assert line.y + line.size <= lowest < 30


def test_it_is_on_the_card(play, level):
    (player := play(level)).show_free_ride()
    player.click("Ride")
    assert player.reads().count(CREDIT) == 2  # the title's ride is of it too


def test_it_is_text_on_the_map(level):
    assert CREDIT in ElementTree.fromstring(map_svg(level)).itertext()


def test_it_is_on_shots_and_clips_with_no_hud(ride_of, level):
    class Screen:
        size = 480, 300

        def picture(self, draw, primitives):
            return words(primitives)

    assert picture_of(ride_of(level), Screen(), hud=False) == CREDIT


@pytest.mark.parametrize("size", [(240, 150), (640, 400), (400, 900), (3840, 2160)])
def test_a_long_one_is_whole_and_legible_at_any_size(size):
    credit = (
        "Map: © OpenMapTiles © OpenStreetMap contributors · Heights: " + "Some Survey, " * 8 + "and others"
    )
    lines = [each for each in credit_strip(credit, *size) if isinstance(each, Text)]
    assert words(reversed(lines)) == credit
    assert all(
        line.size >= 8 and text_width(line.text, line.size, "plain") <= line.x <= size[0] for line in lines
    )
