"""The tour: its regions, their events, and what stars open."""
