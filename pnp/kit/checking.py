"""Validation: every finding in some files, and whether the options could be met."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from pnp.cards.deck import Deck
from pnp.findings import Finding, errors_in
from pnp.games.registry import game_of
from pnp.kit.inputs import Inputs
from pnp.kit.sources import Source
from pnp.kit.workshop import Workshop
from pnp.options import Options
from pnp.press.paper import PAPERS
from pnp.track.board import Board


class Validation(NamedTuple):
    inputs: Inputs
    findings: list[Finding]

    @property
    def can_be_pictured(self) -> bool:
        """A file that cannot be read at all has its finding, and no board to mark it on."""
        return bool(self.inputs.boards) or not errors_in(self.findings)

    def summaries(self) -> Iterator[str]:
        for given in self.inputs.files:
            # Of a board with errors, some figures would be stand-ins.
            if isinstance(given.content, Deck) or (
                given.content is not None and not errors_in(given.findings)
            ):
                yield f"{given.name}: {summary(given.content)}"


def summary(content: Board | Deck) -> str:
    return content.summary() if isinstance(content, Deck) else game_of(content).summary(content)


def validation(workshop: Workshop, sources: Iterable[Source]) -> Validation:
    inputs = Inputs(workshop, sources)
    return Validation(inputs, inputs.findings())


def rehearse(inputs: Inputs) -> None:
    """Raise the `OptionError` that a build would, where its pages, cards or board cannot fit the paper."""
    workshop, options = inputs.workshop, inputs.options
    if replace(options, paper=None, column={}) == Options() and workshop.paper[:2] in PAPERS.values():
        return
    from pnp.kit.sections import try_sizes

    try_sizes(inputs)
