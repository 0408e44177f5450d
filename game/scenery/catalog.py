"""The shipped kinds. Each is built when a level first names it, and then cached."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from components.scenery import BirdPose, CatPose, Kind, Layer, RiderPose
from components.values.call import Call
from components.values.mesh import Mesh
from game.scenery import kinds
from game.scenery.animals.solid_kinds import animal_kind
from game.scenery.animals.species import ANIMALS
from game.scenery.pictures import pose, shipped_drawing
from game.scenery.stock import Stock

ART = Path(__file__).parent / "art"
CAT_HEIGHT, BIRD_HEIGHT, RIDER_HEIGHT = 1.7, 2.2, 1.6
NAMES = sorted([*ANIMALS, *(module.name for module in pkgutil.iter_modules(kinds.__path__))])


@cache
def shipped(name: str) -> Stock:
    if name not in ANIMALS:
        stock: Stock = importlib.import_module(f"{kinds.__name__}.{name}").STOCK
        return stock
    animal = ANIMALS[name]
    return Stock(animal_kind(name, animal), animal.height, "An animal, in the round")


def _flip_book(name: str, poses: Iterable[str], page_height: float) -> tuple[Mesh, ...]:
    return tuple(
        pose(shipped_drawing(ART / f"{name}-{p.lower().replace('_', '-')}.svg"), page_height) for p in poses
    )


@cache
def cat() -> Kind:
    return Kind(
        "cat",
        _flip_book("cat", CatPose.__members__, 200 / 170),
        Layer.CAT,
        shadow=0.55,
        call=Call("cat call"),
    )


@cache
def bird() -> Kind:
    return Kind(
        "bird", _flip_book("bird", BirdPose.__members__, 260 / 220), Layer.BIRD, call=Call("bird call")
    )


@cache
def ghost() -> Kind:
    return Kind("ghost", _flip_book("rider", RiderPose.__members__, 170 / 160), Layer.CAT, sighted=False)
