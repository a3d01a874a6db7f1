"""The catalogue of printed words."""
