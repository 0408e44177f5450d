"""Every sound, by name. Each is made when it is first wanted."""

from collections.abc import Callable
from functools import cache, partial

from components.sound import ENGINE_LAYERS
from game.audio import calls, effects, machines, marsh, outdoors, weather, winter
from game.audio.effects import chime
from game.audio.synthesis import Sound

AFTER_FINISH = 0.55  # seconds that a medal's tune waits for the finish's chime

# What answers a key. The live mixer makes these before it starts, so that none is late.
PROMPT: dict[str, Callable[[], Sound]] = {
    **{f"engine {layer}": partial(machines.bike_engine, layer) for layer in range(len(ENGINE_LAYERS))},
    "horn": machines.horn,
    "rev": machines.rev,
    "shutter": effects.shutter,
    "move": partial(chime, (7,), 0, 0.09, 0.12),
    "choose": partial(chime, (7, 12), 0.06, 0.22, 0.17),
    "back": partial(chime, (4, 0), 0.06, 0.2, 0.15),
    "count": partial(chime, (0,), 0, 0.45, 0.3),
    "go": partial(chime, (12, 7, 0), 0, 0.9, 0.38),
}
MAKERS: dict[str, Callable[[], Sound]] = {
    **PROMPT,
    **{
        f"stars {stars}": partial(chime, (7, 12, 16, 19)[: stars + 1], 0.11, 0.6, 0.25) for stars in (1, 2, 3)
    },
    "asphalt": machines.asphalt,
    "gravel": machines.gravel,
    "grass": machines.grass,
    "squeal": machines.squeal,
    "scrape": machines.scrape,
    "car": partial(machines.vehicle, 4, 30, 420, 0.8, 0.12),
    "van": partial(machines.vehicle, 4, 23, 480, 0.7, 0.13),
    "tractor": partial(machines.vehicle, 2, 10, 420, 0.12, 0.13),
    "truck": partial(machines.vehicle, 6, 14, 380, 0.4, 0.2),
    "wind": outdoors.wind,
    "water": outdoors.water,
    "rain": weather.rain,
    "patter": weather.patter,
    "blizzard": weather.blizzard,
    "swish": weather.swish,
    "slush": weather.slush,
    "frost": winter.frost,
    "ice": winter.ice,
    "crickets": outdoors.crickets,
    "frogs": marsh.frogs,
    "cicadas": marsh.cicadas,
    **{f"song {number}": partial(outdoors.song, number) for number in range(len(outdoors.SONGS))},
    **{f"{name} call": partial(calls.call, name) for name in calls.CALLS},
    "bird call": partial(outdoors.song, 3, 0.3),
    "thump": effects.thump,
    "clang": effects.clang,
    "knock": effects.knock,
    "splash": effects.splash,
    "put back": effects.put_back,
    "coin": partial(chime, (12, 19), 0.06, 0.35, 0.3),
    "split": partial(chime, (7, 12), 0.1, 0.6, 0.3),
    "finish": partial(chime, (0, 4, 7, 12), 0.09, 0.8, 0.34),
    "best": partial(chime, (12, 16), 0.14, 1.0, 0.3, AFTER_FINISH),
    "bronze": partial(chime, (7, 9, 12), 0.14, 1.1, 0.32, AFTER_FINISH),
    "silver": partial(chime, (7, 9, 12, 16), 0.13, 1.3, 0.34, AFTER_FINISH),
    "gold": partial(chime, (7, 12, 16, 14, 16, 19, 24), 0.12, 1.6, 0.36, AFTER_FINISH),
    "platinum": partial(chime, (7, 12, 16, 19, 16, 19, 24, 19, 24, 28), 0.105, 2.0, 0.36, AFTER_FINISH),
}


@cache
def shipped(name: str) -> Sound:
    return MAKERS[name]()
