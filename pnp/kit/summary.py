"""A board or a deck in one line, so that a user can see that it was read as meant."""

from pnp.games.catalog import Board
from pnp.games.moose.board import MooseBoard
from pnp.games.moose.deck import BLANK, Deck
from pnp.prose import counted, listed, quoted


def summary(content: Board | Deck) -> str:
    if isinstance(content, Deck):
        blanks = f" ({content.count(BLANK)} blank)" if content.count(BLANK) else ""
        headers = ", ".join(
            field if field == header else f"{field} from {quoted(header)}"
            for field, header in content.headers
        )
        return f"a deck of {counted(content.size, 'card')}{blanks}" + (
            f"; columns: {headers}" if headers else ""
        )
    ahead = sum(end > start for start, end in content.leads.items())
    back = len(content.leads) - ahead
    if isinstance(content, MooseBoard):
        crossings = f"crossings on {listed(content.stops, most=12)}" if content.stops else "no crossings"
        shortcuts = f"{counted(ahead, 'FAST TRACK')}, {counted(back, 'GO BACK')}"
        return f"a Moose trail to FINISH on {content.size}, {shortcuts}, {crossings}"
    return f"a Jungle board of {content.size} squares, {counted(ahead, 'ladder')}, {counted(back, 'snake')}"
