"""Assignments: what each asks for, an attempt at one, and those that are made for a level."""
