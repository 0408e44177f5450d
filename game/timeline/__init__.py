"""A ride's memory: its history, snapshots and replays."""
