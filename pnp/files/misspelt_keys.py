"""What an unknown key was meant to be. A spelling is offered only once the file has been read with it."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress

from pnp.files import typed
from pnp.files.faults import UNKNOWN_KEY
from pnp.files.values import Items, Pairs, Scalar, Value, taking_out
from pnp.findings import FileError, Finding, Place, errors_in, place_of, with_hint
from pnp.remedies import ChangeKey, Hint

MOST_TRIED = 8  # keys in one file
Read = Callable[[Pairs, list[Finding]], object]


def with_tried_keys(
    findings: list[Finding], root: Pairs, read: Read, keys: Collection[str], meanings: Mapping[str, str] = {}
) -> list[Finding]:
    """`meanings` has other words for the root's keys. A word that means nothing here is no slip for another."""
    if not any(found.code == UNKNOWN_KEY.name for found in findings):
        return findings
    labels = {label.place: label for label in _labels(root)}
    at_the_root = {label.place for label, _ in root.pairs}
    unknown = [found for found in findings if found.code == UNKNOWN_KEY.name and place_of(found) in labels]
    before = set(errors_in(findings))

    def fits(place: Place, key: str) -> bool:
        found: list[Finding] = []
        with suppress(FileError):
            renamed = _renamed(root, place, key)
            assert isinstance(renamed, Pairs)
            read(renamed, found)
            return before.issuperset(errors_in(found))
        return False

    hints = {}
    for found in unknown[:MOST_TRIED]:
        place, offered = place_of(found), Hint(found.hint).remedies
        key = next((remedy.key for remedy in offered if isinstance(remedy, ChangeKey)), None)
        was = labels[place].text
        if place in at_the_root and typed.key(was) in meanings:
            key = meanings[typed.key(was)]
        elif not key:
            continue
        no_key = taking_out(was, keys) if place in at_the_root else ChangeKey(was, None, "take it out")
        hints[found] = Hint(ChangeKey(was, key) if key and fits(place, key) else no_key)
    return [with_hint(found, hints[found]) if found in hints else found for found in findings]


def _labels(value: Value) -> list[Scalar]:
    if isinstance(value, Items):
        return [label for item in value.items for label in _labels(item)]
    if isinstance(value, Scalar):
        return []
    own = [label for label, _ in value.pairs if isinstance(label, Scalar)]
    return own + [label for _, inner in value.pairs for label in _labels(inner)]


def _renamed(value: Value, place: Place, key: str) -> Value:
    if isinstance(value, Items):
        return value._replace(items=[_renamed(item, place, key) for item in value.items])
    if isinstance(value, Scalar):
        return value
    pairs = [
        (Scalar(key, place) if label.place == place else label, _renamed(inner, place, key))
        for label, inner in value.pairs
    ]
    return value._replace(pairs=pairs)
