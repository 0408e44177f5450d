import numpy as np

from components.level import Ponds
from systems.sound.water import HearWater
from tests.systems.sound.hearing import by_sound, hear
from tests.systems.staging import ride_to, stage


def test_a_pond_is_heard_from_its_side_and_fades_with_distance():
    stage(Ponds(outlines=[400 + 30j + 12 * np.exp(1j * np.linspace(0, 6, 20))]))
    heard = []
    for step, distance in enumerate((100, 300, 400)):
        ride_to(distance)
        heard.append(hear(HearWater(), step=100 * step))
    out_of_earshot, (far,), (near,) = heard
    assert out_of_earshot == [] and near.gain > 2 * far.gain and near.pan > 0.8


def test_a_dry_level_has_none():
    stage()
    assert hear(HearWater()) == []


def test_a_river_is_heard_from_its_bridge(tmp_path, ride_of):
    from game.level.loading import load_level

    (tmp_path / "a.toml").write_text(
        "format = 2\n[[segment]]\nlength = 600\nriver = { along = 20, width = 10 }"
    )
    ride = ride_of(load_level(tmp_path / "a.toml"))
    ride.seek(35)
    assert by_sound(ride.voices())["water"].gain > 0.5


def test_ice_sings_where_water_would_lap(ride_of, level_3):
    def heard(line):
        ride = ride_of(level_3(f'land.ice = {line}\n[[segment]]\nlength = 600\nbeside = "water"'))
        ride.seek(35)
        return by_sound(ride.voices()).keys() & {"ice", "water"}

    assert (heard(-9), heard(9)) == ({"ice"}, {"water"})
