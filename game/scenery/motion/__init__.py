"""How the shipped animals move, as postures in time. components/repertoire.py explains the terms."""
