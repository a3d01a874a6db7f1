"""Print-and-play kits, checked against the games' rules. The names below are the whole public API."""

from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"
__all__ = [
    "Board",
    "Deck",
    "FileError",
    "Finding",
    "OptionError",
    "Simulation",
    "build",
    "load",
    "simulate",
    "validate",
]

if TYPE_CHECKING:
    from pnp.api import (
        Board,
        Deck,
        FileError,
        Finding,
        OptionError,
        Simulation,
        build,
        load,
        simulate,
        validate,
    )
else:

    def __getattr__(name: str) -> Any:
        # Late, so that the command line starts without the simulator.
        if name not in __all__:
            raise AttributeError(f"module 'pnp' has no attribute {name!r}")
        from pnp import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return [*__all__, "__version__"]
