"""Sighting and projection, one thing at a time in plain arithmetic, to check the fast ones against."""

import math

PLANET, EYE, NEAR = 100_000, 1.2, 0.4
HORIZON = math.sqrt(2 * PLANET * EYE)


def on_map(route, segment, along, across):
    """North and east, by walking the route from its start."""
    north, east, bearing = 0.0, 0.0, route.legs[0].bearing

    def walk(ahead, right):
        nonlocal north, east
        north += ahead * math.cos(bearing) - right * math.sin(bearing)
        east += ahead * math.sin(bearing) + right * math.cos(bearing)

    def curve(turn, radius):
        nonlocal bearing
        walk(0, math.copysign(radius, turn))
        bearing += turn
        walk(0, -math.copysign(radius, turn))

    for length, turn, radius in route.segments[:segment]:
        walk(length, 0)
        curve(turn, radius or route.half_width)  # a corner pivots on the road's inside edge
    length, turn, radius = route.segments[segment]
    if radius and along > length:
        arc = min(along - length, abs(turn) * radius)
        walk(length, 0)
        curve(math.copysign(arc / radius, turn), radius)
        along -= length + arc
    walk(along, across)
    return north, east


def from_camera(camera, north, east):
    """Right and forward."""
    north, east = north - camera.place.real, east - camera.place.imag
    cos, sin = math.cos(camera.heading), math.sin(camera.heading)
    return east * cos - north * sin, north * cos + east * sin


def fate(right, forward, lift, height, tests, focal):
    distance = math.hypot(right, forward)
    if forward < NEAR:
        return "behind"
    if tests > 1 and distance > HORIZON and lift + height <= (distance - HORIZON) ** 2 / (2 * PLANET):
        return "horizon"
    return "small" if tests > 2 and focal * height / forward < 2 else "kept"


def on_screen(right, forward, up, focal):
    """Pixels right of and above the middle of the screen."""
    drop = (right**2 + forward**2) / (2 * PLANET)
    return focal * right / forward, focal * (up - drop - EYE) / forward
