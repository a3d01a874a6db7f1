"""What the games draw alike."""
