"""What the games share: numbered spaces, jumps, reach, and their checks. Knows no one game."""
