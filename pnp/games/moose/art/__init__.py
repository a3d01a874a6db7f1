"""Everything that Moose Mayhem draws."""
