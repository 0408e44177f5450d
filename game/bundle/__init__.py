"""What only the bundle runs: its program, and what that does about a crash."""
