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
