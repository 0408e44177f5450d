"""Put the ears on the followed bike's rider, and start a new list of voices.

Reads Bike, Clock, Controls, Eyes, Followed, Photographer and Player; writes Listener and Voices.
"""

import cmath

import esper

from components.ride import Bike, Clock, Eyes
from components.sound import Listener, Voices
from components.world import the
from systems.common.acoustics import EARSHOT
from systems.common.presence import presence_of
from systems.common.riders import followed, of_followed

MAX_BIKES = 10  # the nearest; they drown any more


def bikes_in_earshot(listener: Listener) -> list[int]:
    gaps = sorted(
        (entity != listener.bike, abs(bike.place - listener.place), entity)
        for entity, bike in esper.get_component(Bike)
    )
    return [entity for _, gap, entity in gaps[:MAX_BIKES] if gap < EARSHOT]


class PlaceListener(esper.Processor):
    def process(self) -> None:
        listener = the(Listener)
        before, facing = listener.step, listener.live.facing
        listener.step = step = the(Clock).step + listener.live.waited
        is_seek = before < 0 or not 0 <= step - before <= Listener.LONGEST_GAP
        listener.has_jumped = is_seek or listener.bike != followed()
        is_due = step // Listener.SURVEY_STEPS != before // Listener.SURVEY_STEPS
        listener.surveys = is_due or listener.has_jumped
        listener.bike, bike, eyes = followed(), of_followed(Bike), of_followed(Eyes)
        listener.place, listener.velocity = (
            presence_of(listener.bike).place,
            cmath.rect(bike.speed, bike.heading),
        )
        listener.heading = bike.heading + eyes.gaze if facing is None else facing
        listener.near_bikes = bikes_in_earshot(listener)
        if listener.live.waited:
            listener.velocity = 0j
        the(Voices).sounding = []
