"""Systems that run thirty times a second and move the ride on."""
