import esper
import pytest
from pytest import approx

from components.animals import Conduct, Doing
from components.ride import Clock, Rules
from components.wildlife import Appointment, SideOn, Wader
from components.world import the
from systems.common.errands import send
from systems.step.herd_rousing import RouseHerds
from tests.systems.herding import herd
from tests.systems.living import animals, awake, live, rouse, wilds
from tests.systems.staging import parts, ride_to


def test_only_the_herds_near_a_bike_wake():
    wilds()
    near, _ = animals("zebra", 300 + 20j), animals("zebra", 900 + 20j)
    assert [each.entity for each in rouse()] == near


def test_none_wakes_under_rules_1():
    wilds(Rules(1))
    animals("zebra", 300 + 20j)
    assert rouse() == []


def test_the_young_belong_to_the_nearest_female():
    wilds()
    _, _, near, _ = animals("zebra", 300 + 20j, 303 + 20j, 308 + 20j, 320 + 20j, forms="myff")
    assert rouse()[1].physique.mother == near


def test_a_herd_left_behind_stays_where_it_is_until_it_is_far_out_of_sight():
    wilds()
    (entity,) = animals("zebra", 300 + 20j)
    send(rouse()[0], 305 + 20j, 40, 0)
    live(300)
    ride_to(900)
    live(8, RouseHerds())
    assert (awake(), parts(entity)[0].along) == ([], approx(305, abs=0.3))
    ride_to(300)
    live(8, RouseHerds())
    assert awake()[0].place == approx(305 + 20j, abs=0.3)
    ride_to(1900)
    live(8, RouseHerds())
    assert (parts(entity)[0].along, esper.has_component(entity, Conduct)) == (300, False)


def test_a_far_herd_wakes_in_time_for_its_appointment():
    wilds()
    (entity,) = animals("zebra", 1900 + 20j)
    esper.add_component(entity, Appointment(Doing.LYING, 5000, 6000))
    assert rouse() == []
    the(Clock).step = 5000 - Appointment.LEAD
    live(24, RouseHerds())
    assert len(awake()) == 1
    errand = awake()[0].errand
    live(16, RouseHerds())
    assert awake()[0].errand is errand


@pytest.mark.parametrize(("name", "wades"), [("elephant", True), ("zebra", False)])
def test_only_a_kind_that_goes_into_water_is_a_wader(name, wades):
    wilds()
    (entity,) = animals(name, 300 + 20j)
    rouse()
    assert esper.has_component(entity, Wader) == wades


def test_a_picture_is_side_on_until_it_is_sent_home():
    wilds()
    (entity,) = herd(300 + 20j)
    rouse()
    assert esper.has_component(entity, SideOn)
    ride_to(1900)
    live(8, RouseHerds())
    assert not esper.has_component(entity, SideOn)
