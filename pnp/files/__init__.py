"""Text, tables and YAML as values that know their line. Knows no game."""
