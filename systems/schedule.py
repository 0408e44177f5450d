"""The order of the systems. It is stated here and nowhere else.

Step systems own the ride's state and every position. Frame systems only interpolate and draw. To add a
system, add its line to one of the stages that STEP or FRAME is made of.
"""

from collections.abc import Callable
from itertools import pairwise

import esper

from components.draw_list import Pass
from systems.frame.air import FeelAir
from systems.frame.animals import PoseAnimals
from systems.frame.aurora import PaintAurora
from systems.frame.aurora_light import ShedAuroraLight
from systems.frame.beacons import BlinkBeacons
from systems.frame.beam import AimHeadlight
from systems.frame.bike_fog import FogBikes
from systems.frame.bike_lamps import GlowBikeLamps
from systems.frame.bike_model import RenderBike
from systems.frame.bike_pose import PoseBike
from systems.frame.bike_shadow import CastBikeShadow
from systems.frame.birds import PoseBirds
from systems.frame.blackout import BlackOut
from systems.frame.bodies import RenderBodies
from systems.frame.body_shadows import CastBodyShadows
from systems.frame.body_tilt import TiltBodies
from systems.frame.braking_line import PaintBrakingLine
from systems.frame.breeze import BendInBreeze
from systems.frame.camera import AimCamera
from systems.frame.camp import PitchCamp
from systems.frame.cats import PoseCats
from systems.frame.chase_camera import ChaseBike
from systems.frame.chevrons import PostChevrons
from systems.frame.clear_view import ClearView
from systems.frame.clouds import PaintClouds
from systems.frame.cockpit import PaintCockpit
from systems.frame.contact_shadows import ShadeUnderBodies
from systems.frame.cover import ShowCover
from systems.frame.crash import FollowCrash
from systems.frame.daylight import FollowSun
from systems.frame.depth_sort import SortByDepth
from systems.frame.drops import RunDrops
from systems.frame.dust import RaiseDust
from systems.frame.encounter_frames import CountEncounterFrames
from systems.frame.eye_adjustment import AdjustEyes
from systems.frame.eye_level import SetEyeLevel
from systems.frame.eyeshine import ShineEyes
from systems.frame.fade_in import FadeIn
from systems.frame.falls import LetFall
from systems.frame.feel import FeelRide
from systems.frame.finish_line import PaintFinishLine
from systems.frame.fireflies import LightFireflies
from systems.frame.flocks import FlyFlocks
from systems.frame.focus import FocusLens
from systems.frame.fog import AddFog
from systems.frame.free_camera import FlyCamera
from systems.frame.frost import FrostLeaves
from systems.frame.ghost import PoseGhost
from systems.frame.gravel import SpreadGravel
from systems.frame.grid_marks import PaintGrid
from systems.frame.ground import ProjectGround
from systems.frame.ground_map import MapGround
from systems.frame.haze import AddHaze
from systems.frame.headlight import ShineHeadlight
from systems.frame.hill_shade import ShadeValleys
from systems.frame.interpolation import InterpolateThings
from systems.frame.lamplight import CastLamplight
from systems.frame.land import ShowLand
from systems.frame.lost_things import LoseThingsInFog
from systems.frame.markings import PaintMarkings
from systems.frame.mirror import MirrorWater
from systems.frame.mirrored_lamps import MirrorLamps
from systems.frame.mist import LayMist
from systems.frame.moment import BlendSteps
from systems.frame.mountains import PaintMountains
from systems.frame.name_tags import TagRacers
from systems.frame.nearby import GatherNearby
from systems.frame.occlusion import FindHorizon
from systems.frame.overcast import CloudOver
from systems.frame.ponds import LayPonds
from systems.frame.reflections import ReflectSky
from systems.frame.rendering import RenderThings
from systems.frame.ripples import SpreadRipples
from systems.frame.road import LayRoad
from systems.frame.roll_out import RollOutFinishers
from systems.frame.run_ons import PaveRunOns
from systems.frame.shadow_fade import FadeShadows
from systems.frame.shadow_map import AimShadowMap
from systems.frame.shadows import CastShadows
from systems.frame.shake import ShakeCamera
from systems.frame.sight_limit import HideInFog
from systems.frame.sighting import SightThings
from systems.frame.skeletons import PoseSkeletons
from systems.frame.sky import PaintSky
from systems.frame.smoke import RaiseSmoke
from systems.frame.sparks import StrikeSparks
from systems.frame.spray import ThrowSpray
from systems.frame.stars import PaintStars
from systems.frame.streaks import PaintStreaks
from systems.frame.street_lights import SwitchOnLights
from systems.frame.sun import PaintSun
from systems.frame.thing_shade import ShadeThings
from systems.frame.thrown_rider import ThrowRiders
from systems.frame.trackside_camera import WatchFromTrackside
from systems.frame.truck import PoseTruck
from systems.frame.true_depth import KeepBehindBodies
from systems.frame.trunk_spray import SprayFromTrunks
from systems.frame.tufts import GrowTufts
from systems.frame.tunnel_light import LightTunnels
from systems.frame.vehicle_lamps import LightVehicles
from systems.frame.viewfinder import RaiseCamera
from systems.frame.weather import ShowWeather
from systems.frame.wet_road import SoakRoad
from systems.sound.callers import ChooseCallers
from systems.sound.calls import HearCalls
from systems.sound.chorus import HearChorus
from systems.sound.engine import HearEngine
from systems.sound.incidents import HearIncidents
from systems.sound.listener import PlaceListener
from systems.sound.marsh import HearMarsh
from systems.sound.nudges import HearNudges
from systems.sound.timing import HearTiming
from systems.sound.tunnel import HearTunnel
from systems.sound.tyres import HearTyres
from systems.sound.vehicles import HearVehicles
from systems.sound.water import HearWater
from systems.sound.weather import HearWeather
from systems.sound.wind import HearWind
from systems.start.camp import SpawnCamp
from systems.start.chevrons import SpawnChevrons
from systems.start.footing import StandBikes
from systems.start.grid import LineUpBikes
from systems.start.herds import FindHerds
from systems.start.race import FormGrid
from systems.start.traffic import FillRoad
from systems.start.truck import LaunchTrucks
from systems.step.alarm import StartleHerds
from systems.step.animal_pictures import TurnPictures
from systems.step.animals import MoveAnimals
from systems.step.bike import MoveBike
from systems.step.birds import MoveBirds
from systems.step.carriage import FollowConduct
from systems.step.cats import MoveCats
from systems.step.clock import TickClock
from systems.step.collisions import StopAtObstacles
from systems.step.encounters import StartEncounters
from systems.step.errands import WalkAnimals
from systems.step.exposed_rivals import ExposeRivals
from systems.step.eyes import MoveEyes
from systems.step.finishers import ParkFinishers
from systems.step.follow_traffic import FollowTraffic
from systems.step.footfalls import PlaceFeet
from systems.step.footing import FollowGround
from systems.step.frights import FrightenHerds
from systems.step.gentle_pace import RideGently
from systems.step.ghosts import MoveGhosts
from systems.step.give_way import GiveWayToHerds
from systems.step.glances import TurnHeads
from systems.step.handlebars import WorkHandlebars
from systems.step.herd_crossing import CrossRoad
from systems.step.herd_life import LeadHerds
from systems.step.herd_plans import PlanHerds
from systems.step.herd_rousing import RouseHerds
from systems.step.hunts import HuntPrey
from systems.step.incidents import CountIncidents
from systems.step.keep_behind import KeepBehindRacers
from systems.step.last_step import KeepLastStep
from systems.step.lean_search import SearchLean
from systems.step.levers import WorkLevers
from systems.step.mistakes import MakeMistakes
from systems.step.nudges import NudgeBikes
from systems.step.pastimes import PassTime
from systems.step.photographers import MovePhotographers
from systems.step.pile_ups import StopPileUps
from systems.step.place_bikes import PlaceBikes
from systems.step.place_trucks import PlaceTrucks
from systems.step.place_vehicles import PlaceVehicles
from systems.step.pursuit import PursueCentreLine
from systems.step.race_timing import TimeRace
from systems.step.racecraft import RideRivals
from systems.step.rare_moments import CueRareMoments
from systems.step.rejoin_race import RejoinRace
from systems.step.rejoin_traffic import RejoinTraffic
from systems.step.rescue import RescueBikes
from systems.step.road_crossings import LeadOverRoad
from systems.step.road_survey import SurveyRoad
from systems.step.roaming_conduct import FollowRoaming
from systems.step.scrape_drag import DragScrapedBikes
from systems.step.shortcuts import UndoShortcuts
from systems.step.slipstream import ShelterInSlipstream
from systems.step.slow_for_animals import EaseThrottle
from systems.step.sorties import FlySorties
from systems.step.speed_limit import KeepToSpeedLimit
from systems.step.sport_autopilot import RideSportBike
from systems.step.sport_bike import MoveSportBike
from systems.step.sport_steering import SteerSportBike
from systems.step.stance import ParkBikes, TakeStance
from systems.step.tactics import ChooseTactics
from systems.step.take_turns import TakeTurns
from systems.step.thickets import NoticeThickets
from systems.step.timing import TimeLaps
from systems.step.traction import ShareGrip
from systems.step.traffic_flow import FlowTraffic
from systems.step.truck import DriveTruck
from systems.step.truck_in_traffic import KeepTruckClear
from systems.step.vehicles import DriveVehicles
from systems.step.vigil import KeepVigil
from systems.step.wading import SinkWaders
from systems.step.wake_herds import WakeHerds
from systems.step.walkers import PickFootsteps

Stage = tuple[esper.Processor, ...]

# A step.

CHOOSE_CONTROLS: Stage = (
    KeepLastStep(),
    ParkFinishers(),
    TakeStance(),
    SearchLean(),
    PursueCentreLine(),
    RideSportBike(),
    EaseThrottle(),
    KeepToSpeedLimit(),
    RideGently(),
    GiveWayToHerds(),
    FollowTraffic(),
    KeepBehindRacers(),
    SurveyRoad(),
    ChooseTactics(),
    MakeMistakes(),
    RideRivals(),
    WorkHandlebars(),
    SteerSportBike(),
    WorkLevers(),
    ShelterInSlipstream(),
    ShareGrip(),
    ParkBikes(),
    RescueBikes(),
    PickFootsteps(),
)
MOVE_BIKES: Stage = (
    MoveBike(),
    MoveSportBike(),
    TickClock(),
    DragScrapedBikes(),
    NudgeBikes(),
    ExposeRivals(),
    StopAtObstacles(),
    StopPileUps(),
    NoticeThickets(),
    UndoShortcuts(),
    CountIncidents(),
    RejoinTraffic(),
    RejoinRace(),
    TimeLaps(),
    TimeRace(),
    FollowGround(),
    PlaceBikes(),
    MovePhotographers(),
)
LIVE: Stage = (
    RouseHerds(),
    KeepVigil(),
    # What each herd does: the most pressing comes first, and may commit it.
    LeadOverRoad(),
    HuntPrey(),
    FrightenHerds(),
    CueRareMoments(),
    PlanHerds(),
    # Each animal.
    FlySorties(),
    WalkAnimals(),
    PassTime(),
    TurnHeads(),
    SinkWaders(),
    TurnPictures(),
)
ROAM_BY_RULES_1: Stage = (
    WakeHerds(),
    CrossRoad(),
    StartleHerds(),
    LeadHerds(),
    MoveAnimals(),
    FollowRoaming(),
)
"""In place of those, for the replays of earlier releases. What they do must never change."""
MOVE_THE_REST: Stage = (
    MoveEyes(),
    DriveVehicles(),
    FlowTraffic(),
    TakeTurns(),
    PlaceVehicles(),
    DriveTruck(),
    PlaceTrucks(),
    KeepTruckClear(),
    StartEncounters(),
    MoveCats(),
    MoveBirds(),
    *LIVE,
    *ROAM_BY_RULES_1,
    FollowConduct(),
    PlaceFeet(),
    MoveGhosts(),
)
STEP: Stage = (*CHOOSE_CONTROLS, *MOVE_BIKES, *MOVE_THE_REST)

# A frame.

AIM: Stage = (
    BlendSteps(),
    RollOutFinishers(),
    FollowSun(),
    FeelRide(),
    FollowCrash(),
    # The rider's own view, which another camera may then replace.
    AimCamera(),
    ChaseBike(),
    WatchFromTrackside(),
    ShakeCamera(),
    SetEyeLevel(),
    RaiseCamera(),
    FlyCamera(),
    PoseBike(),
    ThrowRiders(),
    FeelAir(),
    CloudOver(),
    ShedAuroraLight(),
    AdjustEyes(),
)
SKY_AND_LAND: Stage = (
    PaintSky(),
    ShowWeather(),
    RenderBike(),
    FadeShadows(),
    FindHorizon(),
    ShowLand(),
    HideInFog(),
    ShowCover(),
    ShadeValleys(),
    AimShadowMap(),
    MapGround(),
    MirrorWater(),
    PaintAurora(),
    AimHeadlight(),
)
SIGHT: Stage = (
    # Copy the near things' rows, pose the copies for this moment, and cull them.
    GatherNearby(),
    InterpolateThings(),
    CountEncounterFrames(),
    PoseCats(),
    PoseBirds(),
    PoseAnimals(),
    PoseSkeletons(),
    TiltBodies(),
    PoseTruck(),
    LightVehicles(),
    SwitchOnLights(),
    PoseGhost(),
    PostChevrons(),
    PitchCamp(),
    FlyFlocks(),
    BendInBreeze(),
    ClearView(),
    LoseThingsInFog(),
    SightThings(),
    FocusLens(),
)
BACKDROP: Stage = (
    # In paint order.
    PaintStars(),
    PaintSun(),
    PaintClouds(),
    PaintMountains(),
    GrowTufts(),
    LayPonds(),
    ReflectSky(),
    LayRoad(),
    PaveRunOns(),
    SpreadGravel(),
    PaintMarkings(),
    PaintFinishLine(),
    PaintGrid(),
    SoakRoad(),
    CastShadows(),
    CastBodyShadows(),
    ShadeUnderBodies(),
    CastBikeShadow(),
)
LIGHT: Stage = (
    FrostLeaves(),
    ShadeThings(),
    LightTunnels(),
    BlinkBeacons(),
    ShineHeadlight(),
    CastLamplight(),
    PaintBrakingLine(),
    AddHaze(),
    LayMist(),
    FadeIn(),
    ProjectGround(),
    MirrorLamps(),
    AddFog(),
)
RENDER: Stage = (
    RenderThings(),
    RenderBodies(),
    KeepBehindBodies(),
    ShineEyes(),
    LightFireflies(),
    SpreadRipples(),
    RaiseDust(),
    SprayFromTrunks(),
    RaiseSmoke(),
    ThrowSpray(),
    GlowBikeLamps(),
    StrikeSparks(),
    FogBikes(),
    LetFall(),
    SortByDepth(),
)
OVERLAY: Stage = (
    # In paint order.
    PaintStreaks(),
    TagRacers(),
    PaintCockpit(),
    RunDrops(),
    BlackOut(),
)
FRAME: Stage = (*AIM, *SKY_AND_LAND, *SIGHT, *BACKDROP, *LIGHT, *RENDER, *OVERLAY)

# Each step that is heard.

SOUND: Stage = (
    PlaceListener(),
    # The bike.
    HearEngine(),
    HearTyres(),
    HearWind(),
    HearIncidents(),
    HearNudges(),
    HearTiming(),
    # What is round it.
    HearVehicles(),
    HearWater(),
    HearWeather(),
    ChooseCallers(),
    HearCalls(),
    HearChorus(),
    HearMarsh(),
    # What the place does to all of those.
    HearTunnel(),
)

# Whenever a ride is somewhere that no step took it.

_BIKES: Stage = (StandBikes(), PlaceBikes())
_TRAFFIC: Stage = (FillRoad(), TakeTurns(), PlaceVehicles(), PlaceTrucks(), KeepTruckClear())

START_UP: Stage = (
    LineUpBikes(),
    FormGrid(),
    LaunchTrucks(),
    *_BIKES,
    *_TRAFFIC,
    FindHerds(),
    SpawnChevrons(),
    SpawnCamp(),
)
"""The level has just been spawned."""
AFTER_A_JUMP: Stage = (*_BIKES, *_TRAFFIC, MoveCats(), MoveBirds())
"""The player's bike has been put down elsewhere, or on a new version of its level."""
AFTER_A_SEEK: Stage = (MoveGhosts(),)
"""A snapshot has been restored, which holds no ghost, or the ghost has a new trail."""


def start_up() -> list[Callable[[], None]]:
    """START_UP, and then the `set_up` of any step or frame system that has one."""
    set_ups = [system.set_up for system in (*STEP, *FRAME) if hasattr(system, "set_up")]
    return [*(system.process for system in START_UP), *set_ups]


def frame_passes() -> dict[Pass, Stage]:
    """FRAME, cut where the painter may start on each Pass. No later system may write to that Pass."""
    cuts = 0, *(FRAME.index(stage[-1]) + 1 for stage in (SKY_AND_LAND, LIGHT, RENDER)), len(FRAME)
    return {each: FRAME[start:end] for each, (start, end) in zip(Pass, pairwise(cuts), strict=True)}
