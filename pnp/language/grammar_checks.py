"""What can be wrong with the `grammar` of a user's language."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from pnp.files import typed
from pnp.files.faults import BAD_VALUE, TOO_LARGE
from pnp.findings import Finding, Place, error
from pnp.language.grammar import NUMBER, SYMBOL, WORD_LISTS
from pnp.prose import listed, quoted

SECTION = "grammar"
MOST_SYMBOLS, DEEPEST = 50_000, 80  # of a pattern, with all those that it names written out
_CLOSERS = {"(": ")", "[": "]"}


def check_grammar(lines: Mapping[str, str], places: Mapping[str, Place]) -> Iterator[Finding]:
    """Both go by a line's whole name. A line that is empty has only a place."""
    start = f"{SECTION}."
    own = {name.removeprefix(start): line for name, line in lines.items() if name.startswith(start)}
    if own and (lacked := [name for name in WORD_LISTS if start + name not in places]):
        hint = f'add each, even if it is empty, as in {lacked[0]}: ""'
        yield error(BAD_VALUE, places[SECTION], f"the grammar lacks {listed(lacked)}", hint)
    for pair in own.get("slips", "").split():
        if pair.count("=") != 1 or not all(pair.split("=")):
            hint = "write each as the slip, = and the word, with no spaces, as in bak=back"
            yield error(BAD_VALUE, places[f"{start}slips"], f"{quoted(pair)} is no slip and its word", hint)
    patterns = {name: SYMBOL.findall(line) for name, line in own.items() if name not in WORD_LISTS}
    faults = [(name, *fault) for name, symbols in patterns.items() for fault in _faults(symbols, patterns)]
    for name, message, hint in faults:
        yield error(BAD_VALUE, places[start + name], f"the pattern {name} {message}", hint)
    if not faults:
        yield from _check_nesting(patterns, {name: places[start + name] for name in patterns})


def _faults(symbols: list[str], patterns: Mapping[str, list[str]]) -> Iterator[tuple[str, str]]:
    awaited: list[str] = []
    for symbol in symbols:
        if symbol in _CLOSERS:
            awaited.append(_CLOSERS[symbol])
        elif symbol in _CLOSERS.values() and (not awaited or awaited.pop() != symbol):
            yield f"has a {symbol} that closes nothing", "match each ( with a ), and each [ with a ]"
            return
        elif symbol[0] == "<" and (symbol[-1] != ">" or symbol[1:-1] not in (NUMBER, *patterns)):
            close = typed.nearest(symbol.strip("<>"), (NUMBER, *patterns))
            hint = f"did you mean <{close[0]}>?" if close else "add it to the grammar, or take it out"
            yield f"names {quoted(symbol)}, which is no pattern", hint
    if awaited:
        yield "has a bracket that is never closed", f"add the {awaited[-1]}"


def _check_nesting(patterns: Mapping[str, list[str]], places: Mapping[str, Place]) -> Iterator[Finding]:
    named = {
        name: [symbol[1:-1] for symbol in symbols if symbol[0] == "<" and symbol != f"<{NUMBER}>"]
        for name, symbols in patterns.items()
    }
    try:
        order = list(TopologicalSorter(named).static_order())
    except CycleError as circle:
        names = circle.args[1][::-1]
        message = f"the pattern {names[0]} holds itself: {' > '.join(names)}"
        yield error(BAD_VALUE, places[names[0]], message, "write the words out in one of them")
        return
    sizes: dict[str, int] = {}
    depths: dict[str, int] = {}
    for name in order:
        sizes[name] = len(patterns[name]) + sum(sizes[inner] for inner in named[name])
        depths[name] = 1 + _depth(patterns[name]) + max((depths[inner] for inner in named[name]), default=0)
        if sizes[name] > MOST_SYMBOLS or depths[name] > DEEPEST:
            message = f"the pattern {name} is too large, once those that it names are written out"
            yield error(TOO_LARGE, places[name], message, "name fewer patterns in it")
            return


def _depth(symbols: list[str]) -> int:
    depth = deepest = 0
    for symbol in symbols:
        depth += (symbol in _CLOSERS) - (symbol in _CLOSERS.values())
        deepest = max(deepest, depth)
    return deepest
