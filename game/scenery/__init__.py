"""The shipped kinds of scenery, and pictures as kinds."""
