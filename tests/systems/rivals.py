"""A rival to be seen or heard, who does no riding."""

from components.race import Character, Racer, Rival
from game.level.roster import ROSTER
from tests.systems.staging import other_bike


def rival_bike(number, distance=10.0, across=0.0, speed=0.0, racer=None):
    rival = Rival(number, ROSTER[number - 1].name, Character(1, 1, 1, 1, 0), number - 1)
    return other_bike(distance, across, speed, rival, racer or Racer())
