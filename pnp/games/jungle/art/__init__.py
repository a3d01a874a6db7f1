"""Everything that the Jungle game draws."""
