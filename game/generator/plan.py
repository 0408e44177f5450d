"""Choose everything about a generated level."""

from dataclasses import dataclass
from itertools import accumulate

from game.generator import sights
from game.generator.countries import COUNTRIES, Country
from game.generator.covers import UNDER_SNOW
from game.generator.crossings import CROSSINGS
from game.generator.dice import Dice
from game.generator.passages import HAIRPIN_HEADING, LEVEL_SHAPES, Passage, Piece, circuit, open_road
from game.generator.seasons import HOURS, TEMPERATE, WINTER, Hour, Season

ABOUT = {"sweepers": "Fast bends", "esses": "Twists and turns", "hairpins": "Hairpins"}
WIDTHS, GRAVEL_WIDTH = {"sweepers": "7.5", "hairpins": "7"}, "5"  # metres, where it is not 6
OPEN_GROUND = 30  # metres beside a sight that are left to it
RAIL_RADIUS, RAIL_TURN = 45, 75  # a bend that is no wider, and turns further, has a rail
COAST_SLOPES = {"village": (3, 4), "sight": (4, 22)}  # per cent, inland and seaward; houses need level ground
NEAR_THE_SEA = 16  # metres above the lowest road; from any higher, the shore is too far out for boats
EVERYWHERE = -1000  # a snow line
SNOW_BELOW_SUMMIT, BARE_BELOW_SNOW = 22, 10  # metres
UNSETTLED = 30  # per cent of temperate roads
WEATHERS = "{ rain = 0.4 }", "{ rain = 0.8 }", "{ fog = 220 }"  # in winter, the rain is snow


@dataclass
class Plan:
    name: str
    country: Country
    season: Season
    hour: Hour
    is_loop: bool
    passages: list[Passage]
    sea_side: int
    snow: int | None = None

    @property
    def pieces(self) -> list[Piece]:
        return [piece for passage in self.passages for piece in passage.pieces]

    @property
    def heights(self) -> list[int]:
        """Of each segment's start, and of the finish."""
        return list(accumulate((piece.climb for piece in self.pieces), initial=self.country.elevation))


def _place_name(dice: Dice, country: Country) -> str:
    return "".join(dice.deal(tuple(part.split())) for part in country.syllables)


def _slope_sides(piece: Piece, uphill: int, rise: int, drop: int) -> None:
    piece.keys |= {"left": str(rise if uphill < 0 else -drop), "right": str(rise if uphill > 0 else -drop)}


def _bends(dice: Dice, plan: Plan, passage: Passage) -> str:
    country = plan.country
    landscape, uphill = dice.deal(country.landscapes), dice.side()
    steepness, is_gravel = dice.between(1, 3) * country.relief[0] // 25, country.is_wild and dice.chance(70)
    for piece in passage.pieces:
        if abs(piece.heading) == HAIRPIN_HEADING and passage.shape == "hairpins":
            _slope_sides(piece, -piece.heading * piece.climb, 42, 38)
            piece.use.append("hillside")
            piece.beside.append(country.backdrop._replace(near=6))
        else:
            _slope_sides(piece, uphill, steepness, steepness)
            sights.in_landscape(piece, landscape)
        if is_gravel and passage.shape != "hairpins":
            piece.keys |= {"surface": '"gravel"', "width": GRAVEL_WIDTH}
        elif passage.shape in WIDTHS:
            piece.keys["width"] = WIDTHS[passage.shape]
    climb = sum(piece.climb for piece in passage.pieces)
    way = f", {'up' if climb > 0 else 'down'} {abs(climb)} m" if abs(climb) >= 10 else ""
    return f"{ABOUT[passage.shape]}{way}"


def _above_the_trees(plan: Plan) -> None:
    """Snow lies on the summit, unless a village is up there."""
    heights = dict(zip(map(id, plan.pieces), plan.heights, strict=False))
    settled = (each.pieces[0] for each in plan.passages if each.shape == "village")
    lowest = max((heights[id(piece)] + 40 for piece in settled), default=0)
    plan.snow = max(max(plan.heights) - SNOW_BELOW_SUMMIT, lowest, plan.country.elevation + 90)
    for passage in plan.passages:
        for piece in passage.pieces:
            if heights[id(piece)] > plan.snow - BARE_BELOW_SNOW:
                piece.use = [] if passage.shape in LEVEL_SHAPES else ["snowfield"]
                piece.beside.clear()


def _beside_the_sea(dice: Dice, plan: Plan) -> None:
    heights = dict(zip(map(id, plan.pieces), plan.heights, strict=False))
    for passage in plan.passages:
        first = passage.pieces[0]
        for piece in passage.pieces:
            _slope_sides(piece, -plan.sea_side, *COAST_SLOPES.get(passage.shape, (25, 55)))
            piece.beside = [
                each if each.cover == "town" else each._replace(side=-plan.sea_side) for each in piece.beside
            ]
        if passage.shape == "sight" and heights[id(first)] - min(plan.heights) < NEAR_THE_SEA:
            more = f"every = 45, until = 150, height = 9, vary = 0.3, color = {sights.SAILS}"
            first.scenery.append(sights.entry("boat", 100, plan.sea_side * dice.between(230, 260), more))


def _with_backdrop(piece: Piece, country: Country) -> None:
    """Behind whatever else is there. A tunnel has it overhead, and a bridge below."""
    near = max((each.far for each in piece.beside), default=0 if "way" in piece.keys else OPEN_GROUND)
    if near < country.backdrop.far // 2:
        piece.beside.insert(0, country.backdrop._replace(near=near))


def _finish(passage: Passage, plan: Plan) -> None:
    """Its verges, backdrop and rails."""
    for piece in passage.pieces:
        if "way" not in piece.keys and not any(each.houses for each in piece.beside):
            piece.use.append("verges")
        if plan.season is WINTER:
            piece.beside = [each for each in piece.beside if each.cover not in UNDER_SNOW]
        if passage.shape in LEVEL_SHAPES:
            _with_backdrop(piece, plan.country)
        if piece.radius <= RAIL_RADIUS and abs(piece.turn) > RAIL_TURN:
            piece.keys["rail"] = "true"


def _fill(dice: Dice, plan: Plan, place: str) -> None:
    """Put something beside each passage. `place` is the name of the first village."""
    country, season = plan.country, plan.season
    outside = -1 if sum(piece.turn for piece in plan.pieces) > 0 else 1
    for passage in plan.passages:
        if passage.shape == "village":
            passage.about = sights.village(dice, country, passage.pieces, place)
            place = _place_name(dice, country)
        elif passage.shape == "sight":
            side = plan.sea_side if country.is_coast else outside if plan.is_loop else dice.side()
            choices = tuple(each for each in country.sights if each != "lake" or season is not WINTER)
            passage.about = sights.SIGHTS[dice.deal(choices)](dice, country, passage.pieces[0], side)
        elif passage.shape == "crossing":
            choices = tuple(each for each in country.crossings if "lake" not in each or season is not WINTER)
            passage.about = CROSSINGS[dice.deal(choices)](dice, passage.pieces)
        else:
            passage.about = _bends(dice, plan, passage)
        _finish(passage, plan)


def _weather(dice: Dice, plan: Plan) -> None:
    """It comes for the middle of the road, so that there is a sun to start and to finish by."""
    if plan.season in TEMPERATE and dice.chance(UNSETTLED):
        pieces = plan.pieces
        pieces[len(pieces) // 3].keys["weather"] = dice.pick(WEATHERS)
        pieces[2 * len(pieces) // 3].keys["weather"] = "{}"


def plan_of(dice: Dice) -> Plan:
    country = dice.pick(COUNTRIES)
    season, hour = dice.pick(country.seasons), dice.pick(HOURS)
    is_loop = not country.is_coast and dice.chance(15 if country.is_alpine else 30)
    passages = (circuit if is_loop else open_road)(dice, country)
    place = _place_name(dice, country)
    title = dice.pick(("{} Ring", "{} Circuit", "Round {}") if is_loop else country.titles)
    plan = Plan(title.format(place), country, season, hour, is_loop, passages, dice.side())
    _fill(dice, plan, place)
    if country.is_alpine:
        _above_the_trees(plan)
    if country.is_coast:
        _beside_the_sea(dice, plan)
    if season is WINTER:
        plan.snow = EVERYWHERE

    _weather(dice, plan)
    pieces = plan.pieces
    for piece in pieces[1 :: len(pieces) // 3]:
        piece.use.append("clouds")
    last = pieces[-1]
    last.scenery.append(sights.entry("flag", -1, 4.4, "from_end = true, both_sides = true"))
    return plan
