"""What a theme or pnp.toml says under `wording`: whole lines in other words, and words under other names."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from itertools import chain

from pnp import shipped
from pnp.files import typed
from pnp.files.faults import UNKNOWN_KEY, BadValue
from pnp.language.catalogue import BLANK, OF_THEMES, SHIPPED, TYPED, Catalogue, catalogue, shipped_languages
from pnp.language.renaming import Renaming, term_called
from pnp.prose import listed, quoted
from pnp.remedies import Hint, Tip

CARDS = "cards"  # whose lines go by their bare names
WORD = "word."  # before a word that is also the name of one of those, such as spar
TITLE = "title"
LONGEST_WORD = 40
_UNPRINTED = tuple(f"{section}." for section in (*TYPED, *OF_THEMES, "language"))
_LOGO = re.compile(r"\w+\.(?:\w*title|logo\w*)")
_MARKUP = re.compile(r"[*_`\[\]<>{}|\\&\n]")


def rewordable() -> dict[str, str]:
    return catalogue().section(CARDS)


def printed_lines(words: Catalogue) -> dict[str, str]:
    return {name: line for name, line in words.lines.items() if not name.startswith(_UNPRINTED)}


def wording_key(typed_name: str, words: Catalogue | None = None) -> str:
    """A card's line, any other line, the title, a term, or any printed word. Raises `BadValue`."""
    if line := _lines_by_key(catalogue()).get(typed.key(typed_name)):
        return line
    word = typed_name.removeprefix(WORD).strip()
    if term_called(word) or (any(map(str.isalpha, word)) and _is_printed(word, words)):
        return WORD + word
    close = typed.nearest(
        word, [*rewordable(), *catalogue().section("terms"), *printed_lines(catalogue())], cutoff=0.7
    )
    hint = (
        f"did you mean {close[0]}?"
        if close
        else Hint(Tip("pnp new theme lists what can be renamed", "take it out"))
    )
    raise BadValue(f"{quoted(typed_name)} is no line or word that pnp prints", hint, UNKNOWN_KEY)


@cache
def _lines_by_key(english: Catalogue) -> dict[str, str]:
    return {typed.key(name): name for name in (*printed_lines(english), *rewordable(), TITLE)}


def _is_printed(word: str, words: Catalogue | None) -> bool:
    pattern = re.compile(rf"(?<![^\W_]){re.escape(word)}(?![^\W_])", re.IGNORECASE)

    def texts() -> Iterable[str]:
        """The quickest to load come first."""
        yield from (
            shipped.read(path).decode() for kind in ("boards", "decks") for path in shipped.files(kind)
        )
        for language in chain([words] if words else [], map(catalogue, shipped_languages())):
            yield "\n".join(printed_lines(language).values())

    return any(pattern.search(BLANK.sub("", text)) for text in texts())


def checked_wording(name: str, text: str) -> str:
    """A reworded line, if it keeps the blanks of the line that it replaces; or a new name, if it is a plain one."""
    if name == TITLE or name.startswith(WORD):
        what = name.removeprefix(WORD)
        if not text.strip(" /") or (len(text) > 2 * LONGEST_WORD + 3):
            raise BadValue(f"{what} needs a name of 1 to {LONGEST_WORD} letters", "write a word or two")
        if name != TITLE and (odd_sign := _MARKUP.search(text)):
            raise BadValue(f"the name for {what} has {quoted(odd_sign[0])} in it", "write plain words")
        return text.strip(" /")
    line = catalogue().lines[line_called(name)]
    wanted, given = (set(re.findall(r"\{\w*\}", each)) for each in (line, text))
    if wanted - given:
        raise BadValue(f"{name} lacks {listed(wanted - given)}", "put it where the number or name belongs")
    if odd := given - wanted - ({"{n}"} if name.endswith("_one") else set()):
        raise BadValue(f"nothing fills in {listed(sorted(odd))} in {name}", "take it out")
    return text


def line_called(name: str) -> str:
    return name if "." in name else f"{CARDS}.{name}"


def own_title(wording: Mapping[str, str], game: str) -> str:
    return wording.get(title_key(wording, game), "")


def title_key(wording: Mapping[str, str], game: str) -> str:
    return f"{game}.{TITLE}" if wording.get(f"{game}.{TITLE}") else TITLE


def reworded(words: Catalogue, wording: Mapping[str, str]) -> Catalogue:
    # The starter lists lines as they are in English. Left so, they must not undo a language or a new name.
    usual = rewordable()
    wording = {name: text for name, text in wording.items() if usual.get(name) != text}
    if not wording:
        return words
    names = {name.removeprefix(WORD): text for name, text in wording.items() if name.startswith(WORD)}
    # MEAL, MAYHEM and KEEP are lines and words at once. They rename no game.
    kinds = {
        name: text
        for name, text in wording.items()
        if f"terms.{name}" in catalogue().lines and text.strip(" /") and not _MARKUP.search(text)
    }
    in_logos, renamed = Renaming(words, names), Renaming(words, kinds | names)
    own_lines = {
        line_called(name): text
        for name, text in wording.items()
        if name != TITLE and not name.startswith(WORD)
    }
    return Catalogue(_renamed_lines(words, renamed, in_logos) | own_lines, renamed)


def _renamed_lines(words: Catalogue, renamed: Renaming, in_logos: Renaming) -> dict[str, str]:
    lines, printed = dict(words.lines), printed_lines(words)
    for name, line in printed.items():
        if not name.startswith(f"{SHIPPED}."):
            lines[name] = (in_logos if _LOGO.fullmatch(name) else renamed)(line)
    # A sign may have one name on two lines, as MOOSE over CROSSING.
    for top in (name for name in printed if name.endswith("_top")):
        if (bottom := top.removesuffix("top") + "bottom") in lines:
            whole = in_logos(f"{words.lines[top]} {words.lines[bottom]}")
            if whole != f"{lines[top]} {lines[bottom]}":
                lines[top], _, lines[bottom] = whole.rpartition(" ")
    return lines
