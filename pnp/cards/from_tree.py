"""A deck from `cards:` in YAML or JSON."""

from collections.abc import Sequence
from pathlib import Path

from pnp.cards.columns import Chosen, Columns, Fields, header_key, joined, match_columns
from pnp.cards.deck import Deck
from pnp.cards.entries import PROSE, DeckFormat, DeckMaker, Entry
from pnp.files.faults import LEFT_OUT
from pnp.files.notes import Notes
from pnp.files.values import Items, Pairs, Scalar, Value, fields_of, is_empty, noting, prose_of
from pnp.findings import Finding, errors_in, warning


def deck_from_tree(root: Value, game: DeckFormat, folder: Path, chosen: Chosen, notes: Notes) -> Deck:
    findings, lists = notes.findings, [root]
    if isinstance(root, Pairs):
        values = fields_of(
            root, {key: key for key in ("cards", "name", "game", "format")}, findings, ("cards",)
        )
        lists = [value for key, value in values if key == "cards" and not is_empty(value)]
        notes.titles += [value.text for key, value in values if key == "name" and isinstance(value, Scalar)]
    maker = DeckMaker(game, findings)
    matched: dict[tuple[str, ...], Columns] = {}
    named: dict[tuple[str, str], None] = {}
    for item in (item for value in lists for item in (value.items if isinstance(value, Items) else [value])):
        pairs = item.pairs if isinstance(item, Pairs) else [(Scalar("title", item.place), item)]
        labels = [label if isinstance(label, Scalar) else Scalar("?", label.place) for label, _ in pairs]
        spelled, before = tuple(label.text for label in labels), len(findings)
        if spelled not in matched:
            matched[spelled] = match_columns(labels, game.fields, chosen, findings)
            named |= dict.fromkeys(matched[spelled].named(spelled))
        entry = _entry(item, [value for _, value in pairs], matched[spelled], game.fields, folder, findings)
        entry.named = chosen
        if not errors_in(findings[before:]) and not maker.add(entry):
            break
    return maker.deck(tuple(named), root.place)


def _entry(
    card: Value,
    values: Sequence[Value],
    columns: Columns,
    fields: Fields,
    folder: Path,
    findings: list[Finding],
) -> Entry:
    texts = {}
    for name, own in columns.of.items():
        if name in fields.by_chance and not all(isinstance(values[column], Scalar) for column in own):
            message = f"this {name} is no text, and is not printed"
            findings.append(warning(LEFT_OUT, values[own[0]].place, message, "write it as one text"))
            continue
        with noting(findings, values[own[0]].place):
            cut_short = findings if name in PROSE else []
            texts[name] = joined(prose_of(values[column], f"the {name}", cut_short) for column in own)
    cells = {header: values[column] for header, column in columns.others.items()}
    places = {name: values[first].place for name, (first, *_) in columns.of.items()}
    places |= {header_key(header): cell.place for header, cell in cells.items()}
    return Entry(
        {name: text for name, text in texts.items() if text},
        lambda name: places.get(name, card.place),
        folder,
        others={header: cell.text for header, cell in cells.items() if isinstance(cell, Scalar)},
    )
