"""Compile the shaders, with the constants that they share with the systems."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from pyglet import gl
from pyglet.graphics import shader
from pyglet.graphics.shader import Shader, ShaderProgram

from components.air import THICKENING
from components.land_draw import GROUND_MAP_REACH, MAP_HEIGHT, MAP_SEEN
from components.values import instances, lights, terrain, weather
from components.values.bike_art import MAX_PART_POSES, TROUSERS_SHADE, WHEEL_RADIUS, Finish
from components.values.body import Bone
from components.values.body_instances import BODY_REACH
from components.values.casters import SHADOW_REACH, SHADOWS_FADE_FROM
from components.values.cover import HANDOVER
from components.values.lens import EYE_HEIGHT, NEAR_PLANE, RESTING_FOCAL
from components.values.lines import DASH, EDGE_INSET
from components.values.marks import PLAIN_GROUND, Form
from components.values.spaces import FAR
from components.weather_draw import PUDDLE_REACH, STEEPEST_SHINE, WET_REACH
from game.display.textures import SAMPLERS

ViewMatrix = tuple[float, float, float, float]
"""The 2x2 matrix that rolls pixels, and scales them to clip space."""

SHADERS = Path(__file__).parent / "shaders"
_LAND = "UNITS", "SUNK", "THICKEST_HAZE", "ROW_SPACING"
_INSTANCES = "ON_GROUND", "RELIEF_REACH", "RELIEF_FROM", "RELIEF_BY"
PLANTS_ACROSS = 2048  # texels in a row of a texture of plants
CONSTANTS = {
    "BODY_REACH": BODY_REACH,
    "BONE_COUNT": len(Bone),
    "HANDOVER": HANDOVER,
    "MAX_PART_POSES": MAX_PART_POSES,
    "MAP_HEIGHT": MAP_HEIGHT,
    "MAP_SEEN": MAP_SEEN,
    "PLANTS_ACROSS": PLANTS_ACROSS,
    "HEADLIGHT": f"vec3{lights.HEADLIGHT}",
    **{name: getattr(lights, name) for name in ("HEADLIGHT_RANGE", "FIRST_ON", "ALL_ON")},
    **{name: getattr(instances, name) for name in _INSTANCES},
    "DASH": DASH,
    "EDGE_INSET": EDGE_INSET,
    "EYE_HEIGHT": EYE_HEIGHT,
    "FAR": FAR,
    "PLAIN_GROUND": float(PLAIN_GROUND),
    "RESTING_FOCAL": RESTING_FOCAL,
    "NEAR_PLANE": NEAR_PLANE,
    "GROUND_MAP_REACH": GROUND_MAP_REACH,
    "SHADOW_REACH": SHADOW_REACH,
    "SHADOWS_FADE_FROM": SHADOWS_FADE_FROM,
    "TROUSERS_SHADE": TROUSERS_SHADE,
    "WHEEL_RADIUS": WHEEL_RADIUS,
    "THICKENING": THICKENING,
    "PUDDLE_REACH": PUDDLE_REACH,
    "STEEPEST_SHINE": STEEPEST_SHINE,
    "WET_REACH": WET_REACH,
    **{name: getattr(weather, name) for name in ("DARKENING", "GREYING", "SLEET", "WHITEST")},
    **{finish.name: finish.value for finish in Finish},
    **{form.name: form.value for form in Form},
    **{name: float(getattr(terrain, name)) for name in _LAND},
    **{material.name: material.value for material in terrain.Material},
}


# pyglet refuses a program that has one of these samplers, though they are set like any other.
for _sampler in (gl.GL_SAMPLER_2D_SHADOW, gl.GL_SAMPLER_BUFFER):
    shader._uniform_setters[_sampler] = shader._uniform_setters[gl.GL_SAMPLER_2D]


def _text(name: str) -> str:
    text = (SHADERS / name).read_text(encoding="utf-8")
    return re.sub(r'#include "(.+)"', lambda found: _text(found[1]), text)


def _source(name: str, switches: tuple[str, ...]) -> str:
    version, _, rest = _text(name).partition("\n")
    defined = (*(f"{name} {value}" for name, value in CONSTANTS.items()), *switches)
    return "\n".join((version, *(f"#define {each}" for each in defined), rest))


class Program:
    """It takes whichever uniforms it has, where they differ from those that it was last given."""

    def __init__(self, vertex: str, fragment: str, *switches: str) -> None:
        self.compiled = ShaderProgram(
            Shader(_source(f"{vertex}.vert", switches), "vertex"),
            Shader(_source(f"{fragment}.frag", switches), "fragment"),
        )
        self._given: dict[str, object] = dict.fromkeys(self.compiled.uniforms)
        self.use(SAMPLERS)

    def use(self, uniforms: Mapping[str, object]) -> None:
        self.compiled.use()
        for name, given in self._given.items():
            if (value := uniforms.get(name, given)) != given:
                self.compiled[name] = self._given[name] = value


@contextmanager
def enabled(*capabilities: int) -> Iterator[None]:
    for each in capabilities:
        gl.glEnable(each)
    yield
    for each in capabilities:
        gl.glDisable(each)
