"""Scenes imposed on paper: card sheets, tiles and booklets. Knows no game."""
