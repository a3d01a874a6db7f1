"""Text, tables and YAML, read as values that know their line, and written back. Knows no game."""
