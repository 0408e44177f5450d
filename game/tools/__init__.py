"""What the commands do with a ride: check, trace, map, clips and benchmarks."""
