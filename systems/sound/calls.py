"""Sound each call from where its caller now is. Reads Callers, Listener, Placed and Road; writes Voices."""

import esper
import numpy as np

from components.level import Road
from components.scenery import Placed
from components.sound import Bus, Callers, Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND
from components.values.spaces import RoadPoints
from components.world import the
from systems.common.hearing import heard_from


class HearCalls(esper.Processor):
    def process(self) -> None:
        listener, calling = the(Listener), the(Callers).calling
        # A program may have removed a caller since it was chosen.
        placeds = {
            entity: placed
            for entity in calling
            if esper.entity_exists(entity) and (placed := esper.try_component(entity, Placed))
        }
        if not placeds:
            return
        segments = np.array([placed.segment for placed in placeds.values()])
        points = RoadPoints(np.array([complex(placed.along, placed.across) for placed in placeds.values()]))
        places, _ = the(Road).route.on_map(segments, points)
        for entity, place in zip(placeds, places.tolist(), strict=True):
            call, began, pitch = calling[entity]
            if call.every:
                age, source = (listener.step - began) / STEPS_PER_SECOND, entity + (began << 32)
            else:  # each is at its own point of the loop
                age, source = listener.step / STEPS_PER_SECOND + 0.37 * entity, entity
            voice = Voice(call.sound, pitch=pitch, bus=Bus.NATURE, source=source, age=age)
            the(Voices).sounding.append(heard_from(voice, listener, place))
