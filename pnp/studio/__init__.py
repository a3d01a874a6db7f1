"""The page of `pnp studio` and `pnp preview`, and the server behind it."""
