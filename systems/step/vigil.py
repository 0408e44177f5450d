"""Count for how long each cause of a rare moment has held.

Reads Bike, Clock, Controls, Hunt, Photographer, Player, Road, Rules and SunPath; writes Vigil.
"""

import math

import esper

from components.animals import Cue
from components.level import Road
from components.ride import Bike, Clock, Rules
from components.values.lens import RESTING_FOCAL
from components.values.numbers import METRES_A_SECOND
from components.values.sun import BRIGHT_AURORA, SunPath
from components.wildlife import Hunt, Vigil
from components.world import the
from systems.common.bike import weather_at
from systems.common.presence import Presence, presence_of
from systems.common.riders import of_player, player_entity

STILL, LINGERING = 0.5 * METRES_A_SECOND, 6 * METRES_A_SECOND
TWILIGHT = math.radians(6)  # the sun is within this of the horizon
HEAT = math.radians(30)  # it is higher than this
CLOUDED, WET = 0.5, 0.2  # the cloud that ends the heat, and the rain that counts
ECHO = 20  # steps for which a horn is still in the air


def cues(person: Presence, vigil: Vigil, step: int) -> dict[Cue, bool]:
    if person.speed > STILL:
        return {Cue.AFOOT: person.is_afoot}
    _, height = the(SunPath).place(step)
    sun = math.atan(height / RESTING_FOCAL)
    weather = weather_at(of_player(Bike), the(Road))
    return {
        Cue.STILLNESS: True,
        Cue.TWILIGHT: abs(sun) < TWILIGHT,
        Cue.HEAT: sun > HEAT and weather.cloud < CLOUDED,
        Cue.RAIN: weather.rain > WET,
        Cue.SILENCE: person.is_engine_cut and not person.horn,
        Cue.CROUCH: person.is_crouched,
        Cue.AFOOT: person.is_afoot,
        Cue.HORN: step - vigil.honked_at < ECHO,
        Cue.CHASE: any(hunt.is_chasing for _, hunt in esper.get_component(Hunt)),
        Cue.AURORA: the(SunPath).aurora_at(height, weather.cloud) >= BRIGHT_AURORA,
    }


class KeepVigil(esper.Processor):
    def process(self) -> None:
        if the(Rules).number < 2:
            return
        vigil, person, step = the(Vigil), presence_of(player_entity()), the(Clock).step
        if person.horn:
            vigil.honked_at = step
        vigil.lingered = vigil.lingered + 1 if person.speed < LINGERING else 0
        vigil.held = {
            cue: vigil.held.get(cue, 0) + 1 for cue, holds in cues(person, vigil, step).items() if holds
        }
