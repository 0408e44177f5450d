import pytest

from components.race import Racer
from components.ride import Incidents
from systems.step.exposed_rivals import ExposeRivals
from systems.step.road_survey import SurveyRoad
from tests.systems.racing import add_rival, part, race, stage_race
from tests.systems.staging import road, thing


@pytest.mark.parametrize(
    ("across", "standing", "is_exposed"), [(0, (155, 4.5), False), (0, (155, 2), True), (3.8, (900, 9), True)]
)
def test_a_rival_is_exposed_near_a_thing_on_the_road_and_at_its_edge(across, standing, is_exposed):
    stage_race()
    rival = add_rival(150, across)
    thing(*standing)
    SurveyRoad().process()
    ExposeRivals().process()
    assert part(rival, Racer).is_exposed == is_exposed


def test_a_thing_that_appears_in_a_rivals_way_stops_them_as_it_would_the_player():
    stage_race()
    rival = add_rival(110, speed=30)
    ((*_, bike),) = race(2, rival)
    thing(bike.distance + 3, bike.across, height=8)
    ((*_, stopped),) = race(5, rival)
    assert (part(rival, Incidents).count, stopped.speed) == (1, 0)
    assert stopped.distance < bike.distance + 3


@pytest.mark.parametrize(("distance", "is_exposed"), [(150, False), (199, True), (201, True)])
def test_a_rival_is_exposed_at_a_corner(distance, is_exposed):
    stage_race(road((200, 60), (200,), width=8))
    rival = add_rival(distance)
    SurveyRoad().process()
    ExposeRivals().process()
    assert part(rival, Racer).is_exposed == is_exposed
