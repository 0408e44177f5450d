"""Find the cats and birds whose frame has changed. Reads Encounters, Programme and Moment; writes Posed."""

import esper
import numpy as np

from components.frame import Moment, Posed
from components.level import Programme, Road
from components.ride import Encounters
from components.world import the

WAITING, OVER = -1.0, 1000.0


class CountEncounterFrames(esper.Processor):
    def process(self) -> None:
        programme, posed, moment, encounters = the(Programme), the(Posed), the(Moment), the(Encounters)
        cues, route = programme.encounters, the(Road).route
        distances = programme.encounter_distances
        if route.loop:  # each is shown as it is on the lap that brings it closest
            distances = distances + route.length * np.round(
                (moment.distance - distances) / route.length
            ).clip(0)
        frames = np.where(distances < encounters.furthest, OVER, WAITING)
        for (lap, entity), began in encounters.began.items():
            number = programme.encounter_numbers[entity]
            if abs(distances[number] - cues[number].distance - lap * route.length) < route.length / 2:
                frames[number] = max(moment.step - began, WAITING)

        changed = np.flatnonzero(frames != posed.frames) if len(posed.frames) else range(len(cues))
        posed.changed = [(cues[number].entity, float(frames[number])) for number in changed]
        posed.frames = frames
