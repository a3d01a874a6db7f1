"""The games, each behind the one interface of `game.py`."""
