from components.ride import Clock
from components.sound import Listener, Live, Voices
from components.world import the
from systems.sound.listener import PlaceListener


def hear(*systems, step=None, **live):
    """The voices that these systems give."""
    if step is not None:
        the(Clock).step = step
    the(Listener).live = Live(**live)
    for system in (PlaceListener(), *systems):
        system.process()
    return the(Voices).sounding


def by_sound(voices):
    return {voice.sound: voice for voice in voices}
