import pytest

from components.race import Racer
from systems.step.slipstream import ShelterInSlipstream
from systems.step.traction import ShareGrip
from tests.systems.racing import add_rival, controls_of, part, stage_race
from tests.systems.staging import in_seconds


def shelter(ahead, across=0.0, speed=50):
    player = stage_race(at=100, speed=50)
    add_rival(100 + ahead, across, speed)
    ShelterInSlipstream().process()
    return part(player, Racer).shelter


def test_a_wake_dies_away_behind_a_bike():
    assert shelter(5) > shelter(20) > shelter(35) > 0 == shelter(45)


@pytest.mark.parametrize("where", [(10, 2.0, 50), (-10, 0, 50), (10, 0, 0)])
def test_there_is_none_beside_it_or_ahead_of_it_or_behind_one_that_stands(where):
    assert shelter(*where) == 0


def test_it_spares_the_player_and_a_rival_the_same_drag():
    player = stage_race(at=100, speed=50)
    rivals = add_rival(110, speed=50), add_rival(120, speed=50)
    ShelterInSlipstream().process()
    ShareGrip().process()
    own, towed, leading = (in_seconds(controls_of(each).acceleration) for each in (player, *rivals))
    assert own == pytest.approx(towed, abs=0.03)
    assert own - leading == pytest.approx(0.7, abs=0.05)
