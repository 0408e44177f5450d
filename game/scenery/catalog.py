"""The shipped kinds. Each is built when a level first names it, and then cached."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from components.animals import Species, Temper
from components.scenery import BirdPose, CatPose, Kind, Layer, RiderPose
from components.values.mesh import Mesh
from game.scenery import kinds
from game.scenery.pictures import pose, read_drawing, standing
from game.scenery.stock import Stock

ART = Path(__file__).parent / "art"
# The height, and the girth as a share of it. Redrawing an animal must not change a ride.
ANIMALS = {
    "bull": (1.61, 0.42, Species(Temper.BOLD, "pawing")),
    "cow": (1.4, 0.41, Species(Temper.CALM, "mooing")),
    "deer": (1.9, 0.27, Species(Temper.SHY, "leaping")),
    "duck": (0.9, 0.41, Species(Temper.SHY, "taking off", swims=True)),
    "elephant": (2.8, 0.42, Species(Temper.BOLD, "spraying")),
    "flamingo": (1.4, 0.15, Species(Temper.SHY, "spreading its wings", swims=True)),
    "gazelle": (1.5, 0.25, Species(Temper.SHY, "pronking")),
    "giraffe": (4.5, 0.21, Species(Temper.SHY, "drinking")),
    "hippo": (1.7, 0.48, Species(Temper.CALM, "yawning", swims=True)),
    "ibex": (1.6, 0.27, Species(Temper.SHY, "rearing")),
    "lion": (1.5, 0.4, Species(Temper.BOLD, "roaring")),
    "ostrich": (2.4, 0.18, Species(Temper.SHY, "dancing")),
    "pig": (1.1, 0.42, Species(Temper.CALM, "rolling")),
    "rhino": (2.2, 0.41, Species(Temper.BOLD, "pawing")),
    "sheep": (1.0, 0.39, Species(Temper.SHY, "leaping")),
    "zebra": (1.6, 0.37, Species(Temper.SHY, "rearing")),
}
CAT_HEIGHT, BIRD_HEIGHT, RIDER_HEIGHT = 1.7, 2.2, 1.6
NAMES = sorted([*ANIMALS, *(module.name for module in pkgutil.iter_modules(kinds.__path__))])


@cache
def shipped(name: str) -> Stock:
    if name not in ANIMALS:
        stock: Stock = importlib.import_module(f"{kinds.__name__}.{name}").STOCK
        return stock
    height, girth, species = ANIMALS[name]
    picture = standing(read_drawing(ART / f"{name}.svg"))
    shadow = 0.0 if name == "duck" else 0.7 * picture.radius
    kind = Kind(name, (picture,), girth=girth, shadow=shadow, species=species)
    return Stock(kind, height, "An animal, seen from the side")


def _flip_book(name: str, poses: Iterable[str], page_height: float) -> tuple[Mesh, ...]:
    return tuple(
        pose(read_drawing(ART / f"{name}-{p.lower().replace('_', '-')}.svg"), page_height) for p in poses
    )


@cache
def cat() -> Kind:
    return Kind("cat", _flip_book("cat", CatPose.__members__, 200 / 170), Layer.CAT, shadow=0.55)


@cache
def bird() -> Kind:
    return Kind("bird", _flip_book("bird", BirdPose.__members__, 260 / 220), Layer.BIRD)


@cache
def ghost() -> Kind:
    return Kind("ghost", _flip_book("rider", RiderPose.__members__, 170 / 160), Layer.CAT, sighted=False)
