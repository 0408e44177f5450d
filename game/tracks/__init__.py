"""From a GPS track to a level. `importing` reads as the table of contents."""
