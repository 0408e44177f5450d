"""Sound a crash, a scrape, a ducking and a put-back.

Reads Bike, Clock, Footing, Incidents, Listener, Penalty, Rival and Scrape; writes Voices.
"""

from collections.abc import Iterator

import esper

from components.ride import Clock, Footing, Hazard, Incidents, Penalty, Scrape
from components.sound import Listener, Voice, Voices
from components.values.numbers import STEPS_PER_SECOND
from components.world import the
from systems.common.acoustics import heard_on_bike
from systems.common.bike import crash_force
from systems.common.impacts import HARDEST

LONGEST = STEPS_PER_SECOND  # none of these sounds lasts longer
BUMP = 0.5  # the gain of the gentlest
GRINDING = 12  # steps


def incident_voices(incidents: Incidents, penalty: Penalty, footing: Footing, now: int) -> Iterator[Voice]:
    for sound, began, gain in (
        ("thump", incidents.crash_step, BUMP + (1 - BUMP) * crash_force(penalty, incidents)),
        ("thump", footing.hazard_step if footing.hazard is Hazard.THICKET else -1, BUMP),
        ("splash", footing.hazard_step if footing.hazard is Hazard.WATER else -1, 1.0),
        ("put back", incidents.put_back_step, 1.0),
    ):
        if began >= 0 and 0 <= now - began < LONGEST:
            yield Voice(sound, gain, source=began, age=(now - began) / STEPS_PER_SECOND)


def scrape_voices(scrape: Scrape, now: int) -> Iterator[Voice]:
    """A knock at the first touch, and a grinding that dies away after the last."""
    force = BUMP + (1 - BUMP) * scrape.blow / HARDEST
    if 0 <= now - scrape.began < LONGEST:
        yield Voice("clang", force, source=scrape.began, age=(now - scrape.began) / STEPS_PER_SECOND)
    if 0 <= now - scrape.step < GRINDING:
        pitch = 0.8 + 0.3 * min(scrape.speed, 1.5)
        yield Voice("scrape", force * (1 - (now - scrape.step) / GRINDING), pitch, 0.5 * scrape.side)


class HearIncidents(esper.Processor):
    def process(self) -> None:
        listener = the(Listener)
        for entity, parts in esper.get_components(Incidents, Penalty, Footing):
            if entity in listener.near_bikes:
                voices = incident_voices(*parts, the(Clock).step)
                the(Voices).sounding += heard_on_bike(voices, listener, entity)
        for entity, scrape in esper.get_component(Scrape):
            if entity in listener.near_bikes:
                voices = scrape_voices(scrape, the(Clock).step)
                the(Voices).sounding += heard_on_bike(voices, listener, entity)
