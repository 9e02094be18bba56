"""A game's own words, as its kit.yaml lists them, and the names that an extending folder gives them."""

import unicodedata
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from playpress.base.diagnostics import Findings, InputError
from playpress.base.files import KIT
from playpress.base.languages import Language, Message, tags
from playpress.base.languages.nouns import Noun
from playpress.base.languages.renaming import Rename, Renamer, Renaming, words_of
from playpress.base.wording import did_you_mean
from playpress.spec.changes import Changes
from playpress.spec.grammar import REQUIRED, Key, Keys
from playpress.spec.kinds import FLAG, TEXT
from playpress.spec.mappings import as_map, as_text, known_keys
from playpress.spec.yaml_nodes import Map, Marked, Node, Scalar, Seq
from playpress.spec.yaml_reader import read_yaml

GROUPS = {
    "terms": "The game's own words, by name. With `extends`: what to call them instead",
    "symbols": "More terms: the names of the game's symbols",
}
TERM: Keys = {
    "word": Key(TEXT, "The word as the game prints it", REQUIRED),
    "plural": Key(TEXT, "Its plural, if that is not made in the usual way", ""),
    "alone": Key(FLAG, "It is renamed only where it is the whole text, and not in sentences", False),
    "help": Key(TEXT, "What it stands for", ""),
}


class Term(Struct, frozen=True):
    group: str
    name: str
    word: Node
    plural: Node | None
    alone: bool
    help: Node | None

    def noun(self, language: Language) -> Noun:
        many = _text(self.plural, language) if self.plural else ""
        return Noun.of(_base(language), _text(self.word, language), many)

    def described(self, language: Language) -> tuple[str, str]:
        """Its word and its help."""
        return self.noun(language).one, _text(self.help, language) if self.help else ""


def terms_in(top: Map) -> Iterator[Term]:
    for group in GROUPS:
        for name, node in as_map(top.items.get(group), f"`{group}`", top.place).items.items():
            if not isinstance(node, Map) or "word" not in node.items:
                raise InputError("term-has-no-word", node.place, value=name)
            keys = known_keys(node, TERM, f"`{name}`").items
            is_alone = isinstance(alone := keys.get("alone"), Scalar) and alone.value is True
            yield Term(group, name, keys["word"], keys.get("plural"), is_alone, keys.get("help"))


def in_language(node: Node, language: Language) -> Node:
    """A value may be given for each language. One that is left out gets the English, or else the first."""
    if not isinstance(node, Map) or not node.items:
        return node
    for key, place in node.key_places.items():
        if not tags.tag_of(key):
            raise InputError("not-a-language-key", place, value=key)
    values = {tags.tag_of(key): value for key, value in node.items.items()}
    wanted = (language.tag or tags.SOURCE, _base(language), "en", tags.SOURCE, *values)
    return next(values[tag] for tag in wanted if tag in values)


def renaming_of(changes: Changes, language: Language) -> Renaming:
    game = as_map(read_yaml(changes.original / KIT), KIT, changes.written.place)
    terms = list(terms_in(game))
    names = _new_names(changes, terms, language)
    title = _new_title(changes.written.items.get("title"), language)
    old_title = Noun(as_text(game.items["title"], "`title`"))
    title = "" if title == old_title.one else title
    new_title = Rename(old_title, Noun(title) if title else None, is_title=True)

    def renamer(words: Language) -> Renamer:
        renames = [new_title]
        for term in (term for term in terms if not term.alone):
            old, new = term.noun(words), names.get((term.group, term.name))
            # A card that is named after the game follows its title.
            if not new and title and words_of(old.one) == words_of(old_title.one):
                new = Noun(title, title)
            renames += [Rename(old, new)] if new else []
        return Renamer(_base(words), renames)

    # Where the game has this language, a sentence in the folder's own file is a correction, and stands.
    games = [path for path in language.paths if path.is_relative_to(changes.original / tags.FOLDER)]
    translating = games if games or _base(language) == tags.base_of(tags.SOURCE) else language.paths
    title_only = Renamer(_base(language), [new_title, Rename(Noun(title), None)])
    by_file: dict[Path | None, Renamer] = {None: renamer(Language())}
    by_file |= dict.fromkeys(language.paths, title_only)
    by_file |= dict.fromkeys(translating, renamer(Language(language.tag, translating)))
    alone = ((term, names.get((term.group, term.name))) for term in terms if term.alone)
    whole = {_message(term.word): new.one for term, new in alone if new}
    return Renaming(title, whole, by_file, changes.written.place.file)


def _new_title(node: Node | None, language: Language) -> str:
    return _text(in_language(node, language), language) if node and not _is_empty(node) else ""


def _new_names(changes: Changes, terms: list[Term], language: Language) -> dict[tuple[str, str], Noun]:
    names, problems = {}, Findings()
    for group in GROUPS:
        written, known = changes.section(group), {term.name: term for term in terms if term.group == group}
        for name, node in written.items.items():
            with problems.collecting(written.key_places[name]):
                if name not in known:
                    hint = did_you_mean(name, known) if known else None
                    raise InputError("no-such-term", hint=hint, game=changes.game, group=group, value=name)
                # The game's own word is no new name, so its translations stay.
                if (new := _new_noun(node, language)).one != _message(known[name].word).text:
                    names[group, name] = new
    problems.stop_on_errors()
    return names


def _new_noun(node: Node, language: Language) -> Noun:
    """`Dragon`, `[Wolf, Wolves]`, either for each language, or any of those under `name`."""
    if isinstance(node, Map) and "name" in node.items:
        node = known_keys(node, ["name"], "a new name").items["name"]
    node = in_language(node, language)
    forms = node.items if isinstance(node, Seq) and len(node.items) == 2 else [node]
    return Noun.of(_base(language), *(_text(form, language) for form in forms))


def _text(node: Node, language: Language) -> str:
    if not isinstance(node, Scalar) or _is_empty(node):
        raise InputError("bad-new-name", node.place)
    text = (
        language.translation(_message(node), node.place).forms[0] if isinstance(node, Marked) else node.text
    )
    return unicodedata.normalize("NFC", text.strip().replace("\n", " "))


def _is_empty(node: Node) -> bool:
    return isinstance(node, Scalar) and not node.text.strip()


def _message(node: Node) -> Message:
    if isinstance(node, Marked):
        return Message(node.forms[0], context=node.context)
    return Message(as_text(node, "`word`"))


def _base(language: Language) -> str:
    return tags.base_of(language.tag or tags.SOURCE)
