"""What rewinding needs: a ride's history, snapshots and replays."""
