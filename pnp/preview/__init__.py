"""The live page of `pnp preview`."""
