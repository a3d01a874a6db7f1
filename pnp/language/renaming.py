"""One word for another, wherever a language's lines have it."""

import re
from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from pnp.files import typed
from pnp.language.catalogue import Catalogue, catalogue

VOWELS = "aeiou"


class Noun(NamedTuple):
    one: str
    several: str


def term_called(name: str) -> tuple[str, bool] | None:
    """By its own name or any English form, and whether that was a plural."""
    return _terms_by_key(catalogue()).get(typed.key(name))


@cache
def _terms_by_key(english: Catalogue) -> dict[str, tuple[str, bool]]:
    terms: dict[str, tuple[str, bool]] = {}
    for term, line in english.section("terms").items():
        for is_plural, forms in enumerate(_forms(line)):
            for form in forms if is_plural else [term, *forms]:
                terms.setdefault(typed.key(form), (term, bool(is_plural)))
    return terms


def _forms(line: str) -> list[list[str]]:
    return [[form.strip() for form in part.split(",") if form.strip()] for part in line.partition("/")[::2]]


class Renaming:
    """`names` has each term or word, and its new name: "Gremlin", or "Elf / Elves"."""

    def __init__(self, words: Catalogue, names: Mapping[str, str]) -> None:
        self.ending, self.plural_after = (
            words("language.plural_ending"),
            words("language.plural_after").split(),
        )
        self.before_a_vowel = dict(
            pair.partition("=")[::2] for pair in words("language.before_a_vowel").split()
        )
        self.new: dict[
            str, Noun
        ] = {}  # for each old form, the new word where it is singular and where plural
        old: list[str] = []
        for name, given in names.items():
            term, is_plural = term_called(name) or ("", False)
            word = name.casefold()
            singulars, plurals = _forms(
                words.lines.get(f"terms.{term}", f"{word} / {word.removesuffix(self.ending)}{self.ending}")
            )
            noun = self._noun(given, is_plural=is_plural)
            self.new |= dict.fromkeys(map(str.casefold, plurals), Noun(noun.several, noun.several))
            for form in singulars:
                self.new[form.casefold()] = noun if form in plurals else Noun(noun.one, noun.one)
            old += singulars + plurals
        choices = "|".join(map(_pattern, sorted(old, key=len, reverse=True))) or "(?!)"
        self.pattern = re.compile(rf"\{{\w+\}}|(?<![^\W_])(?P<old>{choices})(?![^\W_])")

    def _noun(self, given: str, *, is_plural: bool) -> Noun:
        one, _, several = (part.strip() for part in given.partition(" / "))
        ending = self.ending.upper() if one.isupper() else self.ending
        if several:
            return Noun(one, several)
        return (
            Noun(one.removesuffix(ending), one) if is_plural else Noun(one, one.removesuffix(ending) + ending)
        )

    def __call__(self, line: str) -> str:
        done, end = "", 0
        for found in self.pattern.finditer(line):
            if old := found["old"]:
                done += line[end : found.start()]
                noun, before = self.new[old.casefold()], "".join(done.split()[-1:]).casefold()
                new = _cased_like(old, noun.several if before in self.plural_after else noun.one)
                done, end = self._with_article(done, new) + new, found.end()
                if line.startswith("’s", end) and new == noun.several and new.endswith("s"):
                    done, end = f"{done}’", end + 2
        return done + line[end:]

    def _with_article(self, before: str, word: str) -> str:
        for plain, other in self.before_a_vowel.items():
            if found := re.search(rf"(?i)\b(?:{re.escape(plain)}|{re.escape(other)})(?= \**$)", before):
                article = other if word[0].casefold() in VOWELS else plain
                article = article.capitalize() if found[0][0].isupper() else article
                return before[: found.start()] + article + before[found.end() :]
        return before


def _pattern(form: str) -> str:
    if form.islower():
        return f"(?i:{re.escape(form)})"
    return f"{re.escape(form)}|{re.escape(form.upper())}"


def _cased_like(old: str, new: str) -> str:
    if old.isupper():
        return new.upper()
    return new[0].upper() + new[1:] if old[0].isupper() else new
