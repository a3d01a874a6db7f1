"""Edits to users' files: bytes in, bytes out, and nothing lost."""
