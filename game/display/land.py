"""Draw the land and its cover from static buffers: as the sun sees them, in water, and on the screen."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, cached_property
from weakref import WeakKeyDictionary

import numpy as np
from pyglet import gl

from components.draw_list import DrawList
from components.land_draw import GROUND_MAP_REACH, NEAR_WITHIN, GroundMap, LandDraw, Mirror, Runs, ShadowMap
from components.values.cover import CoverLayer, Lod
from components.values.cover_index import Stand
from components.values.height_grid import NOWHERE
from components.values.quality import Quality
from components.values.spaces import Ints, ScreenTriangles
from components.values.terrain import VERTEX, Makeup, Terrain
from game.display.backdrop import FLAT_VERTEX
from game.display.buffers import TriangleBuffer
from game.display.driver import limit
from game.display.land_uniforms import Uniforms, uniforms_of
from game.display.plants import PlantBuffer
from game.display.programs import Program, ViewMatrix, enabled
from game.display.textures import TextureTarget, Unit, bind, texture_of
from game.display.weather import switches_of

SHADOW_MAP_SIDES = {Quality.LOW: 1024, Quality.HIGH: 4096}
GROUND_MAP_SIDE = round(4 * GROUND_MAP_REACH)  # texels, two to the metre
REFLECTION_SIZES = {Quality.LOW: (400, 160), Quality.HIGH: (1600, 800)}
NO_SHADE = np.full((1, 1, 2), NOWHERE, np.float32)
EVERYWHERE, NOWHERE_NEAR = 1e9, 1e-3  # as a Planting's distances

Shaders = tuple[str, ...]
FAR, NEAR_WALL = ("land", "backdrop"), ("land", "near_wall")
NEAR_GROUND: dict[Makeup, Shaders] = {
    Makeup.ROAD: ("land", "near_ground", "SPECKS"),
    Makeup.GROUND: ("land", "near_ground"),
    Makeup.FIELD: ("land", "near_ground", "STRIPES"),
}
WATER, PLANT, SKY = ("water", "water"), ("plant", "flat"), ("backdrop", "backdrop")
MIRRORED_LAND, MIRRORED_PLANT = (*FAR, "MIRRORED"), (*PLANT, "MIRRORED")
LAND_CASTER, PLANT_CASTER = ("land_caster", "depth"), ("plant_caster", "depth")


@contextmanager
def _restoring_target() -> Iterator[None]:
    """Afterwards, the framebuffer and the viewport are as they were."""
    framebuffer, viewport = limit(gl.GL_DRAW_FRAMEBUFFER_BINDING), (gl.GLint * 4)()
    gl.glGetIntegerv(gl.GL_VIEWPORT, viewport)
    yield
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, framebuffer)
    gl.glViewport(*viewport)


class LandPainter:
    """Programs, buffers and targets are made when they are first wanted, so a flat level pays for none."""

    def __init__(self) -> None:
        self.draw_calls = 0
        """In the last frame."""
        self._program, self._target = cache(Program), cache(TextureTarget)
        self._triangle_buffers = WeakKeyDictionary[Terrain | CoverLayer, TriangleBuffer]()
        self._plant_buffers = WeakKeyDictionary[Stand, PlantBuffer]()
        self._shadow_map: ShadowMap | None = None
        self._ground_map: GroundMap | None = None
        self._ceilings: np.ndarray | None = None
        self.uniforms: Uniforms = {}
        """Of the frame that was prepared."""

    def prepare(self, land: LandDraw, draw: DrawList, view: ViewMatrix) -> None:
        """Draw the textures that `draw` reads."""
        self._land, self.uniforms, self.draw_calls = land, uniforms_of(land, draw, view), 0
        self._switches = switches_of(draw)
        if (ceilings := land.hill_shade.ceilings if land.hill_shade else NO_SHADE) is not self._ceilings:
            self._ceilings, self._shade = ceilings, texture_of(ceilings, Unit.CEILINGS, gl.GL_LINEAR)
        bind(self._shade, Unit.CEILINGS)
        with _restoring_target(), enabled(gl.GL_DEPTH_TEST, gl.GL_CULL_FACE):
            if land.shadow_map:
                self._cast_shadows(land.shadow_map)
            if land.ground_map:
                self._map_ground(land.ground_map)
            self._reflect(land.mirror)

    def draw(self) -> None:
        """What was prepared. What is near goes first, to hide the rest, and the driver fills it meanwhile."""
        land = self._land
        makeups = land.terrain.chunks.makeups[land.chunks]
        is_near = land.gaps < NEAR_WITHIN[land.quality]
        shadows = ("SHADOWS",) if land.shadow_map else ()
        ice = ("ICE",) if land.terrain.ice is not None else ()
        wall = NEAR_WALL + shadows + (("BEAM",) if land.headlight[1] else ())
        layers = [(runs.of, runs) for runs in land.cover if isinstance(runs.of, CoverLayer)]
        gl.glFrontFace(gl.GL_CW)
        with enabled(gl.GL_CULL_FACE):
            for layer, runs in layers:
                if not layer.reach:
                    self._draw_layer(wall if runs.lod is Lod.NEAR else FAR, layer, runs)
            self._draw_chunks(wall, land.chunks[is_near & (makeups == Makeup.BUILT)])
            self._draw_stands(Lod.NEAR)
            for makeup, shaders in NEAR_GROUND.items():
                self._draw_chunks(shaders + shadows, land.chunks[is_near & (makeups == makeup)])
            gl.glFlush()
            self._draw_stands(Lod.FAR)
            self._draw_stands(Lod.BILLBOARD)
            self._draw_chunks(FAR, land.chunks[~is_near & (makeups != Makeup.WATER)])
            self._draw_chunks(WATER + ice, land.chunks[makeups == Makeup.WATER])
            self._blend_in([runs for layer, runs in layers if layer.reach], wall)
            gl.glFlush()

    def _draw_stands(self, lod: Lod) -> None:
        for runs in self._land.cover:
            if isinstance(runs.of, Stand) and runs.lod is lod:
                self._draw_plants(PLANT, runs.of, runs, runs.of.planting.span(lod, self._land.quality))

    def _blend_in(self, fading: list[Runs], near: Shaders) -> None:
        """Fine detail, such as a window, which lies close on something larger."""
        gl.glBlendFuncSeparate(gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ZERO, gl.GL_ONE)
        gl.glPolygonOffset(0, -4)
        with enabled(gl.GL_BLEND, gl.GL_POLYGON_OFFSET_FILL):
            for runs in fading:
                assert isinstance(runs.of, CoverLayer) and runs.of.reach
                shaders = near if runs.lod is Lod.NEAR else FAR
                self._draw_layer(shaders, runs.of, runs, fades_by=runs.of.reach[self._land.quality])

    def _cast_shadows(self, shadows: ShadowMap) -> None:
        """Only faces that are turned from the sun are drawn, so that none that is lit shades itself."""
        side = SHADOW_MAP_SIDES[self._land.quality]
        target = self._target(Unit.SHADOW_MAP, (side, side))
        if shadows is not self._shadow_map:
            self._shadow_map = shadows
            with target.drawing():
                gl.glFrontFace(gl.GL_CW)  # the map's axes, north and east, mirror the screen's
                self._draw_chunks(LAND_CASTER, shadows.chunks)
                for runs in shadows.cover:
                    if isinstance(runs.of, Stand):
                        gl.glDisable(gl.GL_CULL_FACE)  # a plant may be open below, and takes no shadow
                        self._draw_plants(PLANT_CASTER, runs.of, runs)
                        gl.glEnable(gl.GL_CULL_FACE)
                    else:
                        self._draw_layer(LAND_CASTER, runs.of, runs)
        target.bind()

    def _map_ground(self, ground: GroundMap) -> None:
        """As the shadow map of a sun that is straight above, whose depths are the ground's heights."""
        target = self._target(Unit.GROUND_MAP, (GROUND_MAP_SIDE, GROUND_MAP_SIDE))
        if ground is not self._ground_map:
            self._ground_map = ground
            with target.drawing():
                gl.glFrontFace(gl.GL_CCW)
                middle = self._land.from_eye(ground.middle)
                above = {"map_middle": middle, "map_slant": (0, 0), "map_reach": GROUND_MAP_REACH}
                self._draw_chunks(LAND_CASTER, ground.chunks, **above)
        target.bind()

    def _reflect(self, mirror: Mirror | None) -> None:
        """The picture below the horizon, upright, with the world turned upside down about the water."""
        land, uniforms = self._land, self.uniforms
        target = self._target(Unit.REFLECTION, REFLECTION_SIZES[land.quality])
        if mirror:
            self.uniforms = uniforms | {
                "view": (1 / mirror.half_width, 0, 0, 2 / mirror.half_height),
                "horizon": mirror.half_height / 2,
            }
            with target.drawing():
                gl.glFrontFace(gl.GL_CCW)
                with enabled(gl.GL_CLIP_DISTANCE0):
                    self._draw_chunks(MIRRORED_LAND, mirror.chunks)
                    for runs in mirror.cover:
                        if isinstance(runs.of, Stand):
                            self._draw_plants(MIRRORED_PLANT, runs.of, runs)
                        else:
                            self._draw_layer(MIRRORED_LAND, runs.of, runs)
                if mirror.sky is not None and len(mirror.sky):
                    self._reflect_sky(mirror.sky)
            self.uniforms = uniforms
        target.bind()

    def _reflect_sky(self, sky: ScreenTriangles) -> None:
        """Behind the banks."""
        gl.glDisable(gl.GL_CULL_FACE)
        gl.glBlendFunc(gl.GL_ONE, gl.GL_ONE)
        with enabled(gl.GL_BLEND):
            self._use(SKY)
            self._sky_buffer.fill(sky)
            self._sky_buffer.draw()

    @cached_property
    def _sky_buffer(self) -> TriangleBuffer:
        return TriangleBuffer(FLAT_VERTEX)

    def _use(self, shaders: Shaders, **own: object) -> Program:
        """For one draw call."""
        program = self._program(*shaders, *self._switches)
        program.use(self.uniforms | own)
        self.draw_calls += 1
        return program

    def _triangles(self, owner: Terrain | CoverLayer) -> TriangleBuffer:
        if owner not in self._triangle_buffers:
            self._triangle_buffers[owner] = TriangleBuffer(VERTEX, gl.GL_STATIC_DRAW)
            self._triangle_buffers[owner].fill(owner.vertices)
        return self._triangle_buffers[owner]

    def _plants(self, stand: Stand) -> PlantBuffer:
        if stand not in self._plant_buffers:
            self._plant_buffers[stand] = PlantBuffer(stand)
        return self._plant_buffers[stand]

    def _draw_chunks(self, shaders: Shaders, numbers: Ints, **own: object) -> None:
        if len(numbers):
            terrain = self._land.terrain
            self._use(shaders, **own)
            self._triangles(terrain).draw_runs(terrain.chunks.firsts[numbers], terrain.chunks.counts[numbers])

    def _draw_layer(self, shaders: Shaders, layer: CoverLayer, runs: Runs, **own: object) -> None:
        self._use(shaders, **own)
        self._triangles(layer).draw_runs(runs.firsts, runs.counts)

    def _draw_plants(
        self, shaders: Shaders, stand: Stand, runs: Runs, span: tuple[float, float] = (0, EVERYWHERE)
    ) -> None:
        land, planting = self._land, stand.planting
        thinning = planting.all_within[land.quality], planting.reach[land.quality]
        wind = land.seconds, land.sway * planting.sway
        if shaders is PLANT_CASTER:
            thinning, wind = (EVERYWHERE, EVERYWHERE), (0, 0)
        span = max(span[0], NOWHERE_NEAR), min(span[1], EVERYWHERE)
        self._plants(stand).draw(runs, self._use(shaders, span=span, thinning=thinning, wind=wind))
