"""A ride as a program sees it: in metres, degrees and seconds, and in plain dicts."""

import cmath
import copy
import math
import operator
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from types import TracebackType
from typing import TYPE_CHECKING, Any, Self

from PIL import Image

from components.frame import View
from components.photographer import WALKING, Photographer, Stance
from components.ride import Bike, Footing, Handling, Hands, Timing
from components.values.lens import HEIGHT, WIDTH
from components.values.numbers import STEPS_PER_SECOND, clamp, wrapped
from components.values.quality import Quality
from components.viewfinder import Aim
from game.api.assignments import assignment_row, subject_rows
from game.api.ground import GroundFinder
from game.api.senses import keys_named
from game.assignments.attempt import Attempt
from game.display import LONGEST_SIDE
from game.medals import Medal, medal_for, medals_of
from game.photo.exposure import Exposure, expose, frame_through
from game.photo.scores import Appraisal, judge
from game.ride import Ride
from game.standings import RunOut, Standing, position_of, standings_of
from game.support.stored import write_stored
from game.timeline.replay import replay_of, require_room_for_replay
from game.tools.reports import survey, trace_row
from game.tools.stills import picture_of
from game.tour.events import TourEvent
from game.ui.credit import credit_strip
from systems.common.best_line import ON_THE_LIMIT, best_line, line_pace
from systems.common.bike import path_of
from systems.common.plans import pace_for
from systems.common.presence import presence_of

if TYPE_CHECKING:
    from game.display.offscreen import Offscreen

WIDEST_ZOOM, LONGEST_ZOOM = 0.25, 100
NEAREST_FOCUS = 1
FURTHEST = 1e8  # metres from the start; no level comes near it
TANGENT = 0.01  # metres of centre line that give its heading


def _finite(name: str, value: float) -> float:
    if not math.isfinite(value):
        raise ValueError(f"{name} has to be a finite number, not {value}")
    return float(value)


def _quality(name: str | None, screen: "Offscreen") -> Quality:
    if name is not None and name not in tuple(Quality):
        raise ValueError(f"unknown quality {name!r}; the choices are {', '.join(Quality)}")
    return Quality(name or screen.default_quality)


def _standing_row(standing: Standing) -> dict[str, Any]:
    return {
        "name": standing.name,
        "is_player": standing.rival is None,
        "distance": standing.distance,
        "east": standing.place.imag,
        "north": standing.place.real,
        "speed": standing.speed * STEPS_PER_SECOND,
        "incidents": standing.incidents,
        "finished": standing.steps is not None,
        "time": standing.steps and standing.steps / STEPS_PER_SECOND,
        "gap": standing.gap / STEPS_PER_SECOND,
    }


def _aim(yaw: float, pitch: float, zoom: float, focus: float | None) -> Aim:
    if abs(_finite("pitch", pitch)) > 90:
        raise ValueError(f"pitch has to be from -90 to 90 degrees, not {pitch}")
    if not WIDEST_ZOOM <= _finite("zoom", zoom) <= LONGEST_ZOOM:
        raise ValueError(f"zoom has to be from {WIDEST_ZOOM} to {LONGEST_ZOOM}, not {zoom}")
    if focus is not None and _finite("focus", focus) < NEAREST_FOCUS:
        raise ValueError(f"focus has to be at least {NEAREST_FOCUS} metres, not {focus}")
    return Aim(math.radians(_finite("yaw", yaw) % 360), math.radians(pitch), float(zoom), focus=focus)


def _photograph_row(appraisal: Appraisal, picture: Image.Image) -> dict[str, Any]:
    return {
        "score": appraisal.score,
        "subject": appraisal.subject.kind if appraisal.subject else None,
        "doing": appraisal.subject.doing_word if appraisal.subject else None,
        "reasons": [reason.words for reason in appraisal.reasons],
        "advice": appraisal.advice,
        "picture": picture,
    }


class ScriptedRide:
    """Get one from `open_ride`. Close it, or use it in a `with`, to free its memory."""

    def __init__(self, ride: Ride, attempt: Attempt | None = None, event: TourEvent | None = None) -> None:
        self._open: Ride | None = ride
        self._attempt, self._event = attempt, event
        self._is_clean = True
        """It has been driven all the way from step 0, with no seek."""
        self._screen: tuple[tuple[int, int], Offscreen] | None = None
        self._ground: GroundFinder | None = None

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        twin = memo[id(self)] = type(self)(self._ride)  # known first, since an added system may hold it
        twin._open = copy.deepcopy(self._ride, memo)
        twin._attempt = self._attempt and self._attempt.on(twin._open)
        twin._event, twin._is_clean = self._event, self._is_clean
        return twin

    def __copy__(self) -> Self:
        return copy.deepcopy(self)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: TracebackType | None) -> None:
        self.close()

    def close(self) -> None:
        self._close_screen()
        if self._open:
            self._open.close()
        self._open = self._ground = None

    @property
    def _ride(self) -> Ride:
        if self._open is None:
            raise ValueError("the ride is closed")
        return self._open

    @property
    def row(self) -> dict[str, Any]:
        """The `trace` row of now."""
        return trace_row(self._ride)

    @property
    def medals(self) -> dict[str, float]:
        """The seconds that earn each medal in sport, from "bronze" to "platinum", from a standing start."""
        return {str(medal): steps / STEPS_PER_SECOND for medal, steps in medals_of(self._ride.level).items()}

    @property
    def medal(self) -> str | None:
        """What the last finished lap earned. Classic handling earns none, nor a race, nor an assignment."""
        ride = self._ride
        lap = ride.the(Timing).last_lap
        is_trial = ride.handling is Handling.SPORT and not (ride.conditions.race.rivals or self._attempt)
        medal = medal_for(ride.level, lap) if lap and is_trial else None
        return medal and str(medal)

    @property
    def stars(self) -> int:
        """That an assignment or an event of the tour has earned. A seek forfeits a race's or a trial's."""
        if self._attempt:
            return self._attempt.stars
        standings, medal = standings_of(self._ride), self.medal
        position = position_of(self._ride.player, standings)
        if not (self._event and _standing_row(standings[position - 1])["finished"]):
            return 0
        return self._event.stars_for(position, Medal(medal) if medal else None, self._is_clean)

    def drive(
        self,
        steer: float = 0,
        throttle: float = 0,
        brake: float = 0,
        horn: bool = False,
        put_back: bool = False,
        keys: str | Iterable[str] = (),
        engine: bool = True,
        crouch: bool = False,
    ) -> dict[str, Any]:
        """Ride one step as a player with a pad, and give the row. At the finish it does nothing.

        `steer` goes from -1 (left) to 1, and `throttle` and `brake` from 0 to 1; more counts as the most.
        `keys` are down for step systems to read, and work nothing of the game's. With no `engine` it coasts.
        """
        steer = clamp(_finite("steer", steer), -1, 1)
        throttle, brake = clamp(_finite("throttle", throttle)), clamp(_finite("brake", brake))
        hands = Hands(steer, throttle, brake, bool(put_back), bool(horn), Stance(not engine, bool(crouch)))
        self._ride.step(hands, keys=keys_named(keys))
        self._watch()
        return self.row

    def walk(self, heading: float = 0, pace: float = 1, crouch: bool = False) -> dict[str, Any]:
        """One step on foot, once the bike has braked to a stop. Gives `photographer`. `drive` gets back on.

        `heading` is degrees clockwise from north, and `pace` goes from 0, standing, to 1.
        """
        stride = cmath.rect(WALKING * clamp(_finite("pace", pace)), math.radians(_finite("heading", heading)))
        self._ride.step(Hands(stance=Stance(True, bool(crouch), True, stride)))
        self._watch()
        return self.photographer

    @property
    def photographer(self) -> dict[str, Any]:
        """Where the rider's eye is, its `pitch`, whether `afoot` or `crouched`, and if the `engine` runs."""
        with self._ride.world():
            person = presence_of(self._ride.player)
        body, footing = self._ride.the(Photographer), self._ride.the(Footing)
        return {
            "east": person.place.imag,
            "north": person.place.real,
            "elevation": (body.elevation if body.is_afoot else footing.elevation) + body.eye_height,
            "pitch": 0.0 if body.is_afoot else math.degrees(math.atan(footing.pitch)),
            "afoot": person.is_afoot,
            "crouched": person.is_crouched,
            "engine": not person.is_engine_cut,
        }

    def seek(self, step: int) -> dict[str, Any]:
        """Go back through what was ridden, or on by autopilot as far as the finish, and give the row."""
        self._ride.seek(operator.index(step))
        self._is_clean = not self._ride.now
        self._watch()
        return self.row

    def standings(self) -> list[dict[str, Any]]:
        """A dict for each rider, the leader first."""
        return [_standing_row(each) for each in standings_of(self._ride)]

    def results(self) -> list[dict[str, Any]]:
        """The `standings` once all are home. Those still out are ridden on, and the ride is left as it is."""
        (run_out := RunOut(self._ride)).work()
        return [_standing_row(each) for each in run_out.standings]

    def follow(self, name: str | None = None) -> None:
        """Take pictures from that rival's bike, or the player's. It never changes the ride."""
        riders = {each.name: each.entity for each in standings_of(self._ride)}
        if name is not None and name not in riders:
            raise ValueError(f"unknown rider {name!r}; the choices are {', '.join(sorted(riders))}")
        self._ride.follow(riders[name] if name else self._ride.player)

    def road_ahead(self, metres: float) -> dict[str, float]:
        """The centre line that far on. `safe_speed` leaves room to brake for whatever follows."""
        road = self._ride.level.road
        path = path_of(self._ride.the(Bike), road.route) + _finite("metres", metres)
        place = road.route.centre(path)
        return {
            "east": place.imag,
            "north": place.real,
            "elevation": road.profile.at(path)[0],
            "heading": math.degrees(cmath.phase(road.route.centre(path + TANGENT) - place)),
            "safe_speed": pace_for(road, self._ride.handling).at(path) * STEPS_PER_SECOND,
        }

    def line_ahead(self, metres: float) -> dict[str, float]:
        """The best line, beside the centre line that far on. Its `speed` is what platinum's rider allows."""
        road = self._ride.level.road
        line, path = best_line(road), path_of(self._ride.the(Bike), road.route) + _finite("metres", metres)
        place = line.place(path)
        return {
            "east": place.imag,
            "north": place.real,
            "across": line.offset.at(path),
            "heading": math.degrees(wrapped(line.bearing.at(path))),
            "speed": line_pace(road, *ON_THE_LIMIT).at(path) * STEPS_PER_SECOND,
        }

    def ground(self, east: float, north: float) -> dict[str, Any]:
        """The land's `elevation` there, and its `cover`: an area's, "building", "road" or None.

        Over a tunnel it is the hill's, under a bridge the valley's, and in water the surface's.
        """
        place = complex(
            *(clamp(_finite(*each), -FURTHEST, FURTHEST) for each in (("north", north), ("east", east)))
        )
        if self._ground is None:
            self._ground = GroundFinder(self._ride.level)
        elevation, cover = self._ground.at(place)
        return {"elevation": elevation, "cover": cover}

    def sightings(self) -> list[dict[str, Any]]:
        """The `sightings` rows of now."""
        with self._drawing():
            return survey(self._ride)

    def picture(
        self, width: int = WIDTH, height: int = HEIGHT, hud: bool = False, quality: str | None = None
    ) -> Image.Image:
        """What `shot` would save. It needs OpenGL, but no display."""
        ride, screen = self._ride, self._screen_of(width, height)
        ride.the(View).quality = _quality(quality, screen)
        with self._drawing():
            return picture_of(ride, screen, hud)

    def photograph(
        self,
        yaw: float = 0,
        pitch: float = 0,
        zoom: float = 1,
        quality: str | None = None,
        focus: float | None = None,
    ) -> dict[str, Any]:
        """Its `score`, `subject`, `doing`, `reasons`, `advice` and `picture`. It never changes the ride.

        The angles are degrees from the rider's view, right and up. `focus` is metres, to focus by hand.
        """
        picture, exposure = self._expose(_aim(yaw, pitch, zoom, focus), quality)
        return _photograph_row(judge(exposure), picture)

    def shoot(
        self,
        yaw: float = 0,
        pitch: float = 0,
        zoom: float = 1,
        quality: str | None = None,
        focus: float | None = None,
    ) -> dict[str, Any]:
        """As `photograph`, but it uses film and counts. It adds its `stars`, or the `fault` that cost them.

        A `zoom` beyond the assignment's lens counts as the most. Once it is over, nothing counts.
        """
        if not (attempt := self._attempt):
            raise ValueError("this ride has no assignment; open it with assignment=0, or use photograph()")
        aim, lens = _aim(yaw, pitch, zoom, focus), attempt.assignment.spec.lens
        picture, exposure = self._expose(aim._replace(zoom=min(aim.zoom, lens)), quality, aim.zoom < lens)
        take = attempt.take(exposure)
        attempt.hand_in(take, rating := take.develop())
        fault = rating.fault and rating.fault.words
        return _photograph_row(rating.appraisal, picture) | {"stars": rating.stars, "fault": fault}

    @property
    def assignment(self) -> dict[str, Any] | None:
        """The `film` and `seconds` left, the `stars` so far, whether it is `over`, and what it asks for."""
        ride = self._ride
        return assignment_row(self._attempt, ride) if self._attempt else None

    def subjects(self) -> list[dict[str, Any]]:
        """Where each animal of the assignment's herd is, and what it is doing."""
        return subject_rows(self._ride)

    def _expose(
        self, aim: Aim, quality: str | None, can_zoom_in: bool = True
    ) -> tuple[Image.Image, Exposure]:
        ride, screen = self._ride, self._screen_of(WIDTH, HEIGHT)
        ride.the(View).quality = _quality(quality, screen)
        with self._drawing():
            draw = frame_through(ride, aim, *screen.size)
            picture = screen.picture(draw, credit_strip(ride.level.credit, *screen.size))
            return picture, expose(ride, draw, can_zoom_in)

    def _watch(self) -> None:
        if self._attempt:
            self._attempt.watch()

    def _screen_of(self, width: int, height: int) -> "Offscreen":
        from game.display.context import has_display, hidden_context, ready
        from game.display.start import offscreen

        size = operator.index(width), operator.index(height)
        if not 0 < min(size) <= max(size) <= LONGEST_SIDE:
            raise ValueError(f"each side has to be from 1 to {LONGEST_SIDE} pixels, not {width}x{height}")
        if not self._screen or self._screen[0] != size:
            self._close_screen()
            ready(headless=not has_display())  # once headless, pyglet could never open a window for `play`
            self._screen = size, offscreen(*size)
        hidden_context().switch_to()
        return self._screen[1]

    def save_replay(self, path: str | PathLike[str]) -> None:
        """The ride from its start to now. It replaces an older replay, but no other file."""
        require_room_for_replay(Path(path), self._ride.level.files)
        write_stored(Path(path), replay_of(self._ride))

    @contextmanager
    def world(self) -> Iterator[None]:
        """Inside this, esper's functions act on this ride, and what is changed becomes part of this step."""
        with self._ride.world(), self._ride.timeline.watching():
            yield

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        """Undo the frame systems' writes straight afterwards, so that the program never reads them."""
        try:
            yield
        finally:
            with self._ride.world():
                self._ride.timeline.catch_up()

    def _close_screen(self) -> None:
        if self._screen:
            from game.display.context import hidden_context

            hidden_context().switch_to()
            self._screen[1].close()
        self._screen = None
