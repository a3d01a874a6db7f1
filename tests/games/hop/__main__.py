from pnp.__main__ import run
from pnp.games.registry import register
from tests.games.hop import Hop

register(Hop())
run()
