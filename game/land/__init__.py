"""From a road and a LandPlan to a Terrain. `building` reads as the table of contents."""
