"""Frozen shapes in millimetres, with the fonts, pictures and themes that fill them."""
