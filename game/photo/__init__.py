"""Photographs, with no window: what is in one, its score, shot lists and the field guide."""
