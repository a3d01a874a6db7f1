"""Reachability, exact figures, simulation and search. Knows no one game."""
