import numpy as np
import pytest

from components.air import Air
from components.daylight import Daylight
from components.frame import Camera, Moment, Renderings
from components.level import Look
from components.values.weather import CLEAR
from components.world import the
from systems.frame.fireflies import LightFireflies, round_about, winks
from systems.frame.rendering import RenderThings
from tests.systems.staging import sight, stage


def glows(darkness=0.8, rain=0.0, has_any=True, given=()):
    stage(Look(fireflies=has_any), *given)
    sight()
    the(Daylight).darkness, the(Air).weather = darkness, CLEAR._replace(rain=rain)
    RenderThings().process()
    LightFireflies().process()
    return the(Renderings).instances.rows


def test_at_dusk_they_glow_low_over_the_ground_ahead():
    rows = glows()
    assert len(rows) > 30 and (rows["light"] == 1).all()
    assert (rows["foot"].real > 0).all() and (np.abs(rows["rise"]) < 2.5).all()


def test_through_a_long_lens_none_is_a_large_blot():
    rows = glows(given=[Camera(focal=5000, half_width=2000)])
    assert (5000 * rows["height"] / rows["foot"].real).max() == pytest.approx(10)


@pytest.mark.parametrize("case", [{"darkness": 0.2}, {"rain": 0.5}, {"has_any": False}])
def test_there_are_none_by_day_in_rain_or_unasked(case):
    assert not len(glows(**case))


def test_they_keep_their_places_as_the_camera_moves():
    here, there = round_about(1000 + 0j, 3), round_about(1005 + 2j, 3)
    near = np.abs(here - 1000) < 35
    assert near.any() and there[near] == pytest.approx(here[near])


def test_each_winks_in_its_own_time():
    shares = np.array([winks(seconds) for seconds in np.arange(0, 4, 0.1)])
    assert (shares.min(axis=0) == 0).all() and (shares.max(axis=0) == 1).all()
    assert np.ptp(shares.mean(axis=1)) < 0.15


def test_they_drift():
    assert 0.1 < np.median(np.abs(round_about(0j, 1) - round_about(0j, 0))) < 1


def test_only_those_in_view_are_drawn_and_the_furthest_are_faint():
    rows = glows()
    assert the(Camera).spans(rows["foot"], 0.1).all()
    assert rows["opacity"][np.abs(rows["foot"]) > 40].max() < 0.4 < rows["opacity"].max()


def test_a_second_later_others_are_lit():
    now, later = (glows(given=[Moment(step=step)]) for step in (0, 45))
    gaps = np.abs(now["foot"][:, None] - later["foot"]).min(axis=1)
    assert (gaps > 1).mean() > 0.3
