import esper
import pytest

from components.animals import RoadBlocks
from components.assignment import Assigned, Nerves
from components.wildlife import Intent
from components.world import the
from systems.step import road_crossings
from systems.step.road_crossings import LeadOverRoad
from tests.systems.living import agenda, animals, live, rouse, steps, wilds

HERD = 300 + 7j, 302.5 + 8j, 300 + 10j, 303 + 11j, 301.5 + 13j


@pytest.fixture(autouse=True)
def always_willing(monkeypatch):
    monkeypatch.setattr(road_crossings, "LIKELIHOOD", 1.0)


def test_the_road_is_blocked_wherever_one_is_on_it_until_all_are_over():
    wilds()
    animals("zebra", *HERD)
    zebras = rouse(200, 30)
    for _ in steps(900, LeadOverRoad()):
        for each in (each for each in zebras if abs(each.place.imag) < 3):
            ((start, end),) = the(RoadBlocks).stretches
            assert start + 2 < each.place.real < end - 2
    assert (max(each.place.imag for each in zebras) < -3.5, the(RoadBlocks).stretches) == (True, [])


def test_one_that_is_held_up_on_the_road_finds_another_way_off():
    wilds()
    animals("zebra", 300 + 7j)
    (zebra,) = rouse(200, 30)
    for _ in steps(600, LeadOverRoad()):
        if 0 < zebra.place.imag < 0.1:
            zebra.errand.gives_up = min(zebra.errand.gives_up, 0) if zebra.errand.sets_off < 40 else 9999
    assert (abs(zebra.place.imag) > 3.5, the(RoadBlocks).stretches) == (True, [])


@pytest.mark.parametrize(
    ("bike", "roam", "obstacles"),
    [((280, 60), 40, ()), ((10, 30), 40, ()), ((200, 30), 6, ()), ((200, 30), 40, (301 - 6j,))],
    ids=["no room to stop", "no bike near", "a small roam", "a rock"],
)
def test_it_stays_put_with(bike, roam, obstacles):
    wilds(obstacles=obstacles)
    animals("zebra", *HERD, roam=roam)
    zebras = rouse(*bike)
    live(60, LeadOverRoad())
    assert ([each.place for each in zebras], the(RoadBlocks).stretches) == (list(HERD), [])


@pytest.mark.parametrize(
    ("fields", "crosses"),
    [
        ({}, True),
        ({"may_cross": False}, False),
        ({"wary_until": 99}, False),
        ({"intent": Intent.HUNT}, False),
    ],
)
def test_a_herd_crosses_only_while_it_is_calm_free_and_undecided(fields, crosses):
    wilds()
    animals("zebra", *HERD)
    rouse(200, 30)
    for name, value in fields.items():
        setattr(agenda(), name, value)
    live(8, LeadOverRoad())
    assert bool(the(RoadBlocks).stretches) == crosses


def test_an_unwilling_herd_makes_up_its_mind_once(monkeypatch):
    monkeypatch.setattr(road_crossings, "LIKELIHOOD", 0.0)
    wilds()
    animals("zebra", *HERD)
    rouse(200, 30)
    live(8, LeadOverRoad())
    assert (the(RoadBlocks).stretches, agenda().may_cross) == ([], False)


def test_no_herd_crosses_on_an_assignment():
    wilds()
    animals("zebra", *HERD)
    esper.add_component(animals("lion", 900 + 20j)[0], Assigned(Nerves.WARY))
    rouse(200, 30)
    live(8, LeadOverRoad())
    assert the(RoadBlocks).stretches == []
