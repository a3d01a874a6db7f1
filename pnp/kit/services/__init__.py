"""A kit in the formats of the services that print it or put it on a screen: one module for each."""
