"""What sets each shipped animal apart: its size, its temper and its pace."""

from dataclasses import dataclass

from components.animals import Species, Temper
from components.values.call import Call
from game.scenery.animals.habits import HABITS

SHY, CALM, BOLD = Temper.SHY, Temper.CALM, Temper.BOLD

# Walking and running, in heights. They set its speeds, so stored replays depend on every digit.
STRIDES = {
    "bull": (0.5360037700282753, 1.5881593186022969),
    "capybara": (0.42, 1.5),
    "cow": (0.5131950989632421, 1.5205780710021988),
    "deer": (0.43985754414125205, 1.3032816122703765),
    "duck": (0.4487119621501817, 1.3295169248894272),
    "elephant": (0.4920893470014884, 1.4580425096340397),
    "flamingo": (0.5317300032593081, 1.5754963059535054),
    "gazelle": (0.4636464994147456, 1.3737674056733205),
    "giraffe": (0.46103145174395416, 1.3660191162783828),
    "hippo": (0.38461294654186307, 1.1395939156795942),
    "ibex": (0.43323428571428574, 1.2836571428571428),
    "jabiru": (0.5, 1.5),
    "jaguar": (0.56, 1.7),
    "lion": (0.5173038607459018, 1.5327521799878572),
    "moose": (0.52, 1.5),
    "ostrich": (0.4984615384615385, 1.476923076923077),
    "pig": (0.4257835600236547, 1.2615809185886064),
    "reindeer": (0.38, 1.15),
    "rhino": (0.4933039668189581, 1.4616413831672832),
    "sheep": (0.3869601270985655, 1.1465485247364904),
    "wolf": (0.56, 1.75),
    "zebra": (0.5034709906257917, 1.491765898150494),
}


@dataclass(frozen=True)
class Animal:
    height: float
    girth: float
    """As a share of its height. Reshaping an animal must not change a ride."""
    radius: float
    """About half its length, in the same way: the room that it takes on a map and in the editor."""
    species: Species
    rare_call: Call | None = None


def _species(name: str, temper: Temper, rare: str, swims: bool = False, wades: float = 0.0) -> Species:
    return Species(temper, rare, swims, *STRIDES[name], wades=wades, habits=HABITS[name])


ANIMALS = {
    "bull": Animal(1.61, 0.42, 0.6946, _species("bull", BOLD, "pawing")),
    "capybara": Animal(0.9, 0.42, 0.75, _species("capybara", CALM, "rolling over")),
    "cow": Animal(1.4, 0.41, 0.687, _species("cow", CALM, "mooing")),
    "deer": Animal(1.9, 0.27, 0.4571, _species("deer", SHY, "leaping")),
    "duck": Animal(0.9, 0.41, 0.6908, _species("duck", SHY, "taking off", swims=True)),
    "elephant": Animal(2.8, 0.42, 0.6984, _species("elephant", BOLD, "spraying")),
    "flamingo": Animal(
        1.4, 0.15, 0.3143, _species("flamingo", SHY, "spreading its wings", swims=True, wades=0.12)
    ),
    "gazelle": Animal(1.5, 0.25, 0.4222, _species("gazelle", SHY, "pronking")),
    "giraffe": Animal(4.5, 0.21, 0.3552, _species("giraffe", SHY, "drinking")),
    "hippo": Animal(1.7, 0.48, 0.9226, _species("hippo", CALM, "yawning", swims=True, wades=0.42)),
    "ibex": Animal(1.6, 0.27, 0.4487, _species("ibex", SHY, "rearing")),
    "jabiru": Animal(1.7, 0.16, 0.36, _species("jabiru", SHY, "clattering", swims=True, wades=0.1)),
    "jaguar": Animal(1.15, 0.42, 0.95, _species("jaguar", BOLD, "stretching")),
    "lion": Animal(1.5, 0.4, 0.7688, _species("lion", BOLD, "roaring")),
    "moose": Animal(2.7, 0.3, 0.52, _species("moose", CALM, "kneeling")),
    "ostrich": Animal(2.4, 0.18, 0.35, _species("ostrich", SHY, "dancing")),
    "pig": Animal(1.1, 0.42, 0.6966, _species("pig", CALM, "rolling")),
    "reindeer": Animal(2.2, 0.24, 0.42, _species("reindeer", SHY, "rearing")),
    "rhino": Animal(2.2, 0.41, 0.6908, _species("rhino", BOLD, "pawing")),
    "sheep": Animal(1.0, 0.39, 0.6556, _species("sheep", SHY, "leaping")),
    "wolf": Animal(1.25, 0.36, 0.75, _species("wolf", SHY, "howling"), Call("howling call", 3, 4.6)),
    "zebra": Animal(1.6, 0.37, 0.62, _species("zebra", SHY, "rearing")),
}
