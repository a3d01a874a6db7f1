"""Snakes and Ladders: Extreme Jungle Edition."""
