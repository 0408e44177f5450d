"""Any number of entities can be rewound, made and removed, and drawing changes none of it."""

import random
import threading
from collections import deque
from dataclasses import astuple, dataclass, field, is_dataclass, replace
from enum import Enum

import esper
import numpy as np
import pytest

from components.frame import Nearby
from components.ride import Clock, Controls, Eyes, Penalty, Rider
from components.scenery import Crossing, Kind, Placed, Sprite, Watched
from components.world import carried, the
from game.mods import Mods
from game.scenery import catalog
from game.timeline import history
from systems.common import esper_tables
from systems.common.chance import chance
from systems.common.scenery_index import SceneryIndex
from tests.riding.players import keys
from tests.riding.staging import hold

LANE = """truck = { lead = 60, final_lead = 30 }
road.width = 8
[[segment]]
length = 260
turn = 40
encounter = "cat"
scenery = [
  { kind = "zebra", along = 30, across = 3, every = 25 },
  { kind = "cow", along = 60, across = -9, watch = true },
]
[[segment]]
length = 3000
encounter = { kind = "bird", along = 40 }
"""


@carried
@dataclass
class Tally:
    count: int
    seen: dict = field(default_factory=dict)


@carried
@dataclass(frozen=True, slots=True)
class Lifetime:
    until: int


@dataclass
class Mark:
    """Not carried."""


def system(process):
    return type(process.__name__, (esper.Processor,), {"process": lambda _: process()})()


def named(name):
    return [entity for entity, kind in esper.get_component(Kind) if kind.name == name]


def count():
    for _, tally in esper.get_component(Tally):
        tally.count += 1
        tally.seen.setdefault(tally.count % 7, []).append(tally.count)


DERIVED = "air", "daylight", "draw_list", "frame", "shown_bike", "skeletons"
NOT_STATE = {f"components.{name}" for name in (*DERIVED, "level", "roadside")}


def state(ride):
    """Every entity's components, but for caches, what frames derive, and the input to the next step."""

    def value(component):
        return component.name if isinstance(component, Kind) else repr(astuple(component))

    with ride.world():
        return {"next": esper_tables.next_entity()} | {
            (entity, kind.__name__): value(component)
            for entity, components in esper_tables.entities().items()
            for kind, component in components.items()
            if is_dataclass(kind) and kind.__module__ not in NOT_STATE
            if not issubclass(kind, Rider)
        }


@pytest.fixture
def tallied(ride_of):
    tallies = Tally(100), Tally(900)
    mods = Mods(lambda: [esper.create_entity(tally) for tally in tallies], [system(count)])
    return ride_of(LANE, mods=mods), tallies


def test_two_entities_with_the_same_component_each_get_their_own_back(tallied):
    ride, tallies = tallied
    for step in (100, 45, 0, 61):
        ride.seek(step)
        assert [tally.count for tally in tallies] == [100 + step, 900 + step]


def test_a_dict_that_was_changed_in_place_is_restored_every_time(tallied):
    ride, (tally, _) = tallied
    for _ in range(2):
        ride.seek(70)
        ride.seek(31)
        assert sum(map(len, tally.seen.values())) == 31
        ride.restart()
        assert tally.seen == {}


def test_an_entity_is_there_only_between_its_making_and_its_removal(ride_of):
    def come_and_go():
        if the(Clock).step == 40:
            esper.create_entity(Placed(0, 90, 2), catalog.shipped("pig").kind, Sprite(1), Tally(5))
        if the(Clock).step == 100:
            for entity in named("pig") + named("cow"):
                esper.delete_entity(entity)

    ride, found = ride_of(LANE, mods=Mods(step_systems=[system(come_and_go), system(count)])), {}
    for step in (70, 130, 39, 99, 100, 40, 0, 70):
        ride.seek(step)
        with ride.world():
            tallies = [tally.count for _, tally in esper.get_component(Tally)]
            assert tallies == ([step - 34] if 40 <= step < 100 else [])
            assert len(named("cow")) == (step < 100)
            assert found.setdefault(step, named("pig")) == named("pig")


def test_what_a_program_does_between_steps_belongs_to_that_step(ride_of):
    ride = ride_of(LANE)
    ride.seek(50)
    with ride.world():
        (cow,) = named("cow")
        (placed := esper.component_for_entity(cow, Placed)).across = 20
        made = esper.create_entity(Mark())
    for step in (200, 49, 50, 10, 51, 0, 200):
        ride.seek(step)
        with ride.world():
            assert (esper.entity_exists(made), placed.across) == ((True, 20) if step >= 50 else (False, -9))


def test_an_edit_shows_in_steps_already_ridden_until_the_rider_goes_another_way(ride_of):
    ride = ride_of(LANE)
    for step in (200, 50):
        ride.seek(step)
    with ride.world():
        made = esper.create_entity(Mark())
        ride.seek(200)
        assert esper.entity_exists(made)
        ride.seek(40)
        hold(ride, keys(brake=1), 20)
        assert not esper.entity_exists(made)


def test_a_component_that_is_changed_after_its_removal_comes_back_as_it_was(ride_of):
    ride = ride_of(LANE)
    ride.seek(10)
    with ride.world():
        sprite = esper.remove_component(named("cow")[0], Sprite)
    height = sprite.height
    ride.seek(20)
    sprite.height = 99
    ride.seek(0)
    assert sprite.height == height


def test_writing_to_a_removed_component_is_no_edit(ride_of):
    ride = ride_of(LANE)
    with ride.world():
        sprite = esper.remove_component(named("cow")[0], Sprite)
    ride.seek(10)
    sprite.height = 99
    ride.seek(20)
    assert ride.history.edit_at(10) is None


def test_a_new_entity_is_rewound_after_an_older_one_was_brought_back(ride_of):
    ride = ride_of(LANE)
    with ride.world():
        ride.seek(10)
        made = esper.create_entity(Mark())
        ride.seek(40)
        esper.delete_entity(named("cow")[0])
        ride.seek(20)
        assert esper.entity_exists(made)
        ride.seek(5)
        assert not esper.entity_exists(made)


def test_queries_list_entities_by_id_whatever_came_and_went(ride_of):
    with ride_of(LANE).world():
        made = [esper.create_entity() for _ in range(200)][::40]
        for entity in reversed(made):
            esper.add_component(entity, Mark())
        assert [entity for entity, _ in esper.get_component(Mark)] == made


def test_a_frame_after_any_seek_interpolates_from_the_start_of_that_step(ride_of):
    def walk():
        for _ in range(2):
            esper.component_for_entity(named("cow")[0], Placed).along += 1
            the(SceneryIndex).near(0j)  # flushes the ChangeLog between the two writes

    ride = ride_of(LANE, mods=Mods(step_systems=[system(walk)]))
    for step in (70, 60, 31, 30):
        ride.seek(step)
        ride.frame(blend=0.25)
        with ride.world():
            row = the(Nearby).row_of(named("cow")[0])
        assert ride.the(Nearby).things["place"][row].real == 60 + 2 * (step - 0.75)


def test_a_frame_at_the_first_step_of_a_history_does_not_interpolate_from_a_later_one(ride_of):
    ride = ride_of(LANE)
    ride.seek(20)
    with ride.world():
        ride.timeline.begin_here()
    pictures = []
    for later in (21, 23):
        ride.seek(later)
        ride.seek(20)
        pictures.append(ride.frame(blend=0.5).things.tobytes())
    assert pictures[0] == pictures[1]


def test_what_it_does_at_the_start_outlasts_a_restart(ride_of):
    ride = ride_of(LANE)
    with ride.world():
        made = esper.create_entity(Mark())
    ride.seek(100)
    ride.restart()
    with ride.world():
        assert esper.entity_exists(made)


def test_a_field_can_hold_arrays_local_classes_and_other_components(ride_of):
    class Mood(Enum):
        CALM, WARY = 1, 2

    @carried
    class Mind:
        def __init__(self, leader):
            self.mood, self.recent, self.sums, self.leader = Mood.CALM, deque(maxlen=3), np.zeros(2), leader

    def think():
        mind = the(Mind)
        mind.recent.append(the(Clock).step)
        mind.sums += 1
        mind.mood = Mood.WARY if mind.sums[0] > 50 else mind.mood

    leader = Placed(0, 5, 5)
    ride = ride_of(LANE, mods=Mods(lambda: esper.create_entity(Mind(leader), leader), [system(think)]))
    ride.seek(90)
    ride.seek(31)
    mind = ride.the(Mind)
    assert (mind.mood, list(mind.recent), mind.sums.tolist()) == (Mood.CALM, [29, 30, 31], [31, 31])
    assert mind.leader is leader


def test_a_field_that_cannot_be_copied_names_its_component(ride_of):
    worlds = esper.list_worlds()
    with pytest.raises(TypeError, match="Tally is carried"):
        ride_of(LANE, mods=Mods(lambda: esper.create_entity(Tally(0, {0: threading.Lock()}))))
    assert esper.list_worlds() == worlds


def test_riding_on_from_a_rewind_forgets_the_old_future(ride_of):
    ride, straight_through = ride_of(LANE), ride_of(LANE)
    ride.seek(150)
    for each in (ride, straight_through):
        each.seek(20)
        hold(each, keys(brake=1), 130)
    ride.seek(0)
    ride.seek(149)
    straight_through.seek(149)
    assert state(ride) == state(straight_through)
    assert ride.the(Controls).manual


def test_the_riders_gaze_is_rewound(ride_of):
    ride = ride_of(LANE)
    ride.seek(31)
    eyes = replace(ride.the(Eyes))
    ride.seek(100)
    assert ride.the(Eyes).attention > eyes.attention > 0
    ride.seek(31)
    assert ride.the(Eyes) == eyes


def test_old_snapshots_are_thinned_and_seeking_still_finds_every_step(tallied, monkeypatch):
    monkeypatch.setattr(history, "MAX_RECENT", 2)
    ride, (tally, _) = tallied
    ride.seek(700)
    assert [ride.history.latest_before(step)[0] for step in (170, 359, 700)] == [0, 180, 690]
    ride.seek(359)
    assert (tally.count, ride.history.latest_before(359)[0]) == (459, 330)


def test_a_frame_system_that_moves_a_thing_changes_the_picture_and_not_the_ride(ride_of):
    def block_the_road():
        for cow in named("cow"):
            placed = esper.component_for_entity(cow, Placed)
            placed.along, placed.across = 10, 0

    ride, plain = ride_of(LANE, mods=Mods(frame_systems=[system(block_the_road)])), ride_of(LANE)
    assert ride.frame().things.tobytes() != plain.frame().things.tobytes()
    for _ in range(40):
        ride.frame()
        for each in (ride, plain):
            each.step(keys(throttle=1))
    assert ride.the(Penalty).incident is None
    assert state(ride) == state(plain)


def test_a_write_made_after_a_frame_outlasts_the_undoing_of_that_frames(ride_of):
    def shift():
        placed.along += 5

    ride = ride_of(LANE, mods=Mods(frame_systems=[system(shift)]))
    with ride.world():
        placed = esper.component_for_entity(named("cow")[0], Placed)
    ride.frame()
    placed.along = 7
    ride.step()
    assert placed.along == 7


def live():
    """Zebras wander over the road, breed, change and die, all by chance."""
    step = the(Clock).step
    for entity, (tally, placed, sprite) in esper.get_components(Tally, Placed, Sprite):
        placed.across += 0.3 * (chance(entity) - 0.6)
        luck = chance(entity, seed=1)
        if luck < 0.004:
            kind = esper.component_for_entity(entity, Kind)
            esper.create_entity(replace(placed), kind, Sprite(0.8), Tally(tally.count), Lifetime(step + 70))
        elif luck < 0.008:
            sprite.mirrored = not sprite.mirrored
        elif luck < 0.011:
            esper.add_component(entity, Sprite(1 + chance(entity, seed=2)))
        elif luck < 0.014:
            esper.add_component(entity, (Mark(), Watched(), Crossing())[step % 3])
        elif luck < 0.02:
            esper.try_remove_component(entity, (Mark, Watched, Crossing)[step % 3])
        elif luck < 0.021:
            esper.delete_entity(entity)
        elif luck < 0.024:
            esper.add_component(entity, esper.component_for_entity(named("cow")[0], (Sprite, Kind)[step % 2]))
    for entity, lifetime in esper.get_component(Lifetime):
        if step >= lifetime.until:
            esper.delete_entity(entity)


LIFE = Mods(
    lambda: [esper.add_component(each, Tally(0)) for each in named("zebra")], [system(live), system(count)]
)


@pytest.mark.parametrize("seed", range(8))
def test_any_mix_of_riding_rewinding_and_drawing_gives_what_its_controls_give_in_one_go(
    ride_of, monkeypatch, seed
):
    monkeypatch.setattr(history, "MAX_RECENT", 3)
    dice, ride = random.Random(seed), ride_of(LANE, mods=LIFE)
    for _ in range(40):
        action = dice.random()
        if action < 0.35:
            hold(ride, keys(dice.choice((-0.3, 0, 0, 0.3)), 1, 0, dice.random() < 0.05), dice.randint(1, 50))
        elif action < 0.5:
            hold(ride, None, dice.randint(1, 60))
        elif action < 0.75:
            ride.seek(ride.now + dice.randint(-80, 60))
        else:
            ride.frame(96, 60, blend=dice.random())
    in_one_go = ride_of(ride.level, mods=LIFE)
    in_one_go.restart(ride.history.recorded(ride.now))
    in_one_go.seek(ride.now)
    assert ride.now > 100
    assert state(ride) == state(in_one_go)
    assert ride.frame(blend=0.5).things.tobytes() == in_one_go.frame(blend=0.5).things.tobytes()
