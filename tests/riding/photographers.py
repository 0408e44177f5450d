"""Scripted photographers, who play any assignment through `game.api` alone.

with open_ride("reserve", assignment=0) as ride:
    assert photograph(ride)["stars"] == 3
"""

import cmath
import math
from typing import NamedTuple

# What each sort of nerves puts up with, in m/s, and the metres that it takes to earn each m/s more.
QUIET = {"steady": (8.0, 7.0), "wary": (5.5, 11.0), "skittish": (4.0, 14.0)}
ENGINE_HEARD, OUTLINE_SEEN = 51.0, 27.0  # metres, by the skittish
BRAKING = 3.0  # m/s²
STARTLED = {"running", "flying", "taking off"}
HONKED_AT = {"yawning", "pawing"}
PIXELS = 685.5 / 600  # of the picture's height, for each radian at a zoom of 1
AROUND = [cmath.rect(1, math.tau * number / 20) for number in range(20)]
REFRAMING = {"small": 1.45, "tiny": 3.0, "cut by the edge": 0.75}
GOLDEN = 4.6  # degrees


class Manner(NamedTuple):
    daring: float = 1.0
    """Times the bends' safe speed."""
    top_speed: float = math.inf
    is_quiet: bool = True


SKILLED = Manner()
DAWDLER = Manner(top_speed=6.0)
"""Ignores the light: they go all the way at a pace that frightens nothing."""
TEARAWAY = Manner(is_quiet=False)
"""Arrives at full speed, and only then brakes."""


def place_of(row):
    return complex(row["north"], row["east"])


def bearing(way):
    return math.degrees(cmath.phase(way))


def steering(ride, row):
    way = place_of(ride.road_ahead(max(3.5, 0.42 * row["speed"]))) - place_of(row)
    error = math.radians(math.remainder(bearing(way) - row["heading"], 360))
    curvature = 2 * math.sin(error) / abs(way)
    return curvature * max(row["speed"] ** 2 / row["grip"], 2.5) * 1.2


class Photographer:
    def __init__(self, ride, manner=SKILLED):
        self.ride, self.manner, self.job = ride, manner, ride.assignment
        self.stands, self.is_hidden = self.job["doing"] == "shielding", False
        self.is_skittish = self.job["nerves"] == "skittish"
        self.tried, self.best, self.herd = [], None, ride.subjects()

    def play(self):
        self.ride_there()
        while not self.is_done():
            self.work()
        return self.ride.assignment | {"best": self.best}

    def is_done(self):
        self.job, self.herd = self.ride.assignment, self.ride.subjects()
        return self.job["over"] or self.job["stars"] == 3

    # Getting there.

    def parking(self):
        """Metres past the herd at which to stop: nearest to the best view, but not on top of them."""
        ahead = self.job["ahead"]
        stops = {
            past: place_of(self.ride.road_ahead(ahead + past))
            for past in range(-60, 41, 5)
            if ahead + past >= 0
        }
        animals = self.ride.subjects()
        if not stops:
            return -ahead

        def merit(past):
            place = stops[past]
            gap = min(abs(place_of(each) - place) for each in animals)
            view = max(self.promise(each, place) for each in animals) - 60 * self.is_on_a_bridge(ahead + past)
            return (
                view
                - 0.25 * abs(gap - 14)
                - 30 * (gap < 8)
                - (past + 60) * (0.12 if self.is_skittish else 0.02)
            )

        return max(stops, key=merit)

    def is_on_a_bridge(self, metres):
        """Or as good as: a parapet is in the way there, of a walk and of a view."""
        for road in map(self.ride.road_ahead, (metres - 6, metres + 6)):
            beside = place_of(road) + cmath.rect(4, math.radians(road["heading"] + 90))
            ground = self.ride.ground(beside.imag, beside.real)
            if ground["cover"] == "water" or road["elevation"] - ground["elevation"] > 1.5:
                return True
        return False

    def ride_there(self):
        ride, row, past = self.ride, self.ride.row, None
        bearable, metres = QUIET[self.job["nerves"]]
        while not self.job["over"]:
            if row["step"] % 5 == 0 or self.job["gap"] < 150:
                self.job = ride.assignment
            gap, speed = self.job["gap"], row["speed"]
            if past is None and self.job["ahead"] < 200:
                past = self.parking() if self.manner.is_quiet else 25
            left = self.job["ahead"] + (past or 0)
            engine = not (self.is_skittish and self.manner.is_quiet and gap < ENGINE_HEARD)
            if speed < 1.5 and (left < 2 or not engine):
                return
            most = min(
                self.manner.daring * ride.road_ahead(0.25 * speed)["safe_speed"],
                self.manner.top_speed,
                math.sqrt(2 * BRAKING * (1 if self.manner.is_quiet else 2) * max(left - 1, 0)),
            )
            if self.manner.is_quiet:
                most = min(most, bearable + (1 if engine else 2) * gap / metres + max(gap - 190, 0) / 8)
            is_lost = not row["on_road"] and (speed < 1 or abs(row["across"]) > 12)
            row = ride.drive(
                steering(ride, row), most - speed, (speed - most) * 1.5, put_back=is_lost, engine=engine
            )

    # Finding the picture.

    def promise(self, animal, eye):
        """Roughly the points that a picture from there would gain or lose by its light, face and size."""
        job, way = self.job, place_of(animal) - eye
        against, toward = self.angles(animal, eye)
        size = job["lens"] * PIXELS * animal["height"] / max(abs(way), 1)
        face = 12 * min(1.3 - abs(toward), 1) if against > 0.92 else 12 * min(max(0.5 + 0.6 * toward, 0), 1)
        points = face + 6 * (against > 0.5) - 80 * max(1 - size / max(0.55, job["size"]), 0)
        if job["count"] > 1:
            turns = sorted(abs(cmath.phase((place_of(each) - eye) / way)) for each in self.herd)
            spread = turns[min(job["count"], len(turns)) - 1] * abs(way) / animal["height"]
            points -= 8 * max(spread - 1.3, 0)
        return points - 40 * (not self.has_what_is_wanted(animal, eye))

    def angles(self, animal, eye):
        """How squarely, up to 1, the sun is behind it, and it faces the eye."""
        way = bearing(place_of(animal) - eye)
        return (
            math.cos(math.radians(way - each)) for each in (self.job["sun_bearing"], animal["heading"] + 180)
        )

    def has_what_is_wanted(self, animal, eye):
        against, toward = self.angles(animal, eye)
        wants = {"silhouette": against > 0.92, "backlight": against > 0.55, "facing": toward > 0.55}
        return all(wants.get(each, True) for each in self.job["wants"])

    def sitters(self, animals):
        young = [each for each in animals if each["form"] == "young" and "young" in self.job["wants"]]
        doing = [each for each in young or animals if each["doing"] == self.job["doing"]]
        return doing or young or animals

    def vantage(self):
        """The most promising dry place in reach that has not been tried."""
        animals, bike, here = self.ride.subjects(), place_of(self.ride.row), place_of(self.ride.photographer)
        places, spots = [place_of(each) for each in animals], []
        room = 6.5 + 0.5 * animals[0]["height"]
        for animal in self.sitters(animals)[:8]:
            for spot in (place_of(animal) + way * metres for way in AROUND for metres in (room + 1, 15, 24)):
                if abs(spot - bike) < 39 and min(abs(spot - each) for each in places) > room:
                    used = sum(abs(spot - each) < 4 for each in self.tried)
                    blocked = sum(is_between(each, spot, place_of(animal), room) for each in places)
                    spots.append(
                        (self.promise(animal, spot) - 0.3 * abs(spot - here) - 12 * used - 3 * blocked, spot)
                    )
        spots.sort(key=lambda each: -each[0])
        nearest = bike + 39 * (places[0] - bike) / abs(places[0] - bike)
        dry = (spot for _, spot in spots[:90] if self.is_dry(here, spot))
        return next((spot for spot in dry if self.sees(spot, animals)), here if spots else nearest)

    def sees(self, spot, animals):
        """Crouched there, whether the land leaves a view of any of them."""
        animal = min(self.sitters(animals), key=lambda each: abs(place_of(each) - spot))
        eye, way = self.ride.ground(spot.imag, spot.real)["elevation"] + 0.6, place_of(animal) - spot
        rise = animal["elevation"] + 0.3 * animal["height"] - eye
        lands = {share: spot + share * way for share in (0.2, 0.4, 0.6, 0.8)}
        return all(
            self.ride.ground(at.imag, at.real)["elevation"] < eye + share * rise
            for share, at in lands.items()
        )

    def is_dry(self, here, there):
        ways = (here + share * (there - here) for share in (1, 0.75, 0.5, 0.25))
        return all(
            self.ride.ground(each.imag, each.real)["cover"] not in ("water", "building") for each in ways
        )

    def walk_to(self, spot, seconds=14):
        """Round the animals, upright for speed while they are far enough off."""
        self.wait(12 * self.is_skittish)
        here = place_of(self.ride.photographer)
        for _ in range(3 * seconds):
            nearest = min((place_of(each) - here for each in self.ride.subjects()), key=abs)
            if abs(way := spot - here) < 0.7 or self.is_done() or self.job["seconds"] < 7:
                break
            if abs(nearest) < 7.5 and (way / nearest).real > 0:
                way = nearest * (1j if (way / nearest).imag > 0 else -1j)
            crouch = (
                abs(nearest) < (OUTLINE_SEEN if self.is_skittish else 15) and self.job["doing"] != "shielding"
            )
            for _ in range(10):
                last, here = here, place_of(self.ride.walk(bearing(way), crouch=crouch))
            if here == last and self.ride.photographer["afoot"]:
                break
        self.tried += [spot]

    def wait(self, steps):
        for _ in range(steps):
            self.ride.walk(pace=0, crouch=not self.stands)

    def aim(self, animal, animals, closer=1.0):
        """On a third, looking in, and wide enough for whatever company is wanted."""
        job, eye = self.job, self.ride.photographer
        way = place_of(animal) - place_of(eye)
        zoom = closer * max(0.58, job["size"] + 0.03) * abs(way) / (PIXELS * animal["height"])
        turns = sorted((cmath.phase((place_of(each) - place_of(eye)) / way) for each in animals), key=abs)
        company = turns[: job["count"]]
        side = -1 if math.sin(math.radians(animal["heading"] - bearing(way))) > 0 else 1
        if len(company) > 1:
            zoom, side = min(zoom, 1.1 / (max(company) - min(company) + 0.01)), 0
        zoom = min(max(zoom / (1 + 0.5 * self.is_missing_company()), 0.5), job["lens"])
        turn = (max(company) + min(company)) / 2 - side * math.atan(0.7 / 3 / zoom)
        rise = animal["elevation"] + animal["height"] / 2 - eye["elevation"]
        return {
            "yaw": bearing(way) + math.degrees(turn) - self.ride.row["heading"],
            "pitch": math.degrees(math.atan2(rise, abs(way) * math.cos(turn))) - eye["pitch"],
            "zoom": zoom,
        }

    def is_missing_company(self):
        return "two kinds" in self.job["wants"] and len(self.tried) % 2

    def try_from_here(self):
        """Look through the viewfinder at the likeliest few, and shoot if it is worth a frame."""
        job, animals, here = self.job, self.ride.subjects(), place_of(self.ride.photographer)
        sitters = [each for each in self.sitters(animals) if job["doing"] in (None, each["doing"])]
        sitters = [each for each in sitters if self.has_what_is_wanted(each, here)]
        bar = job["scores"][1] if job["seconds"] > 6 else 1 if not job["stars"] else job["scores"][0]
        for animal in sorted(sitters, key=lambda each: -self.promise(each, here))[:2]:
            aim = self.aim(animal, animals)
            seen = self.ride.photograph(**aim)
            self.is_hidden = "hidden" in seen["reasons"][-1]
            closer = self.aim(animal, animals, REFRAMING.get(seen["reasons"][-1], 1))
            if seen["score"] < bar and closer != aim:
                aim = closer
                seen = self.ride.photograph(**aim)
            if seen["score"] >= bar and seen["subject"] == job["subject"]:
                shot = self.ride.shoot(**aim)
                self.best = max(self.best or shot, shot, key=lambda each: (each["stars"], each["score"]))
                return shot
        return None

    def is_the_moment(self):
        return any(self.job["doing"] in (None, each["doing"]) for each in self.ride.subjects())

    def is_the_light(self):
        """A low sun is worth waiting for, if it is on its way."""
        job, before = self.ride.assignment, self.job["sun_height"]
        self.job, height = job, job["sun_height"]
        is_coming = GOLDEN < abs(height) < 13 and abs(height) < abs(before)
        if {"silhouette", "backlight"} & {*job["wants"]}:
            return 0.7 < height < 11
        return not is_coming or job["seconds"] < 25

    def work(self):
        doing = self.job["doing"]
        if doing in STARTLED | HONKED_AT:
            return self.sound_the_horn()
        self.walk_to(self.vantage())
        self.wait(20 + 10 * max(len(self.tried) - 4, 0))  # ever more patient, since each look takes a picture
        for _ in range(120):
            if (self.is_the_light() and self.is_the_moment()) or self.job["over"]:
                break
            self.wait(10)
        for _ in range(3 if doing else 1):
            if self.is_done() or self.try_from_here():
                break
            self.wait(25)
        if self.is_hidden and not (self.is_done() or self.is_skittish or self.stands):
            self.look_over()
        return None

    def look_over(self):
        """Stand up for a moment, to see past a wall or a bank."""
        self.stands = True
        self.wait(15)
        self.try_from_here()
        self.stands = False

    def sound_the_horn(self):
        """From the saddle, and then follow them."""

        def sit(steps, horn=False):
            for _ in range(steps):
                self.ride.drive(brake=1, horn=horn, engine=False, crouch=True)

        sit(30)
        while not (self.is_the_light() or self.job["over"]):
            sit(15)
        sit(4, horn=True)
        for _ in range(30):
            sit(10)
            if self.is_done():
                return
            self.try_from_here()


def is_between(place, eye, subject, room):
    along = (place - eye) / (subject - eye)
    return 0 < along.real < 0.95 and abs(along.imag * (subject - eye)) < room / 5


def photograph(ride, manner=SKILLED):
    """Play until it has three stars or is over. Gives `ride.assignment`, with the `best` shot."""
    return Photographer(ride, manner).play()
