"""Sentences, matched whole against the patterns under `grammar` in a catalogue."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from functools import cached_property
from itertools import count

from pnp.files import typed
from pnp.language.catalogue import Catalogue

NUMBER, STOP = "number", "."
WORD_LISTS = ("numbers", "tens", "forgiving", "slips")  # the lines that are no patterns
LONG_WORD = 7  # letters, from which two slips are forgiven

_WORD = re.compile(r"[0-9]+(?:[.,][0-9]+)*|[^\W\d_]+|\S")
_STOPS = re.compile(r"(?:[!;\n]|\.(?![0-9]))[.!\s]*")
_HYPHEN = re.compile(r"(?<=[^\W\d_])-(?=[^\W\d_])")
_SYMBOL = re.compile(r"<\w+>|[()\[\]|]|[^\s()\[\]|]+")
_BRACKETS = {"(": "(?:", ")": ")", "[": "(?:", "]": ")?", "|": "|"}


class Grammar:
    """`noted` are the patterns whose words a match reports, as it does a number."""

    def __init__(self, words: Catalogue, noted: Collection[str]) -> None:
        lines = words.section("grammar")
        self.patterns = {name: line for name, line in lines.items() if name not in WORD_LISTS}
        self.noted, self.forgiving = {NUMBER, *noted}, lines["forgiving"].split()
        self.slips = dict(pair.split("=") for pair in lines["slips"].split())
        self.numbers = {word: number for number, word in enumerate(lines["numbers"].split(), 1)}
        self.tens = {word: 10 * number for number, word in enumerate(lines["tens"].split(), 2)}
        self._compiled: dict[str, re.Pattern[str]] = {}

    @cached_property
    def vocabulary(self) -> set[str]:
        symbols = {symbol for line in self.patterns.values() for symbol in _SYMBOL.findall(line)}
        return {s for s in symbols if s[0] != "<" and s not in _BRACKETS} | {*self.numbers, *self.tens}

    def words_of(self, sentence: str) -> list[str] | None:
        """With slips mended and numbers in digits. None if a word is not known."""
        text = unicodedata.normalize("NFKC", typed.plain(sentence)).casefold()
        text = _STOPS.sub(f" {STOP} ", _HYPHEN.sub(" ", re.sub("['’]", "", text)))
        words: list[str] = []
        after_tens = False
        for word in map(self.mended, _WORD.findall(text.rstrip(f" {STOP}"))):
            if word is None:
                return None
            number = self.numbers.get(word) or self.tens.get(word)
            if after_tens and number and number < 10:
                number += int(words.pop())
            words.append(str(number or word))
            after_tens = word in self.tens
        return words

    def mended(self, word: str) -> str | None:
        if word in self.vocabulary or (word.isascii() and word.isdigit()):
            return word
        if word in self.slips:
            return self.slips[word]
        from rapidfuzz.distance import OSA

        slips = {known: OSA.distance(word, known) for known in self.forgiving if known[0] == word[0]}
        near = [known for known in slips if slips[known] <= (2 if len(known) >= LONG_WORD else 1)]
        return min(near, key=slips.__getitem__, default=None)

    def match(self, name: str, words: Collection[str]) -> Mapping[str, str] | None:
        """What was noted, if these words are that pattern and no more."""
        if name not in self._compiled:
            self._compiled[name] = re.compile(self._expression(name, count()))
        found = self._compiled[name].fullmatch("".join(f"{word} " for word in words))
        if not found:
            return None
        return {group.rpartition("_")[0]: text.strip() for group, text in found.groupdict().items() if text}

    def _expression(self, name: str, serials: Iterator[int]) -> str:
        def translated(symbol: str) -> str:
            if symbol[0] == "<":
                return self._expression(symbol[1:-1], serials)
            return _BRACKETS.get(symbol) or re.escape(f"{symbol} ")

        if name == NUMBER:
            inside = "[1-9][0-9]{0,8} "
        else:
            inside = "".join(map(translated, _SYMBOL.findall(self.patterns[name])))
        return f"(?P<{name}_{next(serials)}>{inside})" if name in self.noted else f"(?:{inside})"
