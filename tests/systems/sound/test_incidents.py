import pytest

from components.ride import Footing, Hazard, Incidents, Penalty, Scrape
from systems.common.riders import of_player
from systems.sound.incidents import HearIncidents
from tests.systems.sound.hearing import by_sound, hear
from tests.systems.staging import other_bike, stage


def test_a_crash_thumps_once_and_harder_the_harder_it_is():
    stage()
    assert hear(HearIncidents()) == []
    of_player(Incidents).crash_step = 100
    (bump,) = hear(HearIncidents(), step=100)
    of_player(Penalty).held_until = 145
    (crash,) = hear(HearIncidents(), step=115)
    assert (bump.sound, bump.age, crash.age, crash.source) == ("thump", 0, 0.5, bump.source)
    assert crash.gain > 1.5 * bump.gain
    assert hear(HearIncidents(), step=131) == []


@pytest.mark.parametrize(
    ("hazard", "sounds"), [(Hazard.WATER, {"splash", "put back"}), (Hazard.EDGE, {"put back"})]
)
def test_water_splashes(hazard, sounds):
    stage(Footing(hazard=hazard, hazard_step=9), Incidents(put_back_step=10))
    assert set(by_sound(hear(HearIncidents(), step=10))) == sounds


def test_another_bikes_crash_is_heard_from_there():
    stage()
    other_bike(0, -2, 0, Incidents(crash_step=100))
    other_bike(900, 0, 0, Incidents(crash_step=100))
    assert [(voice.sound, voice.pan < -0.8) for voice in hear(HearIncidents(), step=100)] == [("thump", True)]


def test_a_scrape_clangs_once_and_grinds_on_its_side_while_it_touches():
    stage(Scrape(began=100, step=128, side=-1))
    assert set(by_sound(hear(HearIncidents(), step=128))) == {"clang", "scrape"}
    (grinding,) = hear(HearIncidents(), step=134)
    assert (grinding.sound, grinding.pan < 0) == ("scrape", True)
    assert hear(HearIncidents(), step=140) == []
