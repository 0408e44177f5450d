import numpy as np

from components.animals import Doing
from systems.common.errands import EITHER, send
from systems.step.wading import SinkWaders
from tests.systems.living import animals, live, rouse, steps, wilds


def test_a_hippo_sinks_out_of_sight_by_degrees_and_comes_up_again():
    wilds()
    animals("hippo", 300 + 50j)
    (hippo,) = rouse()
    depths = []
    for doing in Doing.SUBMERGED, Doing.STANDING:
        hippo.errand.then, hippo.errand.until = doing, 9999
        depths += [hippo.conduct.sunk for _ in steps(100, SinkWaders())]
    assert (depths[99] + hippo.physique.species.wades > 1, depths[-1]) == (True, 0)
    assert np.abs(np.diff(depths)).max() < 0.02


def test_an_elephant_is_deeper_the_further_it_wades_in_and_dry_once_out():
    wilds()
    animals("elephant", 300 + 36j)
    (elephant,) = rouse()
    depths = []
    for across in 41, 46, 36:
        send(elephant, 300 + across * 1j, 40, 0, goings=EITHER)
        elephant.errand.gives_up = 9999
        live(500, SinkWaders())
        depths.append(elephant.conduct.sunk)
    assert depths[2] == 0 < depths[0] < depths[1] < 0.5


def test_one_that_was_left_in_the_shallows_comes_up_as_it_walks_on_dry_land():
    wilds()
    animals("elephant", 300 + 30j)
    (elephant,) = rouse()
    elephant.conduct.sunk = 0.1
    send(elephant, 300 + 25j, 40, 0)
    live(60, SinkWaders())
    assert elephant.conduct.sunk == 0


def test_one_that_has_stopped_to_bathe_goes_on_sinking():
    wilds()
    animals("elephant", 300 + 30j)
    (elephant,) = rouse()
    errand = elephant.errand
    errand.place, errand.goings, errand.then, errand.until = 300 + 50j, EITHER, Doing.BATHING, 9999
    live(100, SinkWaders())
    assert elephant.conduct.sunk > 0.1
