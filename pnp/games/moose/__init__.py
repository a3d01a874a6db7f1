"""Moose Mayhem."""
