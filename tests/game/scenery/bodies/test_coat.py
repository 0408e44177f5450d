import numpy as np
import pytest

from components.values.body import FAR, MIDDLE, NEAR
from game.scenery.bodies.coat import coated
from game.scenery.bodies.markings import Aspect, beyond, marking, spot
from game.scenery.bodies.parts import Grain, tube
from game.scenery.bodies.skin import LINK, PLACE, skin_of

BLACK, RED = "#000000", "#FF0000"
LOG = tube("#FFFFFF", (0, 0, 0, 10), (100, 0, 0, 10), grain=Grain(8, (8, 1), (8, 1)))


def coat(*markings, detail=NEAR):
    """The log's triangles, with the area of each."""
    skin = coated(skin_of(LOG, np.array([0.0, 1.0]), detail), markings, detail)
    skin = skin.split(np.ones(len(skin.corners), bool))
    a, b, c, _ = skin.corners[..., PLACE].swapaxes(0, 1)
    return skin, (np.cross(b - a, c - a) * skin.normals).sum(axis=1) / np.linalg.norm(
        skin.normals, axis=1
    ) / 2


def test_a_marking_has_a_crisp_edge_and_loses_none_of_the_skin():
    skin, areas = coat(marking(BLACK, beyond(30)))
    aheads, are_black = skin.corners[..., 0], skin.colors[:, 0] == 0
    assert aheads[are_black].min() == pytest.approx(30) == aheads[~are_black].max()
    assert areas.min() > 0
    assert areas.sum() == pytest.approx(coat()[1].sum())


def test_a_spot_within_one_facet_is_cut_and_bends_as_the_facet_does():
    skin, _ = coat(marking(BLACK, spot(40, 3, 2)))
    black = skin.corners[skin.colors[:, 0] == 0]
    assert np.hypot(black[..., 0] - 40, black[..., 1] - 3) == pytest.approx(2)
    assert black[..., LINK] == pytest.approx(black[..., 0] / 100)


def test_a_later_marking_covers_an_earlier_one():
    skin, _ = coat(marking(BLACK, beyond(30)), marking(RED, beyond(60)))
    assert skin.corners[skin.colors[:, 0] == 0][..., 0].max() == pytest.approx(60)


def test_a_marking_from_above_leaves_the_underside_alone():
    skin, _ = coat(marking(BLACK, spot(50, 0, 8), aspect=Aspect.ABOVE))
    assert skin.corners[skin.colors[:, 0] == 0][..., 1].min() > 0


@pytest.mark.parametrize(
    ("detail", "bold", "is_cut"), [(MIDDLE, True, True), (MIDDLE, False, False), (FAR, True, False)]
)
def test_further_off_a_marking_only_tints_unless_it_is_bold(detail, bold, is_cut):
    skin, areas = coat(marking(BLACK, beyond(50), bold=bold), detail=detail)
    assert (len(areas) > len(coat(detail=detail)[1])) == is_cut
    assert np.average(skin.colors[:, 0], weights=areas) == pytest.approx(0.5)
