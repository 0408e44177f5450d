"""What a rider reads on the move. It keeps clear of the bottom centre, where the bike has its own dials."""

import math
from collections.abc import Sequence

import esper

from components.camera_mode import CameraMode
from components.frame import View
from components.mods import ModText
from components.movers import GhostRider, Truck
from components.ride import Bike, Handling, Timing, Tyres
from components.values.numbers import clamp
from game.profile.settings import Settings
from game.ride import Ride
from game.scenes.ride.badges import badge, dot_of, first_name, own_dot
from game.scenes.ride.bend_warning import is_within, next_bend
from game.scenes.ride.ghosts import lap_steps
from game.shell.wording import speed_reading, way_ahead
from game.standings import Standing
from game.support.units import clock_time
from game.ui import icons
from game.ui.canvas import Canvas
from game.ui.geometry import Box, Viewport
from game.ui.route_map import route_map
from game.ui.theme import ALARM, AMBER, DIM, FAINT, GLASS, GREEN, ICE, NIGHT, RED, WHITE, Ink
from systems.common.bike import path_of

EDGE, DIAL_WIDTH, DIAL_HEIGHT = 14, 136, 54
BAR_DROP, BAR_GRIP = 25, 14  # below the top of the window, and either side of that
MAP_SIZE, DOT = 116, 13
EARSHOT = 250.0  # metres from a goal
MOD_TEXT_SIZE, MOD_LINE, MOD_LINES, MOD_TEXT_RAISED = 19, 26, 12, 100


def _bar_ends(canvas: Viewport) -> tuple[float, float]:
    half = min(canvas.width / 2 - EDGE - DIAL_WIDTH - 30, 220)
    return canvas.width / 2 - half, canvas.width / 2 + half


def share_of_bar(viewport: Viewport, x: float) -> float:
    """At a pixel."""
    left, right = _bar_ends(viewport)
    return (x / viewport.unit - left) / max(right - left, 1)


def is_on_bar(viewport: Viewport, x: float, y: float) -> bool:
    off_bar = abs(viewport.height - BAR_DROP - y / viewport.unit)
    return -0.03 < share_of_bar(viewport, x) < 1.03 and off_bar < BAR_GRIP


def speed(canvas: Canvas, ride: Ride, mph: bool) -> None:
    if ride.the(View).camera is CameraMode.SADDLE:  # the bike has a speedometer
        return
    left, (reading, unit) = canvas.width - EDGE - 132, speed_reading(ride.of_followed(Bike).speed, mph)
    canvas.panel(left, EDGE, 132, 52, GLASS)
    canvas.text(str(reading), left + 82, EDGE + 14, 36, WHITE, "right", "heavy")
    canvas.text(unit, left + 89, EDGE + 14, 13, DIM)


def _grip(canvas: Canvas, ride: Ride, top: float) -> None:
    """How much of it the tyres are using."""
    left, bottom = canvas.width - EDGE - MAP_SIZE, top - EDGE - 20
    if ride.handling is Handling.SPORT:
        load = ride.of_followed(Tyres).load
        canvas.panel(left, bottom, MAP_SIZE, 20, GLASS)
        canvas.text("Grip", left + 9, bottom + 6, 11, DIM)
        canvas.panel(left + 38, bottom + 7, 68, 6, FAINT, 0)
        ink = RED if load > 1 else AMBER if load >= Tyres.WARNING else GREEN
        canvas.panel(left + 38, bottom + 7, 68 * clamp(load), 6, ink, 0)


def stopwatch(canvas: Canvas, steps: int, words: str, top: float, ink: Ink = DIM) -> float:
    """Returns where it ends."""
    bottom = top - EDGE - DIAL_HEIGHT
    canvas.panel(EDGE, bottom, DIAL_WIDTH, DIAL_HEIGHT, GLASS)
    canvas.text(clock_time(steps)[:-1], EDGE + 12, bottom + 24, 27, weight="heavy")
    canvas.text(words, EDGE + 12, bottom + 8, 12, ink, room=DIAL_WIDTH - 16)
    return bottom


def clock(canvas: Canvas, ride: Ride, rider: str, top: float, ink: Ink = DIM) -> float:
    """Of this lap, with a word for who is riding."""
    lap = f"Lap {ride.the(Timing).laps + 1} · " if ride.level.road.route.loop else ""
    return stopwatch(canvas, lap_steps(ride), lap + rider, top, ink)


def progress(canvas: Canvas, ride: Ride, riders: Sequence[Standing] = ()) -> None:
    y = canvas.height - BAR_DROP
    route, (left, right) = ride.level.road.route, _bar_ends(canvas)

    def x_at(distance: float) -> float:
        share = distance / route.length
        return left + (right - left) * (share % 1 if route.loop else clamp(share))

    here = x_at(max(ride.of_followed(Bike).distance, 0))
    canvas.panel(left - 4, y - 5, right - left + 8, 10, GLASS, 5)
    for sector in range(1, Timing.SECTORS):
        canvas.panel(left + (right - left) * sector / Timing.SECTORS - 1, y - 5, 2, 10, DIM, 0)
    canvas.panel(left, y - 2, here - left, 4, AMBER, 0)
    with ride.world():
        for _, truck in esper.get_component(Truck):
            canvas.icon(icons.TRUCK, x_at(truck.distance), y + 1, 22)
    if (ghost := ride.the(GhostRider).distance) is not None:
        canvas.icon(icons.GHOST, x_at(ghost), y, 14)
    for rider in reversed(riders):
        if rider.entity != ride.followed:
            canvas.icon(dot_of(rider), x_at(max(rider.distance, 0)), y, 10)
    canvas.icon(own_dot(ride.followed, riders), here, y, 16)


def _name_dots(canvas: Canvas, dots: Sequence[tuple[Standing, float, float]], own: Box) -> None:
    """Each has its initial, and at its left the whole name, where that is clearly its own."""
    taken = [own, *(Box(x - DOT / 2, y - DOT / 2, DOT, DOT) for _, x, y in dots)]
    for rider, x, y in dots:
        badge(canvas, rider, x, y, DOT)
        width = canvas.measure(first_name(rider), 10, "bold")
        box = Box(x - DOT / 2 - 1 - width, y - DOT / 2, width, DOT)
        is_alone = sum(abs(complex(x - other_x, y - other_y)) < DOT / 2 for _, other_x, other_y in dots) == 1
        if is_alone and not any(box.overlaps(other) for other in taken):
            taken.append(box)
            canvas.text(first_name(rider), box.x, y - 3.5, 10, WHITE, weight="bold", shadow=1)


def minimap(
    canvas: Canvas, ride: Ride, top: float, riders: Sequence[Standing], goal: complex | None = None
) -> None:
    route = ride.level.road.route
    drawn, x, y = route_map(route), canvas.width - EDGE - MAP_SIZE / 2, top - EDGE - MAP_SIZE / 2

    def pin(place: complex) -> tuple[float, float]:
        right, up = drawn.offset(place)
        return x + right * MAP_SIZE, y + up * MAP_SIZE

    canvas.icon(drawn.svg, x, y, MAP_SIZE)
    if (ghost := ride.the(GhostRider).distance) is not None:
        canvas.icon(icons.GHOST, *pin(route.centre(route.path_at(ghost))), 12)
    if goal is not None:
        canvas.icon(icons.paw(WHITE), *pin(goal), 22)
    own_x, own_y = pin(ride.of_followed(Bike).place)
    others = [(each, *pin(each.place)) for each in reversed(riders) if each.entity != ride.followed]
    _name_dots(canvas, others, Box(own_x - 7, own_y - 7, 14, 14))
    canvas.icon(own_dot(ride.followed, riders), own_x, own_y, 14)


def _bend(canvas: Canvas, ride: Ride, mph: bool, manual: bool, top: float, is_stalking: bool) -> None:
    if ride.over or not (ahead := next_bend(ride.level.road, ride.of_followed(Bike), ride.handling)):
        return
    if is_stalking and ahead.safe_speed > ride.the(Bike).speed:  # it would read as a call to speed up
        return
    left, bottom = canvas.width / 2 - 88, top - 98
    is_late = ahead.brake_now and manual
    alarm = is_late and not is_within(ride.the(View).chased_pace, ride.level.road, ride.the(Bike))
    canvas.panel(left, bottom, 176, 56, ALARM if alarm else GLASS)
    arrow = icons.bend_arrow(round(math.degrees(ahead.turn)), ahead.is_curve)
    canvas.icon(arrow, left + 28, bottom + 28, 44)
    reading, unit = speed_reading(ahead.safe_speed, mph)
    ink = AMBER if is_late and not alarm else WHITE
    canvas.text(f"{reading} {unit}", left + 60, bottom + 28, 21, ink, weight="bold")
    gap = f"in {way_ahead(ahead.gap, mph)}" if ahead.gap else "now"
    canvas.text(f"BRAKE · {gap}" if alarm else gap, left + 60, bottom + 11, 12, WHITE if alarm else DIM)
    road = ride.level.road
    if hazard := road.weather.at(path_of(ride.the(Bike), road.route) + ahead.gap).hazard:
        canvas.panel(left + 132, bottom + 50, 48, 17, ICE, 8)
        canvas.text(hazard.upper(), left + 156, bottom + 54, 11, NIGHT, "center", "heavy")


def of_riding(
    canvas: Canvas,
    ride: Ride,
    settings: Settings,
    manual: bool,
    top: float,
    riders: Sequence[Standing] = (),
    goal: complex | None = None,
) -> None:
    """The speed, the next bend, the grip, and the map, with a mark at any `goal`."""
    speed(canvas, ride, settings.mph)
    is_stalking = goal is not None and abs(goal - ride.the(Bike).place) < EARSHOT
    _bend(canvas, ride, settings.mph, manual, top, is_stalking)
    if settings.minimap:
        minimap(canvas, ride, top, riders, goal)
    _grip(canvas, ride, top - MAP_SIZE if settings.minimap else top)


def mod_text(canvas: Canvas, ride: Ride, is_raised: bool = False) -> None:
    """At the bottom left, clear of the speed. It is raised over whatever else has that corner."""
    if not (lines := ride.the(ModText).lines):
        return
    if len(lines) > MOD_LINES:
        lines = *lines[: MOD_LINES - 1], "…"
    room = canvas.width - 3 * EDGE - DIAL_WIDTH - 24
    width = min(max(canvas.measure(line, MOD_TEXT_SIZE, "bold") for line in lines), room)
    bottom = MOD_TEXT_RAISED if is_raised else EDGE
    canvas.panel(EDGE, bottom, width + 24, MOD_LINE * len(lines) + 14, GLASS)
    for row, line in enumerate(reversed(lines)):
        canvas.text(line, EDGE + 12, bottom + 13 + MOD_LINE * row, MOD_TEXT_SIZE, weight="bold", room=room)
