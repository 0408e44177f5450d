import pytest

from components.frame import Camera
from systems.frame.clear_view import ClearView
from tests.systems.outside import stage_outside
from tests.systems.staging import posed, thing


@pytest.mark.parametrize(
    ("where", "opacity"),
    [
        ({"along": 3}, 0),
        ({"along": 3, "across": 3}, 1),
        ({"along": 3, "across": 3, "height": 8}, 0),
        ({"along": 3, "height": 0.5}, 1),
        ({"along": 3, "lift": 9}, 1),
        ({"along": 6.5}, 1),
        ({"along": -2}, 1),
    ],
)
def test_only_what_would_hide_the_bike_fades(where, opacity):
    stage_outside()
    assert posed(ClearView(), thing(**where))[0]["opacity"] == opacity


def test_nothing_fades_from_the_saddle():
    stage_outside(Camera())
    assert posed(ClearView(), thing(3))[0]["opacity"] == 1
