from dataclasses import replace

from components.scenery import Layer
from components.values.color import Color
from game.api.testing import BOARD
from systems.frame.frost import FrostLeaves
from tests.systems.staging import road, sight, thing
from tests.systems.weathers import stage_weather

TREE = replace(BOARD, layer=Layer.TREE, sway=0.02)


def reds(**weather):
    stage_weather(**weather)
    for kind in TREE, BOARD:
        thing(20, kind=kind, color=Color(0, 100, 0))
    sightings = sight()
    sightings.things["ground"] = 0
    FrostLeaves().process()
    return sightings.things["color"][:, 0].tolist()


def test_snow_pales_a_tree_and_no_other_thing():
    tree, board = reds(snow=1)
    assert tree > 0.3
    assert board == 0


def test_rain_below_the_snow_line_does_not():
    assert reds(on=replace(road(), snow_line=500), rain=1) == [0, 0]
