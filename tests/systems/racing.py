"""A stage with a race on it. Speeds are metres a second."""

from dataclasses import replace

import esper

from components.level import Road
from components.race import Character, Race, Racer, Rival, Tactics
from components.ride import Bike, Clock, Controls, Hands, LastStep, Racecraft
from components.world import the
from systems import schedule
from systems.common.riders import player_entity
from systems.step.last_step import KeepLastStep
from systems.step.sport_bike import MoveSportBike
from tests.systems.staging import SPORT, other_bike, per_step, ride_to, road, stage

STEADY = Character(pace=0.9, braking=0.8, throttle=1.0, boldness=0.8, errors=0.0)
part = esper.component_for_entity


def stage_race(on=None, at=0.0, across=0.0, speed=0.0, laps=1):
    """Well after the start. Returns the player's entity."""
    stage(on or road((3000,), width=8), SPORT, Hands(), Race(1, laps=laps), Clock(600))
    esper.add_component(player_entity(), Racer())
    ride_to(at, across, per_step(speed))
    KeepLastStep().process()
    return player_entity()


def add_rival(distance, across=0.0, speed=0.0, **character):
    slot = len(esper.get_component(Rival))
    rival = Rival(slot + 1, f"Rival {slot + 1}", replace(STEADY, **character), slot)
    entity = other_bike(
        distance, across, per_step(speed), rival, Racer(), Tactics(), Racecraft(), handling=SPORT
    )
    part(entity, LastStep).place = part(entity, Bike).place
    return entity


def roll(*systems, steps=1):
    """Each bike goes on as its Controls say, and then those systems run."""
    for _ in range(steps):
        KeepLastStep().process()
        MoveSportBike().process()
        the(Clock).step += 1
        for system in systems:
            system.process()


def race(steps, *entities):
    """Run the bikes' and vehicles' own systems, and give copies of those entities' Bikes after each step."""
    wanted = "DriveVehicles", "TakeTurns"
    rest = [each for each in schedule.MOVE_THE_REST if type(each).__name__ in wanted and the(Road).traffic]
    rows = []
    for _ in range(steps):
        for system in (*schedule.CHOOSE_CONTROLS, *schedule.MOVE_BIKES, *rest):
            system.process()
        rows.append([replace(part(each, Bike)) for each in entities])
    return list(zip(*rows, strict=True))


def controls_of(entity):
    return part(entity, Controls)
