"""Put the ears on the rider, and start a new list of voices.

Reads Bike, Clock, Eyes and Player; writes Listener and Voices.
"""

import cmath

import esper

from components.ride import Bike, Clock, Eyes, Player
from components.sound import Listener, Voices
from components.world import the


class PlaceListener(esper.Processor):
    def process(self) -> None:
        listener = the(Listener)
        before, facing = listener.step, listener.live.facing
        listener.step = step = the(Clock).step + listener.live.waited
        listener.has_jumped = before < 0 or not 0 <= step - before <= Listener.LONGEST_GAP
        is_due = step // Listener.SURVEY_STEPS != before // Listener.SURVEY_STEPS
        listener.surveys = is_due or listener.has_jumped
        for _, (_, bike, eyes) in esper.get_components(Player, Bike, Eyes):
            listener.place, listener.velocity = bike.place, cmath.rect(bike.speed, bike.heading)
            listener.heading = bike.heading + eyes.gaze if facing is None else facing
        if listener.live.waited:
            listener.velocity = 0j
        the(Voices).sounding = []
