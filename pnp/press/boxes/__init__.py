"""Boxes: their nets, what fits in them, and their sheets."""
