"""The offered Python interface: every later release keeps these names. Importing it needs no display."""

from components.scenery import Kind, Placed, Sprite
from components.world import carried
from game.api.rides import open_ride, play
from game.api.scripted_ride import ScriptedRide
from game.api.senses import play_sound, pressed, show_text
from game.api.tour_events import open_event, tour_events
from game.api.world import RoadShape, add_thing, player, road
from game.level.parse.problems import BadFileError as LevelError
from game.support.errors import UserError
from systems.common.chance import chance

__all__ = [
    "Kind",
    "LevelError",
    "Placed",
    "RoadShape",
    "ScriptedRide",
    "Sprite",
    "UserError",
    "add_thing",
    "carried",
    "chance",
    "open_event",
    "open_ride",
    "play",
    "play_sound",
    "player",
    "pressed",
    "road",
    "show_text",
    "tour_events",
]
