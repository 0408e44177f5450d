"""The lens, on a red board before black and white stripes."""

from copy import copy

import numpy as np
import pytest
from PIL import Image
from scipy.ndimage import binary_dilation, binary_erosion

from components.viewfinder import Aim
from game.display.start import offscreen
from game.level.loading import load_level
from game.photo.exposure import frame_through
from game.ride import Ride

SIZE = 480, 300
LEVEL = """format = 3
sun = {{ time = "12:00", latitude = 0 }}
look = {{ shadows = false, haze = false }}
{land}
kinds.board = {{ art = "board.png", height = 1 }}
kinds.stripes = {{ art = "stripes.png", height = 14 }}
[[segment]]
length = 300
scenery = [
  {{ kind = "board", along = 20, across = 0, lift = 0.8 }},
  {{ kind = "stripes", along = 120, across = 0 }},
]
"""


@pytest.fixture(params=["", "land.relief = 1"])
def pictures(request, tmp_path):
    Image.new("RGB", (16, 16), "red").save(tmp_path / "board.png")
    Image.fromarray(np.tile(np.uint8(255 * (np.arange(256) // 2 % 2)), (128, 1))).save(
        tmp_path / "stripes.png"
    )
    (tmp_path / "lens.toml").write_text(LEVEL.format(land=request.param), encoding="utf-8")

    def take(samples, smear=0j, **aim):
        """With the blur, and without."""
        with Ride(load_level(tmp_path / "lens.toml")) as ride, offscreen(*SIZE, samples) as screen:
            draw = frame_through(ride, Aim(zoom=8, **aim), *SIZE)
            sharp = copy(draw)
            draw.blur, sharp.blur = draw.blur._replace(smear=smear), None
            return [np.asarray(screen.picture(each)).astype(int) for each in (draw, sharp)]

    return take


def is_red(picture):
    return picture[..., 0] - picture[..., 1] > 12


def contrast(picture):
    return picture[60:120, 330:420, 1].std()


@pytest.mark.parametrize("samples", [0, 4])
def test_the_background_blurs_and_the_subject_keeps_its_outline_with_no_halo(pictures, samples):
    blurred, sharp = (each[:160] for each in pictures(samples))
    assert contrast(blurred) < contrast(sharp) / 3
    assert is_red(sharp).sum() > 5000
    assert not (is_red(blurred) & ~binary_dilation(is_red(sharp))).any()
    assert (blurred == sharp)[binary_erosion(is_red(sharp), iterations=5)].all()


def test_a_foreground_spills_past_its_outline(pictures):
    blurred, sharp = (each[:160] for each in pictures(4, focus=120))
    assert contrast(blurred) == pytest.approx(contrast(sharp), rel=0.02)
    assert is_red(blurred).sum() > is_red(sharp).sum() + 400


def test_movement_smears_even_what_is_in_focus(pictures):
    blurred, sharp = (each[:160] for each in pictures(4, 0.05 + 0j))
    assert is_red(blurred).sum() > is_red(sharp).sum() + 400
