"""What a sentence needs when one noun takes another's place: a plural, and an article that agrees."""

import re
import unicodedata

from msgspec import Struct

# These join nouns into one word, as in "Katzenkarte".
COMPOUNDING = ("de",)

# The first pattern that fits a word's end is replaced.
_PLURALS = {
    "en": {r"(?<=[^aeiou])y": "ies", r"(?<=[sxz])|(?<=[cs]h)": "es", "": "s"},
    "es": {r"(?<=[sx])": "", "z": "ces", "ón": "ones", r"(?<=[dlnry])": "es", "": "s"},
    "fr": {r"(?<=[sxz])": "", r"(?<=[ae]u)|(?<=hibou|bijou|illou)": "x", "al": "aux", "": "s"},
    "de": {r"(?<=e)": "n", r"(?<=[aiouy])": "s", "": ""},
}
# Each row has one word in each gender. A name's gender is told by an article of the first row.
_ARTICLES = {
    "es": ["el,la", "los,las", "un,una", "unos,unas", "del,de la", "al,a la", "este,esta", "otro,otra"],
    "fr": ["le,la", "un,une", "du,de la", "au,à la", "ce,cette", "mon,ma", "ton,ta", "son,sa"],
    "de": [
        "der,die,das",
        "den,die,das",
        "dem,der,dem",
        "welcher,welche,welches",
        *(
            ",".join(stem + ending for ending in endings)
            for stem in ("ein", "kein", "dein")
            for endings in (("", "e", ""), ("en", "e", ""), ("em", "er", "em"), ("es", "er", "es"))
        ),
    ],
}
# A word as it stands before a consonant, and before a vowel.
_BEFORE_VOWELS = {
    "en": {"a ": "an "},
    "fr": {"le ": "l’", "la ": "l’", "de ": "d’", "du ": "de l’", "au ": "à l’", "ce ": "cet "},
}
_ONLY_BEFORE_VOWELS = {"fr": {"ma ": "mon ", "ta ": "ton ", "sa ": "son "}}
_SOUNDS_LIKE_YOU = re.compile(r"uni|us[eu]|uf|eu|one\b")


class Noun(Struct, frozen=True):
    """`gender` is a column of the articles, if it is known."""

    one: str
    many: str = ""
    gender: int | None = None

    @classmethod
    def of(cls, language: str, one: str, many: str = "") -> "Noun":
        """`one` may start with its article: "le dragon"."""
        if language == "fr":
            one = re.sub(r"^l['’](?=\w)", "", one)
        article, _, rest = one.partition(" ")
        gender = None
        for row in _ARTICLES.get(language, ()) if rest else ():
            if gender is None and article in (words := row.split(",")):
                one, gender = rest, words.index(article)
        return cls(one, many or _plural(one, language), gender)


def _plural(word: str, language: str) -> str:
    for pattern, ending in _PLURALS.get(language, {}).items():
        if found := re.search(f"(?:{pattern})$", word, re.IGNORECASE):
            return word[: found.start()] + (ending.upper() if word.isupper() else ending)
    return word


def agreeing(text: str, old: Noun, new: Noun, language: str, is_plural: bool) -> str:
    """`text` stood before the `old` noun. An article at its end is made to suit the `new` one."""
    before_vowels = _BEFORE_VOWELS.get(language, {})
    text = _with_end(text, {short: full for full, short in reversed(before_vowels.items())})
    # German's plural has no gender.
    if new.gender is not None and not (is_plural and language == "de"):
        rows = [[f"{word} " for word in row.split(",")] for row in _ARTICLES[language]]
        # Where two cases look alike, the first word of a sentence is taken for its subject.
        if re.search(r"\b[A-Z]\w* $", text):
            rows.reverse()
        olds = slice(None) if old.gender is None else slice(old.gender, old.gender + 1)
        text = _with_end(text, {word: row[new.gender] for row in rows for word in row[olds]})
    if _starts_with_vowel(new.one, language):
        text = _with_end(text, before_vowels | _ONLY_BEFORE_VOWELS.get(language, {}))
    return text


def _with_end(text: str, changes: dict[str, str]) -> str:
    for old in sorted(changes, key=len, reverse=True):
        if found := re.search(rf"\b{old}((?:<\w+>)*)$", text, re.IGNORECASE):
            new = changes[old].capitalize() if found[0][0].isupper() else changes[old]
            return text[: found.start()] + new + found[1]
    return text


def _starts_with_vowel(word: str, language: str) -> bool:
    plain = unicodedata.normalize("NFD", word.lower())
    return plain[0] in "aeiouœ" and not (language == "en" and _SOUNDS_LIKE_YOU.match(plain))
