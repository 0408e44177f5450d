"""The tour, as a program plays it. No player's progress is read or changed."""

from operator import index
from typing import Any

from game.api.scripted_ride import ScriptedRide
from game.assignments.assignment import assignment_on
from game.assignments.attempt import Attempt
from game.level.loading import load_level
from game.ride import Ride
from game.support.errors import plain, suggestion
from game.tour.loading import shipped_tour


def tour_events() -> list[dict[str, Any]]:
    """A dict for each, in order. Its `stars` are those that open it."""
    tour = shipped_tour()
    return [
        {
            "id": event.id,
            "title": event.title,
            "region": tour.region_of(event).name,
            "level": event.level,
            "sort": event.sort,
            "lesson": event.lesson and str(event.lesson),
            "stars": event.stars,
        }
        for event in tour.events
    ]


def open_event(name: str, stars: int | None = None) -> ScriptedRide:
    """The event with that id, with the lens of so many `stars`: by default, the fewest that open it."""
    tour = shipped_tour()
    events = {each.id: each for each in tour.events}
    if not (event := events.get(name)):
        raise ValueError(f'unknown event "{plain(name)}"{suggestion(str(name), events)}')
    stars = event.stars if stars is None else index(stars)
    if stars < event.stars:
        raise ValueError(f'"{name}" opens at {event.stars} stars, not {stars}')
    level, conditions = load_level(event.path), event.conditions(tour.lens_at(stars).zoom)
    assignment = assignment_on(level, conditions.assignment) if conditions.assignment else None
    ride = Ride(level.in_weather(event.weather), True, handling=event.handling, conditions=conditions)
    return ScriptedRide(ride, Attempt(assignment, ride) if assignment else None, event)
