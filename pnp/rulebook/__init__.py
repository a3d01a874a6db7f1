"""Templates set as pages."""
