"""Seeded rides by a player who hits keys at random, with spells of autopilot."""

import random
from pathlib import Path

from components.race import Race
from components.ride import Bike, Handling, Hands
from game.challenges.reruns import ride_again
from game.level.conditions import Conditions
from game.level.weather_choices import WeatherChoice
from game.ride import Ride
from game.support.chore import to_the_end
from game.timeline.replay import checked_replay, replay_of
from systems.common.bike import turn_to

FILE = Path("ride.json")


def audit(level, replay):
    return to_the_end(ride_again(level, checked_replay(replay, FILE, level), FILE))


def _hands(ride, dice, style):
    bike, route = ride.the(Bike), ride.level.road.route
    if style == "follows":
        aim = turn_to(bike, route.centre(bike.distance + 6 + 12 * bike.speed))
        return Hands(max(-1, min(6 * aim, 1)), throttle=1, brake=dice.random() < 0.05)
    steer = dice.choice([-1, 1, dice.uniform(-1, 1)]) if style == "flails" else style
    return Hands(steer, dice.choice([1, 1, dice.random()]), dice.random() < 0.1, dice.random() < 0.01)


def wild_replay(level, seed, steps):
    dice = random.Random(seed)
    handling = dice.choice(list(Handling))
    race = Race(dice.choice([0, 3]) if handling is Handling.SPORT else 0, seed=seed)
    conditions = Conditions(weather=dice.choice([None, *WeatherChoice]), race=race)
    with Ride(level, handling=handling, conditions=conditions) as ride:
        while ride.now < steps and not ride.over:
            style = dice.choice(["follows", "follows", "follows", "flails", -1, 1, "autopilot"])
            for _ in range(dice.randint(5, 70)):
                ride.step(None if style == "autopilot" else _hands(ride, dice, style))
        return replay_of(ride)
