"""The shipped animals: each is one rigged drawing, bent into all of its poses."""
