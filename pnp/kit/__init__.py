"""Inputs in, named bytes out. Loops over components, and knows no one game."""
