from contextlib import closing

import numpy as np

from components.values.body import NEAR, BodyForm
from game.display.carver import Carver
from game.scenery.bodies import catalog
from tests.game.display.conftest import until


def test_another_process_builds_the_levels_animals_just_as_this_one_would(level_3, monkeypatch):
    own = catalog._carved("ibex", BodyForm.YOUNG).facets(NEAR)
    monkeypatch.setattr(catalog, "_ordered", {})
    level = level_3('[[segment]]\nlength = 99\nscenery = [{ kind = "ibex", across = 9, height = 0.8 }]')
    with closing(Carver()) as carver:
        carver.follow(level)
        until(lambda: catalog._delivered("ibex", BodyForm.YOUNG))
    assert list(catalog._ordered) == [("ibex", BodyForm.YOUNG)]
    monkeypatch.delattr(catalog, "assembled")
    assert np.array_equal(catalog.body_of.__wrapped__("ibex", BodyForm.YOUNG).facets(NEAR).points, own.points)
