"""Print-and-play kits, checked against the games' rules. `api.__all__` names the whole public API."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"

if TYPE_CHECKING:
    from pnp.api import *  # noqa: F403
else:

    def __getattr__(name: str) -> Any:
        # Late, so that the command line starts with no more than its one job needs.
        is_own = name == "__all__" or (
            name.isidentifier() and name[0] != "_" and not find_spec(f"pnp.{name}")
        )
        if is_own and name in ("__all__", *(api := import_module("pnp.api")).__all__):
            return getattr(api, name)
        raise AttributeError(f"module 'pnp' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return [*__getattr__("__all__"), "__version__"]
